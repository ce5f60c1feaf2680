// Package finding holds what an analysis concludes, as plain data that every
// driver and every format shares.
package finding

import (
	"slices"

	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// A Result is the outcome of one analysis. Every list is sorted by position.
type Result struct {
	Findings []Finding
	// Accepted holds the findings that exceptions hide altogether.
	Accepted   []Finding
	Exceptions []Exception
	// Sources holds those in first-party code, whether or not they reach a sink.
	Sources []Source
	// Sinks counts the first-party lines that call one, and Allowed those where
	// untrusted data arrives in a way that the policy allows (K1).
	Sinks, Allowed int

	// Reviews and Unasked are filled only for an audit.
	Reviews []Review
	// Unasked holds approved confirmations that can approve without asking.
	Unasked []Guard
}

// A Position has an absolute file name, and a column in bytes.
type Position struct {
	File         string
	Line, Column int
}

// A Finding is one line and rule that untrusted data reaches (K2). Functions
// are named as the config names them: path/to/pkg.Func or path/to/pkg.Type.Method.
type Finding struct {
	Rule     sinks.Rule
	Severity sinks.Severity
	Pos      Position
	// Func is the declared function that holds the line.
	Func string
	// Sink is the function that is called, or the field that is set.
	Sink string
	// Decided is set when the data only decides that the call happens (K6).
	Decided bool
	// Sources starts with the source of Trace. Protected-path has none.
	Sources []Source
	// Trace runs from the source to the sink.
	Trace []Step
	// Misses says why what the code does already is not enough, best first.
	Misses []Miss
}

// CoversPath reports whether an http-url finding stands for its line's http-path too (K3).
// One from files alone does not: no file counts for a path, so other data reaches that.
func (f *Finding) CoversPath() bool {
	return f.Rule == sinks.HTTPURL && slices.ContainsFunc(f.Sources, func(s Source) bool { return s.Kind != sources.File })
}

// A Source is where untrusted data enters first-party code.
type Source struct {
	Kind sources.Kind
	Pos  Position
	// API is the function, field or type that the model names.
	API string
	// Entry is the handler or declared function that holds the source.
	Entry string
}

// A Step is one line of a trace.
type Step struct {
	Kind StepKind
	Pos  Position
	// Func is the declared function that holds the line.
	Func string
	// Target is the callee of a call, or the library function that carries the data.
	Target string
}

// A StepKind says what happens to the data.
type StepKind uint8

// The steps.
const (
	SourceStep StepKind = iota + 1
	CallStep
	ReturnStep
	DecodeStep // a library fills memory with it
	StoreStep  // it is put in shared memory, a channel, a table or a file
	LoadStep   // ... and taken out again
	BranchStep
	SinkStep
)

// String returns the word that a trace shows.
func (k StepKind) String() string {
	return [...]string{"", "source", "call", "return", "decode", "store", "load", "branch", "sink"}[k]
}

// A Miss is a check on the flow's way that does not clear it.
type Miss struct {
	Kind MissKind
	Pos  Position
	// Func is the function that checks.
	Func string
	// Rules holds, for OtherRule, what it does clear.
	Rules sinks.Rules
	// Field is, for NotShown, the field that the sink uses, if it has a name.
	Field string
}

// A MissKind says what is wrong with a check.
type MissKind uint8

// The misses, most telling first.
const (
	Settable         MissKind = iota + 1 // untrusted data can set a bypass
	NotShown                             // the confirmation holds, but does not show this value
	Skipped                              // a path goes around the confirmation or its refusal
	TooLate                              // the confirmation comes after the sink
	CheckSkipped                         // a path goes around a check that counts, or on after its failure
	CheckTooLate                         // a check that counts comes after the sink
	Undermined                           // a check that counts compares the value with data that is untrusted too
	Undone                               // a check that counts has passed, but the value is changed afterwards
	OtherRule                            // the check holds, but for other rules
	Unapproved                           // the program's own validator decides, but is not approved
	UnapprovedPrompt                     // as Unapproved, for a function that waits for an answer
	Weak                                 // a built-in test that proves too little (G5)
	NoPrompt                             // the program has an approved confirmation, but not on this path
)

// An Exception is a place where the user has overruled the analysis (E1).
type Exception struct {
	Kind ExceptionKind
	Pos  Position
	// Subject is the function, field or variable; it is empty for a line.
	Subject string
	Rules   sinks.Rules
	Reason  string
	// Used is set when it matches something; Hidden counts, in an audit, the
	// findings from which it takes a flow.
	Used   bool
	Hidden int
}

// An ExceptionKind tells exceptions apart.
type ExceptionKind uint8

// The exceptions.
const (
	Accepted ExceptionKind = iota + 1
	Trusted
	Bypass
)

// A Review says how one line and rule stands.
type Review struct {
	Rule   sinks.Rule
	Pos    Position
	Sink   string
	Status Status
	// Sources reach it, guarded or not.
	Sources []Source
	Guards  []Guard
}

// A Status says why a sink is or is not reported.
type Status uint8

// The statuses, in rising order of concern.
const (
	Unreached Status = iota + 1
	Allowed
	Guarded
	Reported
)

// A Guard is what stops a flow.
type Guard struct {
	Kind GuardKind
	Pos  Position
	// Func is the function that checks; it is empty for a comparison.
	Func string
}

// A GuardKind tells guards apart.
type GuardKind uint8

// The guards.
const (
	BySanitizer GuardKind = iota + 1
	ByConfirmation
	ByException // Pos is that of the exception
)
