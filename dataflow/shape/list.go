package shape

import (
	"slices"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// Past these bounds, the middle of a list is forgotten.
const (
	mostLists = 16
	mostWords = 48
	deepest   = 4 // of appends in the second operands of others
)

// A Word is an element of a list: the value At, in an instance. The zero Word
// is a gap, which stands for any number of unknown elements, or none.
type Word struct {
	pointsto.Point
	// Later holds the other values that may have been stored in its place.
	Later *[]pointsto.Point
}

// A List is what a slice holds, in order.
type List []Word

var anyList = []List{{{}}}

// Lists returns what a slice can hold. There is at least one.
func (t *Table) Lists(in *pointsto.Instance, v link.Value) []List {
	return t.listsOf(t.g.ValueOf(in, v, 0))
}

func (t *Table) listsOf(n flow.Node) []List {
	lists, ok := t.lists[n]
	if ok && lists == nil { // it grows in a loop
		t.lists[n] = anyList
		for _, seed := range t.seeds(n) {
			lists = append(lists, Append(t.listsOf(seed), anyList)...)
		}
		if lists != nil {
			t.lists[n] = condense(lists)
		}
	}
	if ok {
		return t.lists[n]
	}
	t.lists[n] = nil
	makers, complete := t.g.Makers(n, nil)
	if !complete || len(makers) == 0 || len(makers) > 4*mostLists {
		lists, makers = anyList, nil
	}
	for _, m := range makers {
		if m == n {
			lists = t.madeList(n)
		} else {
			lists = append(lists, t.listsOf(m)...)
		}
	}
	t.lists[n] = condense(lists)
	return t.lists[n]
}

func (t *Table) madeList(n flow.Node) []List {
	in, instr := t.g.Instance(n), t.g.Instr(n)
	switch {
	case instr.Op == ir.Const && instr.Flags&ir.Nil != 0, instr.Op == ir.Alloc && instr.Type.Kind == ir.Pointer && instr.Type.Elem.Kind != ir.Array:
		return []List{nil}
	case instr.Op == ir.Copy && instr.Text == ir.Tail && t.g.Key(n).Path == 0:
		var tails []List
		for _, list := range t.Lists(in, instr.Args[0]) {
			if cut := int(instr.N); cut <= len(list) && !slices.Contains(list[:cut], Word{}) {
				tails = append(tails, list[cut:])
			} else {
				tails = append(tails, anyList...)
			}
		}
		return tails
	case instr.Op == ir.Derive && instr.Flags&(link.Whole|link.Fill) != 0:
		// The list that a new command keeps of its own words.
		if program, args := t.CommandAt(pointsto.Point{In: in, At: t.g.Key(n).At}); args != nil && program != link.None {
			return Append([]List{{{Point: pointsto.Point{In: in, At: program}}}}, args)
		}
		return anyList
	case instr.Op != ir.Alloc || t.g.Key(n).Path != 0:
		return anyList
	}
	list, ok := t.Elements(in, t.g.Key(n).At)
	switch {
	case !ok || len(instr.Args) > 0 && len(list) > 0:
		return anyList
	case len(instr.Args) > 0:
		return Append(t.Lists(in, instr.Args[0]), t.Lists(in, instr.Args[1]))
	}
	return []List{list}
}

// CommandAt returns the program and the arguments of the call that makes a command, given a part of its model.
// For any other instruction, there is no list.
func (t *Table) CommandAt(part pointsto.Point) (program link.Value, args []List) {
	f := part.In.Func
	for _, v := range slices.Backward(f.Marks) {
		sink := &f.Instrs[v]
		if v > part.At || sink.Op != link.Sink || sink.Pos != f.Instrs[part.At].Pos {
			continue
		}
		switch {
		case sink.Form == model.Program:
			return sink.Args[0], []List{nil}
		case sink.Form != model.Argv:
		case f.Instrs[sink.Args[0]].Type.Kind == ir.Slice:
			return sink.Program, t.Lists(part.In, sink.Args[0])
		default:
			return sink.Program, ListOf(part.In, append(slices.Clip(sink.Before), sink.Args[0]))
		}
	}
	return link.None, nil
}

// ListOf returns the one list of some values.
func ListOf(in *pointsto.Instance, values []link.Value) []List {
	list := make(List, len(values))
	for i, v := range values {
		list[i].Point = pointsto.Point{In: in, At: v}
	}
	return []List{list}
}

// Elements returns what is stored in a new slice or array by index, and whether
// nothing else changes its elements, but appends.
func (t *Table) Elements(in *pointsto.Instance, alloc link.Value) (list List, ordered bool) {
	ordered = true
	for _, c := range t.g.PointsTo(in, alloc) {
		ordered = ordered && len(t.g.Stores(c)) == 0
		for _, child := range t.g.Children(c) {
			_, sel := t.g.Parent(child)
			i, err := strconv.Atoi(strings.TrimPrefix(t.g.Selector(sel).Name, "="))
			for _, store := range t.g.Stores(child) {
				instr := &store.In.Func.Instrs[store.At]
				switch {
				case t.g.Hidden(child):
				case instr.Flags&(ir.Kept|ir.Added) != 0: // each stands behind its own append's base
				case err != nil || i < 0 || i >= mostWords || instr.Op != ir.Store:
					ordered = false
				default:
					list = append(list, make(List, max(0, i+1-len(list)))...)
					list[i].add(pointsto.Point{In: store.In, At: instr.Args[1]})
				}
			}
		}
	}
	return list, ordered
}

func (w *Word) add(value pointsto.Point) {
	switch {
	case w.In == nil:
		w.Point = value
	case w.Point == value:
	case w.Later == nil:
		w.Later = &[]pointsto.Point{value}
	default:
		*w.Later = append(*w.Later, value)
	}
}

// First returns the words that a node may be, if it is read as argv[0] is, and they are known.
func (t *Table) First(n flow.Node) (words []Word) {
	in, load := t.g.Instance(n), t.g.Instr(n)
	if k := t.g.Key(n); k.Kind != flow.Value || k.Path != 0 || load.Op != ir.Load || load.Type.Kind != ir.String {
		return nil
	}
	addr := &in.Func.Instrs[load.Args[0]]
	if addr.Op != ir.FieldAt || addr.Sel != link.Elem || len(addr.Args) != 2 {
		return nil
	}
	slice, index := addr.Args[0], &in.Func.Instrs[addr.Args[1]]
	if in.Func.Instrs[slice].Type.Kind != ir.Slice || index.Op != ir.Const || index.Text != "0" || slices.ContainsFunc(t.g.PointsTo(in, slice), t.g.IsSpilledInto) {
		return nil
	}
	for _, list := range t.Lists(in, slice) {
		if len(list) > 0 && list[0].In == nil {
			return nil
		} else if len(list) > 0 && !slices.Contains(words, list[0]) {
			words = append(words, list[0])
		}
	}
	return words
}

// Values returns all that may stand in the place of a word that is no gap.
func (w Word) Values() []pointsto.Point {
	if w.Later == nil {
		return []pointsto.Point{w.Point}
	}
	return append([]pointsto.Point{w.Point}, *w.Later...)
}

// Append returns each list of a followed by each of b.
func Append(a, b []List) (lists []List) {
	for _, first := range a {
		for _, second := range b {
			list := slices.Concat(first, second)
			if half := mostWords / 2; len(list) > mostWords {
				list = slices.Concat(list[:half], List{{}}, list[len(list)-half+1:])
			}
			lists = append(lists, list)
		}
	}
	return condense(lists)
}

// condense bounds the number of lists, which each optional flag doubles. It
// keeps the words that are in all of them, and as much of their ends as it can.
func condense(lists []List) []List {
	optional := func(w Word) bool {
		return slices.ContainsFunc(lists, func(l List) bool { return !slices.Contains(l, w) })
	}
	for _, end := range []int{mostWords, 4, 2, 1, 0} {
		var kept []List
		for _, list := range lists {
			if cut := len(list) - end; cut > 0 {
				list = slices.Clone(list)
				for i, w := range list[:cut] {
					if optional(w) {
						list[i] = Word{}
					}
				}
			}
			list = slices.CompactFunc(slices.Clone(list), func(a, b Word) bool { return a.In == nil && b.In == nil })
			if len(kept) <= mostLists && !slices.ContainsFunc(kept, func(k List) bool { return slices.Equal(k, list) }) {
				kept = append(kept, list)
			}
		}
		if len(kept) <= mostLists {
			return kept
		}
	}
	return anyList
}

// A Prefix numbers the lists that may stand before a slice. Zero is for none.
type Prefix uint16

type prefixKey struct {
	outer Prefix
	slice flow.Node
}

type prefix struct {
	lists []List
	depth int
}

// anyPrefix stands for whatever is nested too deeply, as by recursion.
const anyPrefix Prefix = 1

// Extend returns the prefix that is p and then a slice.
func (t *Table) Extend(p Prefix, in *pointsto.Instance, v link.Value) Prefix {
	key, outer := prefixKey{p, t.g.ValueOf(in, v, 0)}, t.prefixes[p]
	if outer.depth == deepest || Prefix(len(t.prefixes)) == 0 {
		return anyPrefix
	}
	if t.numbers[key] == 0 {
		t.numbers[key] = Prefix(len(t.prefixes))
		t.prefixes = append(t.prefixes, prefix{Append(outer.lists, t.listsOf(key.slice)), outer.depth + 1})
	}
	return t.numbers[key]
}

// Before returns the lists of a prefix.
func (t *Table) Before(p Prefix) []List { return t.prefixes[p].lists }

// Joined returns the slice and the separator, if a Concat joins the elements of one that is no literal.
func Joined(f *link.Func, concat *link.Instr) (slice, sep link.Value, ok bool) {
	if args := concat.Args; len(args) == 3 && args[0] == args[2] {
		if t := f.Instrs[args[0]].Type; t.Kind == ir.Slice && t.Elem.Kind != ir.Char {
			return args[0], args[1], true
		}
	}
	return link.None, link.None, false
}
