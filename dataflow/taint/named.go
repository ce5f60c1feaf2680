package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sources"
)

// pathStarts holds the ways in which a path can start.
type pathStarts uint8

const (
	givenName pathStarts = 1 << iota // a flag or a variable, and nothing more
	givenDir                         // the same, with more behind it
	atHome                           // the operator's own directories
	elsewhere
)

// isNamed reports whether a source reads an untrusted file only when the operator gives its name, in a
// flag or a variable. A directory that is given may be a clone, unless it stands in for the operator's own.
func (s *solver) isNamed(source flow.Node) bool {
	named, known := s.named[source]
	if key := s.Instr(source).Key; !known && key != link.None {
		starts := s.startsOf(s.Instance(source), key, deepestName)
		named = starts&^atHome == givenName || starts&^givenName == givenDir|atHome
		s.named[source] = named
	}
	return named
}

// deepestName bounds how often a name is tidied or extended on the way to its file.
const deepestName = 16

func (s *solver) startsOf(in *pointsto.Instance, path link.Value, depth int) (starts pathStarts) {
	isBlank := func(instr *link.Instr) bool { return instr.Op == ir.Alloc || instr.Op == ir.Const && instr.Text == "" }
	makers, complete := s.Makers(s.ValueOf(in, path, 0), nil)
	if !complete {
		return elsewhere
	}
	for i := 0; i < len(makers) && starts&elsewhere == 0; i++ {
		in, made := s.Instance(makers[i]), s.Instr(makers[i])
		pieces := slices.DeleteFunc(slices.Clone(made.Args), func(v link.Value) bool {
			return isBlank(&in.Func.Instrs[v]) || in.Func.Instrs[v].Type.Kind == ir.Pointer // such as a regexp
		})
		switch {
		case isBlank(made):
		case made.Op == link.Dir && (made.Piece == model.HomeDir || made.Piece == model.ConfigDir), all(s.shapes.Of(in, s.Key(makers[i]).At), shapes.OperatorFile):
			starts |= atHome
		case made.Op == link.Source && made.Kind == sources.File && s.isOperators(pointsto.Point{In: in, At: s.Key(makers[i]).At}):
			starts |= givenDir // a setting, which is as good as a flag
		case s.IsPartOf(made, model.Flag) || made.Op == link.Dir && made.Piece == model.EnvVar:
			starts |= givenName
		case made.Op != ir.Concat && made.Op != ir.Derive || depth == 0 || len(pieces) == 0:
			return elsewhere
		default:
			first := s.startsOf(in, pieces[0], depth-1)
			if first == 0 {
				return elsewhere
			} else if first&givenName != 0 && len(pieces) > 1 && made.Flags&link.Head == 0 {
				first = first&^givenName | givenDir
			}
			starts |= first
		}
	}
	return starts
}
