package link

import (
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// A Value is the index of the instruction that yields it, and also the place
// just before that instruction.
type Value = ir.Value

// None stands for no value.
const None = ir.None

// A Func is a linked function. Its code is there once Build has been called.
type Func struct {
	ID   int32
	Name string
	Pkg  *Package
	Pos  ir.Pos
	// Decl is nil for a function that the linker made.
	Decl *ir.Func
	// Own is set for first-party code, and Wrapper for a function that only
	// adapts a call: what happens in it happens at its call site.
	Own, Wrapper, Closure bool

	Params int
	Instrs []Instr
	Blocks []ir.Block
	// Marks holds, in order, the instructions that are neither values nor
	// plain stores: calls, returns, sinks and the like.
	Marks []Value
	// Encoders holds the instructions that have the flag Encodes.
	Encoders []Value
	// StableCalls holds, in order, the calls of stable functions that first-party code makes more than once.
	StableCalls []StableCall
	// Cuts holds the values that a library cuts out of a text.
	Cuts map[Value]Cut
	cfg

	typeArgs []*Type
	sig      *Type
	build    func()
}

// A StableCall is a call whose result is the same whenever its operands are.
type StableCall struct {
	Name   string
	Recv   Value
	Args   []Value
	Result Value
}

// Build links the function's code, once.
func (f *Func) Build() *Func {
	if build := f.build; build != nil {
		f.build = nil
		build()
	}
	return f
}

// IsGeneric reports whether f has type arguments, and so may hold its callers' own values.
func (f *Func) IsGeneric() bool { return len(f.typeArgs) > 0 }

// Declared returns the name of the declared function that holds f.
func (f *Func) Declared() string { return Declared(f.Name) }

// Declared returns the name of the declared function that holds a named one.
func Declared(name string) string {
	name, _, _ = strings.Cut(name, "$")
	name, _, _ = strings.Cut(name, "#")
	return name
}

// Position returns a place in the function's package.
func (f *Func) Position(p ir.Pos) finding.Position {
	if p.File == 0 {
		return finding.Position{}
	}
	return finding.Position{File: f.Pkg.Files[p.File-1], Line: int(p.Line), Column: int(p.Column)}
}

// Base returns the pointer from which an address is reached.
func (f *Func) Base(addr Value) Value {
	for f.Instrs[addr].Op == ir.FieldAt {
		addr = f.Instrs[addr].Args[0]
	}
	return addr
}

// Fills reports whether v is the data of a library's write through a pointer, which is then the next instruction.
func (f *Func) Fills(v Value) bool {
	store := &f.Instrs[v+1]
	return f.Instrs[v].Op == ir.Derive && store.Op == ir.Store && store.Flags&Fill != 0 && store.Args[1] == v
}

// Leaks reports whether an instruction does more with a pointer than go through it or compare it.
func (f *Func) Leaks(at, pointer Value) bool {
	instr := &f.Instrs[at]
	if instr.Op == ir.Compare {
		return false
	}
	for i, arg := range instr.Args {
		if addresses := i == 0 && (instr.Op == ir.FieldAt || instr.Op == ir.Load || instr.Op == ir.Store); !addresses && arg >= pointer && f.Base(arg) == pointer {
			return true
		}
	}
	return false
}

// An Instr is one operation. Index, Keys and Element have become FieldAt and
// Field, and Function has become Closure. Concat, Derive, Compare, Source and
// Get read all that is reachable from their arguments, and yield opaque values.
type Instr struct {
	Op    ir.Op
	Flags ir.Flags
	Sel   Sel
	N     int32
	Pos   ir.Pos
	// Type is that of the value, or for a Store of what is stored. Of is the
	// struct of a field, or the type that is boxed.
	Type, Of *Type
	Args     []Value
	// Text is a constant, a variable's name, or the library function that the
	// instruction is a part of.
	Text string
	*Note
}

// The operations that models add.
const (
	Unbox   = ir.NumOps + iota // what the interface value x holds, or x itself
	Source                     // untrusted data
	Sink                       // x enters a privileged operation
	Check                      // proves something of the arguments
	Put                        // the arguments are stored under Key
	Get                        // what is stored under Key
	Use                        // the command or request x takes effect
	Runs                       // the file x is made executable
	Moves                      // the file x gets the name By
	Approve                    // x is an approved client
	Dir                        // a directory or variable that is known by its role
	Wait                       // the program waits for input
	Adopt                      // any of the program's objects of type Of
)

// The flags that models add.
const (
	Whole    = ir.FreeFlag << iota // Derive: shows all of its arguments
	Encodes                        // Derive: writes each field of x apart
	Decodes                        // Derive: has only the fields that a decoder fills, going by the tag key Sel
	GoSyntax                       // Derive: prints x as %#v does
	Start                          // Derive: is x, less an end
	Head                           // Derive: is the template x, which is known up to the first y. Concat: only its start is in order
	Fill                           // Store: also into what x's memory points to. Derive: is stored into
	Follows                        // Store: also into what the program has made that memory point to. Derive: may hold first-party types
	Foreign                        // Derive: is of no first-party type
	NonNil                         // an error that is never nil
	HostName                       // Load or Field: the host of a URL
	PastHost                       // Load, Field or Derive: what follows it
	Optional                       // Apply: does nothing if it has no callee
	Callback                       // Apply: a library calls the program. Source: is an argument of such a call
)

// A Note holds the operands that only some instructions have.
type Note struct {
	// When must hold for the instruction to count.
	When []Condition
	// Clears is what a Derive or a Check clears, or what no longer counts once
	// data has entered an Apply. Hides is what no longer counts when it leaves.
	Clears, Hides model.Hazards
	// Origin is the exception that does so.
	Origin model.Origin

	Callee *Func
	Call   *Call

	Kind  sources.Kind
	Rule  sinks.Rule
	Form  model.Form
	Space model.Space
	Piece model.PieceKind
	// Key is the file of a Source or a Sink, or the key of a store. Held is the
	// address where a Sink's data waits until it is used.
	Key, Program, Mode, By, Held Value
	// Before holds the words of a command before a Sink's, or the name of its variable.
	Before []Value
	// Fields leads from the value of a Use that has a Rule to a field that is a sink.
	Fields []Sel

	Proof    model.Proof
	With     []Value
	Guard    Guard
	Verdicts []Verdict
}

func newNote() *Note { return &Note{Key: None, Program: None, Mode: None, By: None, Held: None} }

// A Call is a call whose callee depends on its first argument.
type Call struct {
	Mode ir.Mode
	Name string
	Also []string
	Sig  *Type
	// Recv is the type of the interface.
	Recv *Type
	// Foreign is set when a library's own value may be the callee: it is a func,
	// or the method is one that libraries know.
	Foreign bool
	// OwnOnly limits the callees to first-party methods.
	OwnOnly bool
	methods methodsByType
}

// A Guard is a kind of Check.
type Guard uint8

// The guards.
const (
	Proves    Guard = iota // by its Proof
	Sanitizes              // by the user's word
	Confirms
	ConfirmsAll
	Bypasses
)

// A Verdict is an outcome of a value.
type Verdict struct {
	Value Value
	Outcome
	// Stored is set when the program finds the value in memory, later.
	Stored bool
}

// An Outcome is something that a branch can learn about a value.
type Outcome struct {
	Is   Is
	Text string // for IsText
}

// Is tells outcomes apart. Its zero value says nothing.
type Is uint8

// The outcomes.
const (
	IsTrue Is = iota + 1
	IsFalse
	IsNil
	IsNotNil
	IsText
)

// A Condition is a test of values.
type Condition struct {
	model.Condition
	Values []Value
}
