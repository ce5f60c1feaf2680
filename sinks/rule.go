// Package sinks names the rules, and holds the catalogue of the libraries that
// perform privileged operations.
package sinks

// A Rule is a family of privileged operations.
type Rule uint8

// The rules.
const (
	Exec Rule = iota + 1
	FileWrite
	FileContent
	FileRead
	HTTPURL
	HTTPPath
	HTTPHeader
	SQL
	SideEffect
	ProtectedPath
	Log
)

// NumRules is the length of an array that is indexed by Rule.
const NumRules = Log + 1

var ids = [NumRules]string{
	Exec: "exec", FileWrite: "file-write", FileContent: "file-content", FileRead: "file-read",
	HTTPURL: "http-url", HTTPPath: "http-path", HTTPHeader: "http-header", SQL: "sql",
	SideEffect: "side-effect", ProtectedPath: "protected-path", Log: "log",
}

// String returns the name that users write.
func (r Rule) String() string { return ids[r] }

// Rules is a set of rules.
type Rules uint16

// All holds every rule.
const All = Rules(1<<NumRules - 2)

// Of returns the set of the given rules.
func Of(list ...Rule) (set Rules) {
	for _, r := range list {
		set |= 1 << r
	}
	return set
}

// Has reports whether r is in the set.
func (s Rules) Has(r Rule) bool { return s&(1<<r) != 0 }

// List returns the members in order.
func (s Rules) List() (list []Rule) {
	for r := Exec; r < NumRules; r++ {
		if s.Has(r) {
			list = append(list, r)
		}
	}
	return list
}

// Severity orders findings (K7).
type Severity uint8

// The severities, in rising order.
const (
	Low Severity = iota + 1
	Medium
	High
)

// String returns the name that users write.
func (s Severity) String() string {
	return [...]string{Low: "low", Medium: "medium", High: "high"}[s]
}

// Sanitizable reports whether anything but a confirmation can clear the rule (K6).
func (r Rule) Sanitizable() bool { return r != SideEffect && r != ProtectedPath }
