package flow

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A value that is encoded, and decoded as the same type, keeps its fields apart.
// A field of the decoded value then leads straight to that of each encoded one,
// and to the rest of the document. A path that ends in the decoder's own Encoded
// selector asks for that rest: text that is made from other text hands it on, and
// it ends at those encoders. To drop the selector is always safe.
type encodings struct {
	// ReadBack, which a client may set, returns what was stored for a source to read,
	// or else that the source makes the whole of any document worth asking for.
	ReadBack func(Node) (stored []Node, whole bool)

	// encoded holds the types that the program encodes.
	encoded  map[*link.Type]bool
	decoders map[pointsto.Point]*decoder
	byRest   map[link.Sel]*decoder
	bulk     map[pointsto.Point]bool
}

// A decoder is a library's write of a document that encoders of the same type may have made.
type decoder struct {
	encoders []pointsto.Point
	rest     Path
	// left counts down the nodes that ask for the rest.
	left int
}

// The bounds, in nodes, of the search for a decoder's encoders, and of that for the rest.
const (
	nearestEncoders = 5000
	mostOfRest      = 20000
)

// encodedType returns the type of all that an interface value can hold, less pointers, or nil.
func (g *Graph) encodedType(in *pointsto.Instance, v link.Value) (t *link.Type) {
	for _, c := range g.PointsTo(in, v) {
		box := g.Object(c)
		if box.Kind != pointsto.Box || t != nil && t != box.Type.Base().Base() {
			return nil
		}
		t = box.Type.Base().Base()
	}
	return t
}

func (g *Graph) findEncoders() {
	g.encodings = encodings{encoded: map[*link.Type]bool{}, decoders: map[pointsto.Point]*decoder{}, byRest: map[link.Sel]*decoder{}, bulk: map[pointsto.Point]bool{}}
	for _, in := range g.Instances {
		for _, v := range in.Func.Encoders {
			if t := g.encodedType(in, in.Func.Instrs[v].Args[0]); t != nil && !in.Coarse() {
				g.encoded[t] = true
			}
		}
	}
}

// filledType returns the type of all the memory that a library fills with an instruction's data, or nil.
func (g *Graph) filledType(at pointsto.Point) *link.Type {
	if !at.In.Func.Fills(at.At) {
		return nil
	}
	targets := g.Targets(at.In, at.At+1)
	if len(targets) == 0 || slices.ContainsFunc(targets, func(c pointsto.Cell) bool { return g.Holds(c) != g.Holds(targets[0]) }) {
		return nil
	}
	return g.Holds(targets[0])
}

// decodedType returns the type that an instruction is decoded as, if the program also encodes that.
func (g *Graph) decodedType(at pointsto.Point) *link.Type {
	if len(g.encoded) == 0 {
		return nil
	}
	// A library's type may encode itself in any way.
	if t := g.filledType(at); t != nil && (t.Base().Read || t.Elem.Base().Read) && g.encoded[t.Base()] {
		return t.Base()
	}
	return nil
}

// omits reports whether an instruction is a decoder's data, and a path leads to a field that it leaves alone.
func (g *Graph) omits(at pointsto.Point, path Path) bool {
	instrs := at.In.Func.Instrs
	instr := &instrs[at.At]
	if instr.Flags&link.Decodes == 0 || at.In.Coarse() || !at.In.Func.Fills(at.At) {
		return false
	} else if g.filledType(at) == nil {
		return g.isUnexported(at, path)
	}
	// A conversion can give it other tags than the memory's own.
	target := &instrs[instrs[at.At+1].Args[0]]
	t := target.Type
	if target.Op == link.Unbox {
		t = g.encodedType(at.In, target.Args[0])
	}
	for t != nil && path != 0 {
		var sel link.Sel
		sel, path = g.Pop(path)
		if t = g.Slot(t, sel, g.Selector(instr.Sel).Name); t == nil {
			return true
		}
	}
	return false
}

// isUnexported reports whether a path starts at an unexported field that a decoder fills in none of
// its targets. A helper that decodes for many callers has targets of many types.
func (g *Graph) isUnexported(at pointsto.Point, path Path) bool {
	sel, _ := g.Pop(path)
	if field := g.Selector(sel); field.Kind != link.Named || token.IsExported(field.Name) {
		return false
	}
	found := false
	for _, c := range g.Targets(at.In, at.At+1) {
		if g.Child(c, sel) == 0 {
			continue
		}
		if found = true; g.Holds(c) == nil || g.Slot(g.Holds(c), sel, "") != nil {
			return false
		}
	}
	return found
}

// decoderAt returns the decoder whose data an instruction is, or nil.
func (g *Graph) decoderAt(at pointsto.Point) *decoder {
	t := g.decodedType(at)
	if t == nil {
		return nil
	}
	d, known := g.decoders[at]
	if !known {
		if encoders := g.encodersBefore(at, t); len(encoders) > 0 {
			d = g.decoderOf(encoders)
		}
		g.decoders[at] = d
	}
	return d
}

