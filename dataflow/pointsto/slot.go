package pointsto

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A layout says which sets each instance of a function has. Order does not
// count here, so values that are read in the same way from one set share a slot.
type layout struct {
	// slots numbers the values that have a set from 1 up, and the calls from -1 down.
	slots                []int32
	sets, results, calls int
	// constrained holds the instructions that add a constraint.
	constrained []link.Value
	holders     []holder
	forwarded   map[link.Value]link.Value
}

// A holder is a slot that keeps its objects alive, or if it has copies, only what they point to.
type holder struct {
	slot   int32
	copies bool
}

// A reading is how a value comes from the set in a slot.
type reading struct {
	op            ir.Op
	slot          int32
	sel           link.Sel
	typ, of, part *link.Type
}

func (g *Graph) layOut(f *link.Func) layout {
	l := layout{slots: make([]int32, len(f.Instrs))}
	constrained, holders := make([]link.Value, 0, 256), make([]holder, 0, 128)
	if f.Own {
		l.forwarded = forwarded(f)
	}
	g.readings.Reuse(len(f.Instrs) / 4)
	for i := range f.Instrs {
		instr, v := &f.Instrs[i], link.Value(i)
		switch instr.Op {
		case ir.Return:
			l.results, constrained = len(instr.Args), append(constrained, v)
		case ir.Apply:
			l.calls++
			l.slots[v], constrained = int32(-l.calls), append(constrained, v)
		case ir.Panic, ir.Clear:
			constrained = append(constrained, v)
		case ir.Store:
			if instr.Flags&link.Fill != 0 {
				l.give(v)
			}
			constrained = append(constrained, v)
		case ir.Const, ir.RunDefer, ir.End, link.Sink, link.Check, link.Put, link.Use, link.Runs, link.Moves, link.Approve, link.Wait:
		default:
			if instr.Op != ir.FieldAt && !instr.Type.Refers() {
				continue
			}
			if earlier := l.readAlike(&g.readings, f, v); earlier != 0 {
				l.slots[v] = l.slots[earlier]
				continue
			}
			if l.give(v); instr.Op != ir.Param && instr.Op != ir.Result {
				constrained = append(constrained, v)
			}
			// A part is held by whatever holds the whole.
			if instr.Op != link.Adopt && (instr.Op != ir.FieldAt || f.Instrs[instr.Args[0]].Type.Kind.Aggregate() || f.Instrs[instr.Args[0]].Op == link.Adopt) {
				holders = append(holders, holder{l.slots[v], instr.Type.Kind.Aggregate()})
			}
		}
	}
	l.constrained, l.holders = slices.Clone(constrained), slices.Clone(holders)
	return l
}

// targetsOf returns the value whose set holds the cells that a Store or a Clear may write.
func targetsOf(f *link.Func, store link.Value) link.Value {
	if f.Instrs[store].Flags&link.Fill != 0 {
		return store
	}
	return f.Instrs[store].Args[0]
}

// readAlike returns the first value that is read as v is, or else 0, and then lists v.
func (l *layout) readAlike(listed *roomy.Index[link.Value], f *link.Func, v link.Value) link.Value {
	r, ok := l.readingOf(f, v)
	if !ok {
		return 0
	}
	hash := roomy.HashOf(int32(r.op), r.slot, int32(r.sel), int32(r.typ.ID()))
	first := listed.Find(hash, func(earlier link.Value) bool {
		other, _ := l.readingOf(f, earlier)
		return other == r
	})
	if first == 0 {
		listed.Add(hash, v)
	}
	return first
}

func (l *layout) give(v link.Value) {
	l.sets++
	l.slots[v] = int32(l.sets)
}

// readingOf returns how a value is read, if that is all that its set depends on.
func (l *layout) readingOf(f *link.Func, v link.Value) (_ reading, ok bool) {
	instr := &f.Instrs[v]
	if len(instr.Args) == 0 || instr.Args[0] > v {
		return reading{}, false
	}
	r := reading{op: instr.Op, slot: l.slots[instr.Args[0]], sel: instr.Sel, typ: instr.Type, of: instr.Of}
	switch instr.Op {
	case ir.FieldAt:
		r.part = partOf(f, instr)
		return r, keyParam(f, instr) == link.None
	case ir.Load:
		_, known := l.forwarded[v]
		return r, !known
	}
	return r, instr.Op == ir.Field || instr.Op == ir.Assert || instr.Op == link.Unbox
}
