package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sinks"
)

// contentFlags says how much the content of the file that a sink writes matters.
func (s *solver) contentFlags(at pointsto.Point) wantFlags {
	paths := s.shapes.Of(at.In, instrAt(at).Key)
	paths = slices.Concat(paths, s.renamed(paths))
	run := slices.DeleteFunc(slices.Clone(s.carried(paths)), func(path model.Shape) bool { return !s.willRun(path) || shapes.IsDirectoryOf(path, paths) })
	switch {
	case len(run) > 0 && !all(run, s.isAnyWord):
		return 0
	case !s.isExecutable(at):
		if len(run) > 0 || slices.ContainsFunc(paths, shapes.AgentMemory) { // which is there to be written
			return lesser
		}
		return allowed
	case all(paths, shapes.DataFile): // its mode is an oversight
		return lesser
	}
	return 0
}

// willRun reports whether a file will be run or obeyed, whatever its mode.
func (s *solver) willRun(path model.Shape) bool {
	key, ok := shapes.FileKey(path)
	return shapes.Obeyed(path) || ok && s.isScript(key) || slices.ContainsFunc(shapes.CompilersOf(path), s.isScript)
}

func (s *solver) isExecutable(at pointsto.Point) bool {
	mode := instrAt(at).Mode
	return slices.ContainsFunc(s.shapes.Of(at.In, mode), func(shape model.Shape) bool {
		bits, known := check.Number(shape)
		// An archive's entry brings its own mode.
		return bits&0o111 != 0 || !known && !s.isUnwritten(shape) && s.finds(s.ask(at, mode, want{rule: sinks.FileContent, hazards: model.IsContent, flags: loose}))
	})
}

// carried returns some paths, and those that their files get when a directory above them is renamed.
func (s *solver) carried(paths []model.Shape) []model.Shape {
	names := slices.Clip(paths)
	for i := 0; i < len(paths) && len(s.moves) > 0; i++ {
		shapes.Splits(paths[i], func(dir, rest model.Shape) {
			for _, moved := range s.renamed([]model.Shape{dir}) {
				names = append(names, slices.Concat(moved, rest))
			}
		})
	}
	return names
}

// renamed returns the names that the program gives to some files, as when it writes one atomically.
func (s *solver) renamed(paths []model.Shape) (names []model.Shape) {
	if s.moves == nil {
		s.moves = map[string][]model.Shape{}
		for _, at := range s.marks[link.Moves] {
			for _, from := range s.shapes.Of(at.In, instrAt(at).Args[0]) {
				if key, ok := shapes.FileKey(from); ok {
					s.moves[key] = shape.Union(s.moves[key], s.shapes.Of(at.In, instrAt(at).By))
				}
			}
		}
	}
	for i := 0; i < len(paths) && len(s.moves) > 0; i++ {
		key, _ := shapes.FileKey(paths[i])
		names = shape.Union(names, s.moves[key])
	}
	return names
}

// isScript reports whether the program runs a file, or makes it executable.
func (s *solver) isScript(key string) bool {
	if s.scripts != nil {
		return s.scripts[key]
	}
	s.scripts = map[string]bool{}
	for _, at := range s.marks[link.Runs] {
		if s.checks.Holds(at.In, instrAt(at).When) {
			s.addScripts(at.In, s.shapes.Of(at.In, instrAt(at).Args[0]))
		}
	}
	for _, at := range s.marks[link.Sink] {
		switch instr := instrAt(at); {
		case instr.Form == model.Program:
			s.addScripts(at.In, s.shapes.Of(at.In, instr.Args[0]))
		case instr.Form != model.Argv:
		case at.In.Func.Instrs[instr.Args[0]].Type.Kind != ir.Slice:
			s.addOperand(at, shape.ListOf(at.In, append(slices.Clip(instr.Before), instr.Args[0]))[0])
		default:
			for _, list := range s.shapes.Lists(at.In, instr.Args[0]) {
				for i := range list {
					s.addOperand(at, list[:i+1])
				}
			}
		}
	}
	return s.scripts[key]
}

// addOperand adds the files that the last of a command's words has it run.
func (s *solver) addOperand(command pointsto.Point, words shape.List) {
	before, word := words[:len(words)-1], words[len(words)-1]
	for _, name := range s.shapes.Of(command.In, instrAt(command).Program) {
		if word.In != nil && shapes.TakesScript(name, s.wordsOf(shapes.Plain, before)[0]) {
			s.addScripts(command.In, s.shapes.OfWord(word))
		}
	}
	for _, p := range s.programsOf(command) {
		switch role := s.roleAfter(want{program: p}, []shape.List{before}); {
		case word.In == nil || p == shapes.Remote:
		case role > shapes.ShellLine:
			s.addScripts(command.In, s.shapes.OfWord(word))
		case role == shapes.ShellLine:
			for _, line := range s.shapes.OfWord(word) {
				if !s.isInput(line) && !shapes.OnlyViewed(s.wordsOf(p, before)[0], line) {
					s.addScripts(command.In, s.shapes.Unquoted(shapes.FilesRun(line)))
				}
			}
		}
	}
}

// isInput reports whether a text is nothing but a piece of what the program has read or decoded.
// The pieces of one document are not always told apart, so a line would pass for a path beside it.
func (s *solver) isInput(text model.Shape) bool {
	made := s.makerOf(text)
	return made != 0 && (s.Instr(made).Op == link.Source || s.Instr(made).Flags&link.Decodes != 0)
}

// isAnyWord reports whether a text is nothing but a word of a library's list, which passes for any other.
func (s *solver) isAnyWord(text model.Shape) bool {
	made := s.makerOf(text)
	return made != 0 && s.Instr(made).Op == ir.Derive && isWords(s.Instr(made).Type)
}

// isAnyFlag reports whether a text is what a parser gives every flag of a set, beside what is each one's own.
func (s *solver) isAnyFlag(text model.Shape) bool {
	made := s.makerOf(text)
	return made != 0 && s.IsPartOf(s.Instr(made), model.Flag) && len(s.Instr(made).Args) == 1 && isWords(s.Instance(made).Func.Instrs[s.Instr(made).Args[0]].Type)
}

// isUnwritten reports whether a text is empty, or was read from memory that nobody writes,
// as is that behind the value of a context that comes from outside.
func (s *solver) isUnwritten(text model.Shape) bool {
	made := s.makerOf(text)
	return len(text) == 0 || made != 0 && s.Instr(made).Op == ir.FieldAt
}

func isWords(t *link.Type) bool { return t.Kind == ir.Slice && t.Elem.Kind == ir.String }

// makerOf returns the value that a text is, if it is one hole, or 0.
func (s *solver) makerOf(text model.Shape) flow.Node {
	if len(text) != 1 {
		return 0
	}
	return flow.Node(text[0].ID)
}

func (s *solver) addScripts(in *pointsto.Instance, names []model.Shape) {
	names = slices.DeleteFunc(slices.Clone(names), s.isAnyFlag)
	paths := slices.Clip(names)
	// A relative name may be meant for a directory that the same function sets.
	for _, mark := range in.Func.Marks {
		if sink := &in.Func.Instrs[mark]; sink.Op == link.Sink && sink.Form == model.Dir {
			paths = append(paths, shapes.Under(s.shapes.Of(in, sink.Args[0]), names)...)
		}
	}
	for _, path := range paths {
		if key, ok := shapes.FileKey(path); ok {
			s.scripts[key] = true
		}
	}
}