// decoderOf gives one decoder to all that read the same encoders, so that the rest is searched once.
func (g *Graph) decoderOf(encoders []pointsto.Point) *decoder {
	var name strings.Builder
	for _, e := range slices.SortedFunc(slices.Values(encoders), pointsto.Point.Compare) {
		fmt.Fprintln(&name, e.In.ID, e.At)
	}
	sel := g.Sel(link.Selector{Kind: link.Encoded, Name: name.String()})
	if g.byRest[sel] == nil {
		g.byRest[sel] = &decoder{encoders, g.Push(sel, 0), mostOfRest}
	}
	return g.byRest[sel]
}

// encodersBefore returns the nearest encoders of a type that an instruction's data comes from.
func (g *Graph) encodersBefore(start pointsto.Point, t *link.Type) (encoders []pointsto.Point) {
	work, seen := []Node{g.ValueOf(start.In, start.At, 0)}, g.Searches.Start()
	defer g.Searches.End(seen)
	add := func(n Node) {
		if seen.Add(n) {
			work = append(work, n)
		}
	}
	for i := 0; i < len(work) && i < nearestEncoders; i++ {
		k, instr := g.Key(work[i]), g.Instr(work[i])
		at := pointsto.Point{In: g.Instance(work[i]), At: k.At}
		switch {
		case instr != nil && instr.Flags&link.Encodes != 0 && g.encodedType(at.In, instr.Args[0]) == t:
			if !slices.Contains(encoders, at) {
				encoders = append(encoders, at)
			}
		case instr != nil && instr.Op == ir.Derive: // whose own edges may wait for this search
			for _, arg := range instr.Args {
				add(g.DeepOf(at.In, arg, at.At))
			}
		case instr != nil && (instr.Op == link.Source || instr.Op == link.Get) && g.ReadBack != nil:
			stored, whole := g.ReadBack(work[i])
			if whole {
				return nil
			}
			for _, n := range stored {
				add(n)
			}
		default:
			for _, e := range g.Inputs(work[i]) {
				add(e.To)
			}
		}
	}
	return encoders
}

// madeFrom returns the edges of a part of what a Concat or a Derive makes.
func (g *Graph) madeFrom(edges []Edge, at pointsto.Point, path Path) []Edge {
	rest := g.restIn(path)
	if d := g.byRest[g.lasts[path]]; d != nil && slices.Contains(d.encoders, at) {
		return nil
	}
	if field := g.exported(path); field != 0 && g.decoderAt(at) != nil {
		d := g.decoderAt(at)
		for _, e := range d.encoders {
			edge := jump(g.deepOf(e.In, e.In.Func.Instrs[e.At].Args[0], e.At, field))
			if e.In == at.In && e.At < at.At {
				edge.Kind = Local
			}
			edges = append(edges, edge)
		}
		rest = d.rest
	}
	for i, arg := range at.In.Func.Instrs[at.At].Args {
		if at.In.Func.Instrs[arg].Op != ir.Const {
			edges = append(edges, Edge{To: g.deepOf(at.In, arg, at.At, rest), At: at.At, Arg: int32(i)})
		}
	}
	return edges
}

// restIn returns the end of a path, if that asks for the rest of a document, or else 0.
func (g *Graph) restIn(path Path) Path {
	if d := g.byRest[g.lasts[path]]; d != nil {
		return d.rest
	}
	return 0
}

// afford returns the path for a new node: one that asks for all of a document, once its rest is too large.
func (g *Graph) afford(path Path) Path {
	if last := g.lasts[path]; g.Selector(last).Kind == link.Encoded {
		if g.byRest[last].left--; g.byRest[last].left < 0 {
			return g.shorten(path)
		}
	}
	return path
}

// exported returns as much of a path as names exported fields, elements and keys.
// What is beyond may be filled by a type's own method, from anywhere in its part.
func (g *Graph) exported(path Path) Path {
	sel, rest := g.Pop(path)
	if s := g.Selector(sel); path == 0 || s.Kind != link.Element && sel != link.Keys && (s.Kind != link.Named || !token.IsExported(s.Name)) {
		return 0
	}
	return g.Push(sel, g.exported(rest))
}

func (g *Graph) isDocument(path Path) bool {
	sel, _ := g.Pop(path)
	return g.Selector(sel).Kind == link.Encoded
}

// wayTo returns the path from a decoded value to a part of a cell of it, through pointers.
// Where several fields point to one cell, it ends with what they have in common.
func (g *Graph) wayTo(c pointsto.Cell, below Path, depth int) Path {
	parent, sel := g.Parent(c)
	holders := g.Holders(c)
	if slices.Contains(holders, c) { // as when a model reads it for a pointer: that adds no step
		holders = slices.DeleteFunc(slices.Clone(holders), func(holder pointsto.Cell) bool { return holder == c })
	}
	switch {
	case g.Object(c).Merged:
		return 0
	case parent != 0:
		return g.wayTo(parent, g.Push(sel, below), depth)
	case sel == 0:
		return below
	case len(holders) > 4 || depth >= longestPath:
		return 0
	default:
		way := g.wayTo(holders[0], below, depth+1)
		for _, other := range holders[1:] {
			way = g.common(way, g.wayTo(other, below, depth+len(holders)))
		}
		return way
	}
}
