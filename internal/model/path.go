package model

// A Path points at data around a call. It is a root and then steps:
//
//	recv, arg0, result0   arguments count from 0, without the receiver
//	args, results         every argument that is not inert; every result but an error
//	value                 for a field: what is stored; recv is then the struct
//	@name                 one cell for the whole program
//	new                   an object that the call makes
//	'text'                a constant
//
//	.Name                 a field, real or invented; a pointer or an interface is followed first
//	.#name                an invented field that is no part of the value's content
//	.elem, .key           the elements, or the keys, of a container
//	.[arg1]               the element under that key
//	.*                    what a pointer in a field points to
//	.param0, .params      the parameters of a func, or of the method before it
//	.result0, .results    its results
//	.Write()              a method, which is called
//
// Embedded fields are spelled out. To write to a parameter is to call the func
// with that data. To read one is to see what the func leaves in that buffer, or
// passes to that callback.
//
// Two more forms can only be read:
//
//	recv.#dir/arg0        the texts at two paths, with a slash between them
//	shape(arg0)           what is known of the text at a path, without its taint
type Path struct {
	Root  Root
	Index int
	Text  string
	Steps []Step
	// Under is the path before the last slash.
	Under *Path
	// OnlyShape is set by shape().
	OnlyShape bool
}

// IsZero reports whether the path is absent.
func (p Path) IsZero() bool { return p.Root == 0 }

// A Root starts a path.
type Root uint8

// The roots.
const (
	Recv Root = iota + 1
	Arg
	Args
	Result
	Results
	Value
	Global
	Literal
	New
)

// A Step goes from a value to a part of it.
type Step struct {
	Kind  StepKind
	Index int
	Name  string // of a field, with its #; or of a method
}

// A StepKind tells steps apart.
type StepKind uint8

// The steps.
const (
	FieldStep StepKind = iota + 1
	ElemStep
	KeyStep
	KeyedStep // Index is the argument that holds the key
	DerefStep
	ParamStep
	ParamsStep
	ResultStep
	ResultsStep
	MethodStep
)
