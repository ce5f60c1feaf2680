package model

import (
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// A Set is the entries of one catalogue file, config file or package.
type Set struct {
	Sources       []Source
	Sinks         []Sink
	Flows         []Flow
	Sanitizers    []Sanitizer
	Confirmations []Confirmation
	Stores        []Store
	Traits        []Trait
	Trusted       []Trusted
	Bypasses      []Bypass
	Accept        []Accept
	Requests      []Request
}

// Origin is where a user wrote an entry. It is zero in the catalogue.
type Origin struct {
	File         string
	Line, Column int
}

// A Source makes data untrusted (S1). It has one subject:
//
//   - Func: At (by default, results) is untrusted after a call. With Inside,
//     At names parameters, which are untrusted in the function's own body.
//   - Implements, an interface's method: as Inside, for that method of every
//     type that implements the interface. At may also name the parameters of a
//     func that the method returns.
//   - Field: what is read from it; or, where At starts at value, the
//     parameters of a callback that is stored in it, or the part of a
//     metadata field that is untrusted all the same.
//   - Type: parameters of that type, or of a pointer to it, in functions that
//     the program never calls itself.
//   - Line: the values assigned on that line of Origin.File.
type Source struct {
	Origin                        Origin
	Func, Implements, Field, Type Name
	Line                          int
	Inside                        bool
	Kind                          sources.Kind
	At                            []Path
	// File is the path that was read, which may show the file to be the
	// operator's own (S3).
	File Path
	When []Condition
}

// A Request is a source in code that speaks a protocol itself. Where a field of a struct
// is compared with one of Methods, its field Member is untrusted. In a map, that is the
// entry under Member in lower case, and among parameters, the one of that name. A func that is
// passed or stored under one of Methods is a handler, and gets the request or its member.
type Request struct {
	Methods []string
	Member  string
	Kind    sources.Kind
}

// A Sink is where data enters a privileged operation (K2): the arguments of
// Func (by default all that are not inert), or what is stored in Field or
// anywhere below it (by default, value). Field may go on through further
// fields, as in net/http.Request.URL.Host.
type Sink struct {
	Origin      Origin
	Func, Field Name
	// Type names a map type, whose keys and values are the data.
	Type Name
	Rule sinks.Rule
	At   []Path
	As   Form
	// Program is the program that gets an Argv or a Stdin.
	Program Path
	// File and Mode describe the file that gets a file-content sink's bytes.
	File, Mode Path
	// Until is the command or request that holds the data until it is used
	// (C3). Its last field, if any, is the one whose display shows the data.
	Until Path
	// By is the client that sends the request, which may be approved (G4).
	By   Path
	When []Condition
}

// A Form says how an operation reads the data, within its rule.
type Form uint8

// The forms. With none, exec data is a Line, and http-url data is a whole URL,
// which K3 divides between http-url and http-path.
const (
	Program Form = iota + 1 // exec: names the program, or is code in another language
	Argv                    // exec: the arguments of Sink.Program, one by one or as a slice
	Line                    // exec: a shell line
	Env                     // exec: the environment
	Dir                     // exec: the working directory
	Stdin                   // exec: a sink if Sink.Program is set, and is an interpreter or not constant
	Tree                    // file-write, file-read: ".." alone does harm
	Host                    // http-url: a host or an address, with no path
	Page                    // http-url: a page that opens in the user's browser
)

// A Flow says that From reaches To in a call of Func.
type Flow struct {
	Origin   Origin
	Func     Name
	From, To []Path
	Keep     Keep
	// Sep stands between the pieces of a Text.
	Sep Path
	// Tag is the key of the struct tags that a Decoded or an Encoded goes by.
	Tag string
	// Clears holds rules for which the data has been reported already.
	Clears sinks.Rules
	When   []Condition
}

// Keep says how much of a value survives a flow. Into memory, Same, Text and Format
// overwrite what is there, and the others add to it.
type Keep uint8

// The degrees.
const (
	Part     Keep = iota // made from anything that is reachable from From
	Whole                // as Part, and showing the result shows all of From (C2)
	Same                 // the very value: pointers alias, funcs can be called
	Text                 // as Whole: the concatenation of From, with variadic arguments spread
	Format               // as Text, where the first of From is a printf format
	Encoded              // as Whole, and decoding it as the same type gives each field back as it was
	Decoded              // as Part, into the fields that are exported and not tagged "-"
	Typed                // as Part, and an interface value may get any of the program's types
	Start                // as Part: From, less an end
	Replaced             // as Part: the first of From, with the third in place of the second
)

// A Sanitizer clears Rules, or what its Proof establishes (G2).
//
// Without a proof, its shape follows from the results of Func: a bool or an
// error guards At (by default every argument), and any other result is clean.
// Client instead names a function, field or variable that yields an approved
// HTTP client.
type Sanitizer struct {
	Origin       Origin
	Func, Client Name
	Rules        sinks.Rules
	Proof        Proof
	At           []Path
	// With holds the proof's other operands.
	With    []Path
	Verdict Verdict
	When    []Condition // only for Escaped
}

// A Proof is a built-in argument for why a value is harmless (G4).
type Proof uint8

// The proofs. The guards come first: they hold where the verdict is given.
const (
	Equal       Proof = iota + 1 // At equals With
	Member                       // At is an element of With
	Match                        // At matches the regexp With
	Prefix                       // At starts with With
	Suffix                       // At ends with With, which tells only its shape
	Absolute                     // At is an absolute path, which tells something only when it fails
	Contains                     // At contains With, which tells something only when it fails
	ContainsAny                  // ... or one of the characters of With
	Element                      // At is in a format, whose layout With may give, that has no separator of its own
	Local                        // At is a relative path that stays below its directory

	Confined // what reaches the result from At stays below the root
	Base     // the result is the last element of At
	Replace  // the result is At, with matches of the regexp With[0] replaced by With[1]
	Quoted   // the result is At, as shell words
	Escaped  // the result is At, escaped for Rules
	Cleaned  // the result has no ".." after its first other element, and is relative if With is
	Parent   // the result is the directory that holds At
	Relative // the result is At, relative to With
	Parsed   // the result is the URL At
	HostOf   // the result is the host of the URL At
	Folded   // the result is At in one letter case
	Parts    // the result is At, cut at each With

	Joined // by the trait Joins
	Ended  // by the trait Ends
)

// Guards reports whether the proof depends on a verdict.
func (p Proof) Guards() bool { return p >= Equal && p <= Local }

// Searches reports whether the proof looks for something inside a text.
func (p Proof) Searches() bool { return p == Contains || p == ContainsAny }

// A Verdict is where a check gives its answer. By default that is every bool
// and error result. A bool passes when true, an error when nil, a string when
// it equals Equals, and anything else when it is not nil.
type Verdict struct {
	At     Path
	Equals string
}

// A Confirmation asks a person about Shows, by default every argument (C1, C2).
type Confirmation struct {
	Origin    Origin
	Func      Name
	CoversAll bool
	Shows     []Path
	Verdict   Verdict
	When      []Condition
}

// A Store keeps data between turns (P9): At (by default every argument) of
// Put comes back from GetAt (by default the results) of Get. A store with a
// Space has only one of the two, and meets the other through Key.
type Store struct {
	Origin    Origin
	Put, Get  Name
	At, GetAt []Path
	Space     Space
	Key       Path
}

// A Space is a family of stores.
type Space uint8

// The spaces.
const (
	Tables Space = iota + 1 // Key is a SQL statement, which puts only if it writes a table
	Files                   // Key is a path; a file source gets from it by itself
	Rows                    // Key is a struct, or a list of them, whose type names the table
)

// InColumns reports whether the stores are tables, whose columns are not told apart.
func (s Space) InColumns() bool { return s == Tables || s == Rows }

// A Trait is a plain fact about a function, a field or a type.
type Trait struct {
	Origin            Origin
	Func, Field, Type Name
	Is                Quality
	At, By            Path
	// Cuts holds the cut that makes each result, of a function that Cuts.
	Cuts []Cut
	// Marks holds the characters without which a function that Unescapes changes nothing. It is empty if any will do.
	Marks string
	When  []Condition
}

// A Cut says what a function leaves out of its first argument. A second one says where.
type Cut uint8

// The cuts.
const (
	OfSpace     Cut = iota + 1 // white space, at both ends
	OfPrefix                   // the start, if it is that text
	OfRunes                    // any of those characters, at the start and perhaps the end
	OfEnd                      // only an end
	AtSeparator                // all but a piece, which may be any
	AtSpace                    // the same, between white space
)

// A Quality is what a trait says.
type Quality uint8

// The qualities.
const (
	Clean     Quality = iota + 1 // func: no taint passes through it
	Pure                         // func: fills no argument but a writer, and calls back before it returns
	Sync                         // func: calls back before it returns
	NoReturn                     // func: never returns
	NonNil                       // func: its error is never nil
	Joins                        // func: its error is nil only if all of At are
	Ends                         // func: its channel closes, or its error is not nil, from the time that At ends
	Uses                         // func: runs the command, or sends the request, At, through the client By
	Runs                         // func: makes the file At executable
	Self                         // func: returns the path of the running program
	Moves                        // func: gives the file At the name By
	Home                         // func, field: is the home directory
	Config                       // func: returns the user's config directory
	Temp                         // func: returns the directory for temporary files
	Getenv                       // func: returns the environment variable At
	Flag                         // func, type: yields, fills a variable with, or gives its callbacks what the operator has typed
	Stable                       // func: gives the same first result again for the same operands
	Letters                      // func: is true only of letters and digits
	Thorough                     // func: replaces every match
	Unescapes                    // func: can make separators and dots out of other characters
	Parses                       // func: reads its bool from its operands, as a decoder would
	Cuts                         // func: returns parts of its first argument
	Roots                        // func: puts the working directory before a relative path
	Rootless                     // func: puts no root before the path that it confines
	Method                       // func: returns the method of its receiver that At names
	Waits                        // func: waits for input, as a prompt does
	Metadata                     // field: holds no taint in a value that a library made (S2)
	HostName                     // field: the host of the URL that it is in
	PastHost                     // func, field: a part of a URL that a check of its host says nothing of
	Inert                        // type: is not data (S2)
	Handle                       // type: a struct that stands for the value it was made from
)

// Trusted makes clean what Func returns or fills, or what Field holds (E1).
type Trusted struct {
	Origin      Origin
	Func, Field Name
	Rules       sinks.Rules // none means all
	Reason      string
}

// A Bypass is a bool that, where true, stands for a confirmation (C4).
type Bypass struct {
	Origin           Origin
	Func, Field, Var Name
	Reason           string
}

// Accept hides the flows of Rules that pass through a function, closures
// included, or through one line of Origin.File (E1).
type Accept struct {
	Origin  Origin
	Rules   sinks.Rules
	Through Name
	Line    int
	Reason  string
}

// A Condition limits an entry to the calls where the value At passes a test.
type Condition struct {
	At   Path
	Test Test
	Bits uint64
	Text string
}

// A Test is a question about a value.
type Test uint8

// The tests.
const (
	Has     Test = iota + 1 // is a constant with one of Bits
	Lacks                   // is a constant with none of Bits
	MayHave                 // not Lacks
	Equals                  // is the constant Text, which may be true or false
	Differs                 // not Equals
	TypeIs                  // is made, at the call, from the named type Text or a pointer to it
	In                      // was read from the field Text
	Matches                 // is, at the call, a constant that the regexp Text matches
)
