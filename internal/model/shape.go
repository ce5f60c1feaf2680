package model

// A Shape is what is known of a string: pieces, in order. Constants never
// stand side by side, and the empty string has no piece. A number or a bool
// is one constant, as Go prints it.
type Shape []Piece

// A Piece is a constant, a directory or file that is known by its role, or a hole.
type Piece struct {
	Kind PieceKind
	// Text is the constant, or the variable's name.
	Text string
	// ID is the same, and not zero, for holes that come from one place.
	ID uint32
	// Own is set when first-party code supplied the piece (K5).
	Own bool
	// Obeyed is set for a hole that stands for many paths, one of which is run or obeyed.
	Obeyed bool
	// Deep is set for a hole that stands for every path below a directory, as in a walk.
	Deep bool
}

// A PieceKind tells pieces apart.
type PieceKind uint8

// The pieces.
const (
	Hole PieceKind = iota
	Constant
	HomeDir
	ConfigDir
	TempDir
	Executable
	EnvVar
)

// Const returns the string, if all of it is known.
func (s Shape) Const() (string, bool) {
	if len(s) == 1 && s[0].Kind == Constant {
		return s[0].Text, true
	}
	return "", len(s) == 0
}
