package model

import "github.com/taintvet/taintvet/sinks"

// Hazards is a set of the ways in which data can do harm. A rule is a set of
// hazards, so that a proof can clear a part of one.
type Hazards uint32

// The hazards.
const (
	ChoosesProgram Hazards = 1 << iota // names a program or is code
	IsArgument                         // is an argument, or in the environment
	IsSetting                          // names an option or a variable, or is the value of one that loads code
	StartsLine                         // is the first word of a shell command
	SplitsWord                         // holds shell syntax
	BreaksQuote                        // holds shell syntax, where the line has a quote open
	DirEscapes                         // a command's directory leaves its root
	DirIsParent                        // ... is ".."
	WriteEscapes
	WriteIsParent
	ReadEscapes
	ReadIsParent
	IsContent
	ChoosesHost
	ExtendsHost // follows a host that nothing has ended
	AltersPath
	IsHeader
	IsQuery
	IsEffect
	Decides
	IsProtected
	IsLogged
	Climbs // holds "..". Only screens speak of it: a path that does not can still be absolute

	AllHazards = Climbs - 1
	Escapes    = DirEscapes | WriteEscapes | ReadEscapes
	Hosts      = ChoosesHost | ExtendsHost
	IsParent   = DirIsParent | WriteIsParent | ReadIsParent
	// NeedsPerson holds what only a confirmation clears (K6).
	NeedsPerson = IsEffect | Decides | IsProtected
)

var ruleHazards = [sinks.NumRules]Hazards{
	sinks.Exec:          ChoosesProgram | IsArgument | IsSetting | StartsLine | SplitsWord | BreaksQuote | DirEscapes | DirIsParent,
	sinks.FileWrite:     WriteEscapes | WriteIsParent,
	sinks.FileRead:      ReadEscapes | ReadIsParent,
	sinks.FileContent:   IsContent,
	sinks.HTTPURL:       Hosts,
	sinks.HTTPPath:      AltersPath,
	sinks.HTTPHeader:    IsHeader,
	sinks.SQL:           IsQuery,
	sinks.SideEffect:    IsEffect | Decides,
	sinks.ProtectedPath: IsProtected,
	sinks.Log:           IsLogged,
}

// HazardsOf returns every hazard of the rules.
func HazardsOf(rules sinks.Rules) (h Hazards) {
	for r, hazards := range ruleHazards {
		if rules.Has(sinks.Rule(r)) {
			h |= hazards
		}
	}
	return h
}

// Rules returns the rules that have a hazard in h.
func (h Hazards) Rules() (rules sinks.Rules) {
	for r, hazards := range ruleHazards {
		if h&hazards&^ExtendsHost != 0 {
			rules |= sinks.Of(sinks.Rule(r))
		}
	}
	return rules
}
