package taint

import (
	"slices"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sinks"
)

// gap is any number of unknown words.
var gap = []shape.List{{{}}}

// word applies a store into a slice of arguments: an element of a literal gets
// its role, and what is appended learns which words stand before it.
func (s *solver) word(m *move, store pointsto.Point) {
	f, w := store.In.Func, &m.want
	addr := &f.Instrs[instrAt(store).Args[0]]
	if addr.Op != ir.FieldAt || f.Instrs[addr.Args[0]].Op != ir.Alloc {
		return
	}
	words, ordered := s.shapes.Elements(store.In, addr.Args[0])
	appended := f.Instrs[addr.Args[0]].Args
	if !ordered || len(appended) > 0 && len(words) > 0 {
		w.flags |= moved
	}
	index, err := strconv.Atoi(strings.TrimPrefix(s.Selector(addr.Sel).Name, "="))
	switch from := &f.Instrs[instrAt(store).Args[1]]; {
	case err == nil && len(appended) == 0:
		*w = w.as(s.roleAfter(*w, []shape.List{words[:max(0, min(index, len(words)))]}))
	case len(appended) > 0 && from.Op == ir.Load && appended[0] != appended[1] && f.Base(from.Args[0]) == appended[1]:
		w.before = s.shapes.Extend(w.before, store.In, appended[0])
		*w = s.anyWord(*w)
	}
}

// waitsForWords holds a move back at a read such as argv[0]. Its edges lead to every
// element, so they are followed only if a word that can stand there is untrusted.
func (s *solver) waitsForWords(m move, read flow.Node) bool {
	if m.want.rule != sinks.Exec {
		return false
	}
	var values []flow.Node
	for _, word := range s.shapes.First(read) {
		for _, v := range word.Values() {
			values = append(values, s.ValueOf(v.In, v.At, 0))
		}
	}
	if values != nil {
		held := m // which spares other moves the heap
		s.ifUntrusted(values, s.general, func(reach) { s.followAll(held, read) })
	}
	return values != nil
}

// anyWord returns the want of a slice's element that is not found yet, and may be at any place in it.
func (s *solver) anyWord(w want) want {
	as := w.as(s.roleAfter(w, gap))
	w.hazards, w.flags = as.hazards, as.flags|inWords|w.flags&moved
	return w
}

// roleAfter returns the worst role of a word that follows a want's prefix and one of the lists.
func (s *solver) roleAfter(w want, lists []shape.List) shapes.Role {
	role := shapes.Message
	if w.has(moved) {
		role = shapes.Operand
	}
	for _, list := range shape.Append(s.shapes.Before(w.before), lists) {
		for _, words := range s.wordsOf(w.program, list) {
			role = max(role, shapes.RoleOf(w.program, words, true))
		}
	}
	return role
}

// wordsOf spells a list with its gaps empty, and if it has any, also filled.
func (s *solver) wordsOf(program shapes.Program, list shape.List) [][]model.Shape {
	var empty, filled []model.Shape
	for _, word := range list {
		if word.In == nil {
			filled = append(filled, shapes.Gap)
			continue
		}
		// A flag that differs by platform, such as -c and /c, means the same.
		one, known := model.Shape{{}}, s.shapes.OfWord(word)
		if len(known) == 1 || len(known) > 1 && (program == shapes.Shell || program == shapes.Interpreter || program == shapes.UnknownProgram) {
			one = known[0]
		}
		empty, filled = append(empty, one), append(filled, one)
	}
	if len(empty) == len(filled) {
		return [][]model.Shape{empty}
	}
	return [][]model.Shape{empty, filled}
}

// argumentsOf returns the arguments of the commands whose program a sink reads.
func (s *solver) argumentsOf(sink pointsto.Point) (lists []shape.List) {
	if instrAt(sink).Program == link.None {
		return gap
	}
	work := []flow.Node{s.ValueOf(sink.In, instrAt(sink).Program, 0)}
	for i := 0; i < len(work); i++ {
		if i == nearest/8 {
			return gap
		}
		if k := s.Key(work[i]); k.Kind == flow.Stored {
			if _, args := s.shapes.CommandAt(pointsto.Point{In: s.Instance(work[i]), At: k.At}); args != nil {
				lists = append(lists, args...)
				continue
			}
		} else if instr := s.Instr(work[i]); instr != nil && instr.Op == ir.Const {
			lists = append(lists, nil)
		}
		for _, e := range s.Inputs(work[i]) {
			if !slices.Contains(work, e.To) {
				work = append(work, e.To)
			}
		}
	}
	if lists == nil {
		return gap
	}
	return lists
}

// inputWants returns what to ask of a command's standard input.
func (s *solver) inputWants(at pointsto.Point, w want) (wants []want) {
	names := slices.DeleteFunc(slices.Clone(s.shapes.Of(at.In, instrAt(at).Program)), s.isUnwritten)
	if instrAt(at).Program == link.None {
		names = []model.Shape{{{}}}
	} else if len(names) == 0 {
		return nil
	}
	content := want{rule: sinks.FileContent, hazards: model.IsContent}
	obeyed := func(file model.Shape) bool { return s.policy.AnyContent || s.willRun(file) }
	for _, list := range s.argumentsOf(at) {
		for _, name := range names {
			for _, words := range s.wordsOf(shapes.ProgramOf(name), list) {
				role, sure := shapes.InputRole(name, words)
				one := w.as(role)
				if !sure {
					one.flags &^= runs
				}
				if !slices.Contains(wants, one) {
					wants = append(wants, one)
				}
				if !slices.Contains(wants, content) && slices.ContainsFunc(shapes.InputFiles(name, words), obeyed) {
					wants = append(wants, content)
				}
			}
		}
	}
	return wants
}
