package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A Loc is a cell, or a part of it that is never written by itself. Only the
// stores to the cell and to those around it change it.
type Loc struct {
	Cell pointsto.Cell
	Path Path
}

// Locs appends the locations that make up a part of a cell. Pointers in a
// whole that is read are left out: they hold no data themselves.
func (g *Graph) Locs(locs []Loc, c pointsto.Cell, path Path) []Loc {
	sel, rest := g.Pop(path)
	if path == 0 || g.isDocument(path) {
		return g.parts(append(locs, Loc{c, path}), c, path, storesData)
	}
	for child := range g.Selected(c, sel) {
		if locs = g.Locs(locs, child, rest); g.Selector(sel).Kind != link.Element {
			return locs
		}
	}
	return append(locs, Loc{c, path})
}

func (g *Graph) parts(locs []Loc, c pointsto.Cell, document Path, written func(pointsto.Point) bool) []Loc {
	for _, child := range g.Children(c) {
		if g.Hidden(child) && !g.Hidden(c) {
			continue
		}
		if slices.ContainsFunc(g.Stores(child), written) {
			locs = append(locs, Loc{child, document})
		}
		locs = g.parts(locs, child, document, written)
	}
	return locs
}

// Pointers appends the locations that Locs leaves out of a whole cell.
func (g *Graph) Pointers(locs []Loc, c pointsto.Cell) []Loc {
	return g.parts(locs, c, 0, func(p pointsto.Point) bool { return !storesData(p) })
}

// Exact reports whether an address is reached by fields and constant keys alone.
func Exact(f *link.Func, addr link.Value) bool { return exactBase(f, addr) != link.None }

func storesData(p pointsto.Point) bool { return !pointerLike(p.In.Func.Instrs[p.At].Type) }

// exactBase returns the pointer from which an address is reached by fields and
// constant keys alone, or None.
func exactBase(f *link.Func, addr link.Value) link.Value {
	for f.Instrs[addr].Op == ir.FieldAt {
		if sel := f.Instrs[addr].Sel; sel == link.Elem || sel == link.Keys {
			return link.None
		}
		addr = f.Instrs[addr].Args[0]
	}
	return addr
}

func (g *Graph) load(edges []Edge, in *pointsto.Instance, v link.Value, path Path) []Edge {
	addr := in.Func.Instrs[v].Args[0]
	via := in.Func.Base(addr)
	cells := g.PointsTo(in, addr)
	if slices.Contains(cells, pointsto.Unknown) {
		edges = append(edges, Edge{To: g.ValueOf(in, addr, 0), At: v})
	}
	if instr := &in.Func.Instrs[addr]; instr.Op == link.Adopt {
		for _, box := range g.PlainBoxes(instr.Of) { // which are in no memory
			edges = append(edges, jump(g.ValueOf(box.In, box.In.Func.Instrs[box.At].Args[0], path)))
		}
	}
	if len(cells) > mostTargets || in.Func.Instrs[addr].Op == link.Adopt {
		return append(edges, jump(g.node(Key{Kind: SharedSet, In: noInstance, At: g.setOf(cells), Path: path})))
	}
	for _, loc := range g.locsOf(make([]Loc, 0, 8), cells, path) {
		edges = g.Read(edges, in, loc, v, via)
	}
	return edges
}

func (g *Graph) locsOf(locs []Loc, cells []pointsto.Cell, path Path) []Loc {
	for _, c := range cells {
		if c != pointsto.Unknown && !g.excludes(g.Content(c), path) {
			locs = g.Locs(locs, c, path)
		}
	}
	// A path that goes on through a pointer is followed from the Deep node that asks for it.
	return slices.DeleteFunc(locs, func(loc Loc) bool { return loc.Path != 0 && g.OnlyPoints(loc.Cell) })
}

// Read appends the edges to what a location holds at a place, when it is read
// through the pointer via.
func (g *Graph) Read(edges []Edge, in *pointsto.Instance, loc Loc, at, via link.Value) []Edge {
	if g.Object(loc.Cell).Kind == pointsto.Box {
		return edges
	}
	if g.versionsOf(loc.Cell) > mostVersions && len(g.writersOf(loc.Cell, false).in(in)) == 0 {
		return append(edges, jump(g.shared(loc, noInstance)))
	}
	if object := g.Object(loc.Cell); g.unordered(loc.Cell) && (object.In != in || object.At != via || !g.isPrivate(in.Func, via, at)) {
		if in.Recursive || len(g.writersOf(loc.Cell, false).in(in)) == 0 {
			return append(edges, jump(g.shared(loc, noInstance)))
		}
		edges = append(edges, jump(g.shared(loc, in.ID)))
	}
	return append(edges, Edge{To: g.memory(in, loc, at, via), At: at})
}

// memory returns the node of a location just before an instruction.
func (g *Graph) memory(in *pointsto.Instance, loc Loc, at, via link.Value) Node {
	k := Key{Kind: Entry, In: in.ID, Cell: loc.Cell, Path: loc.Path, Via: link.None}
	switch place := g.version(in, loc.Cell, at, !g.unordered(loc.Cell)); {
	case place == link.None:
		if int(via) < in.Func.Params {
			k.Via = via
		}
	case place%2 == 1:
		k.Kind, k.At, k.Via = After, place/2, via
	default:
		k.Kind, k.At = Join, link.Value(in.Func.BlockOf(place/2))
		if via != link.None && via < place/2 {
			k.Via = via // otherwise it was another pointer in the turn before
		}
	}
	return g.node(k)
}

// earlier returns the edges of a memory node.
func (g *Graph) earlier(edges []Edge, in *pointsto.Instance, k Key) []Edge {
	f, loc := in.Func, Loc{k.Cell, k.Path}
	switch k.Kind {
	case Entry:
		// Nothing is in an object before the one call that can see it has made it.
		if object := g.Object(k.Cell); !g.fromCallers(k) && (object.In != in || object.Outlives()) {
			edges = append(edges, jump(g.shared(loc, noInstance)))
		}
	case Join:
		for i, pred := range f.Blocks[k.At].Preds {
			edges = append(edges, Edge{To: g.memory(in, loc, f.Last(pred), k.Via), Kind: Merge, Arg: int32(i), At: f.Start(int32(k.At))})
		}
	case Exit:
		for _, v := range f.Marks {
			if op := f.Instrs[v].Op; op == ir.Return || op == ir.Panic {
				via := k.Via
				if args := f.Instrs[v].Args; via <= viaResult && op == ir.Return {
					via = exactBase(f, args[viaResult-via])
				}
				edges = append(edges, Edge{To: g.memory(in, loc, v, max(via, link.None)), At: v})
			} else if g.MayPanic(in, v) && g.outlastsPanic(k.Cell) {
				edges = append(edges, Edge{To: g.memory(in, loc, v+1, link.None), At: v})
			}
		}
	default:
		var overwrites bool
		if edges, overwrites = g.change(edges, in, k); !overwrites {
			edges = append(edges, Edge{To: g.memory(in, loc, k.At, k.Via), At: link.None})
		}
	}
	return edges
}

// outlastsPanic reports whether an instance that changes a cell can end a
// panic, or defers a call that can see the cell.
func (g *Graph) outlastsPanic(c pointsto.Cell) bool {
	sees := func(call *pointsto.Call) bool {
		return call.Deferred && g.Object(c).SeenBy(call.Callee)
	}
	for _, w := range g.writersOf(c, true).writes {
		if in := g.Instances[w.instance()]; in.Recovers || slices.ContainsFunc(in.Func.Marks, func(v link.Value) bool { return slices.ContainsFunc(in.Calls(v), sees) }) {
			return true
		}
	}
	return false
}

// change returns what an instruction puts in a location, and whether nothing
// else can be left there.
func (g *Graph) change(edges []Edge, in *pointsto.Instance, k Key) (_ []Edge, overwrites bool) {
	instr, loc := &in.Func.Instrs[k.At], Loc{k.Cell, k.Path}
	switch instr.Op {
	case ir.Store, ir.Clear:
		for _, to := range g.stored(make([]Node, 0, 4), pointsto.Point{In: in, At: k.At}, loc) {
			edges = append(edges, Edge{To: g.storedPart(pointsto.Point{In: in, At: k.At}, g.Key(to).Path), At: link.None})
		}
		if list := &in.Func.Instrs[instr.Args[0]]; instr.Op == ir.Clear && list.Type.Kind == ir.Slice && list.Op != ir.Alloc && instr.Args[0] != k.Via {
			return edges, false // it may be a part of the array
		}
		return edges, instr.Flags&ir.Weak == 0 && g.Surely(in, k.At, k.Cell, k.Via)
	case ir.Apply, ir.RunDefer:
		at := k.At
		if instr.Op == ir.RunDefer {
			at = instr.Args[0]
		}
		overwrites = instr.Flags&(ir.Weak|ir.Go) == 0
		for _, call := range in.Calls(at) {
			if !g.Changes(call.Callee, k.Cell) {
				overwrites = false
			} else {
				edges = append(edges, enter(call, g.node(Key{Kind: Exit, In: call.Callee.ID, Cell: k.Cell, Path: k.Path, Via: viaIn(call, k.Via)})))
			}
		}
		return edges, overwrites
	}
	if birth := g.birth(loc); birth != 0 {
		edges = append(edges, Edge{To: birth, At: link.None})
	}
	return edges, k.Via == k.At || g.Object(k.Cell).Single()
}

// viaResult, less k, stands in an Exit for the pointer that is result k.
const viaResult = link.Value(-2)

// ViaOf returns the pointer through which a node reads memory, or None.
func (g *Graph) ViaOf(n Node) link.Value {
	switch k := g.Key(n); {
	case k.Kind == Entry:
		return k.Via
	case k.Kind == Value && g.Instr(n).Op == ir.Load:
		return g.Instance(n).Func.Base(g.Instr(n).Args[0])
	}
	return link.None
}

// viaIn returns what a callee calls a pointer of its caller's, or None.
func viaIn(call *pointsto.Call, via link.Value) link.Value {
	if via == link.None {
		return via
	}
	if instr := &call.Caller.Func.Instrs[via]; instr.Op == ir.Result && instr.Args[0] == call.At {
		return viaResult - link.Value(instr.N)
	}
	for param := range link.Value(call.Callee.Func.Params) {
		if call.Arg(param) == via && (param > 0 || call.Binds != pointsto.Unboxed) {
			return param
		}
	}
	return link.None
}

// Surely reports whether a store that may write a cell, or one around it, does
// write the very memory that is read through via.
func (g *Graph) Surely(in *pointsto.Instance, store link.Value, c pointsto.Cell, via link.Value) bool {
	root := exactBase(in.Func, in.Func.Instrs[store].Args[0])
	targets := g.Targets(in, store)
	if root == link.None || g.Spills(pointsto.Point{In: in, At: store}, c) {
		return false
	}
	if slices.ContainsFunc(targets, func(c pointsto.Cell) bool { return !g.IsOnly(in.Func, in.Func.Instrs[store].Args[0], c) }) {
		return false
	}
	if root == via {
		return true
	}
	if len(targets) > 1 || !g.Object(c).Single() {
		return false
	}
	for c = targets[0]; c != 0; c, _ = g.Parent(c) {
		if _, sel := g.Parent(c); sel == link.Elem || g.Selector(sel).Kind == link.Pointee {
			return false
		}
	}
	return true
}

// IsOnly reports whether a cell is just the part that an address selects.
// Past a bound, it is shared with other keys or parts.
func (g *Graph) IsOnly(f *link.Func, addr link.Value, c pointsto.Cell) bool {
	for ; f.Instrs[addr].Op == ir.FieldAt; addr = f.Instrs[addr].Args[0] {
		var sel link.Sel
		if c, sel = g.Parent(c); sel != f.Instrs[addr].Sel {
			return false
		}
	}
	return true
}

// birth returns the node of what a location holds when its object is made.
func (g *Graph) birth(loc Loc) Node {
	object := g.Object(loc.Cell)
	if object.In == nil || g.Hidden(loc.Cell) || g.Unfilled(loc.Cell) || object.Kind == pointsto.Closure {
		return 0
	}
	made := pointsto.Point{In: object.In, At: object.At}
	if made.In.Func.Instrs[made.At].Flags&link.Decodes != 0 && g.omits(made, g.wayTo(loc.Cell, loc.Path, 0)) {
		return 0
	}
	if object.Kind == pointsto.Opaque && g.decodedType(made) != nil {
		return g.ValueOf(object.In, object.At, g.wayTo(loc.Cell, loc.Path, 0))
	}
	if _, sel := g.Parent(loc.Cell); sel != 0 && (loc.Path == 0 || made.In.Func.Instrs[made.At].Flags&link.Decodes != 0 && g.Selector(g.paths[loc.Path].sel).Kind == link.Dynamic) {
		loc.Path = g.Push(sel, 0) // a part, which has no shape of its own
	}
	if first, _ := g.Pop(loc.Path); first != 0 && g.Selector(first).Kind == link.Named && g.Top(loc.Cell) != object.Cell() {
		loc.Path = g.Push(link.Behind, loc.Path) // or it would pass for the value's own field of that name
	}
	return g.ValueOf(object.In, object.At, loc.Path)
}

// stored appends the parts of a store's value that can land in a location.
func (g *Graph) stored(nodes []Node, store pointsto.Point, loc Loc) []Node {
	for c, path := loc.Cell, loc.Path; c != 0; {
		if g.Writes(store, c) {
			nodes = append(nodes, g.node(Key{Kind: Stored, In: store.In.ID, At: store.At, Path: path}))
		}
		var sel link.Sel
		if c, sel = g.Parent(c); c != 0 {
			path = g.Push(sel, path)
		}
	}
	return nodes
}

// storedPart returns a node that holds at least a part of a store's value. In coarse code
// that is all of it, since a pooled object is asked for more parts than any one value has.
func (g *Graph) storedPart(store pointsto.Point, path Path) Node {
	if store.In.Coarse() {
		path = 0
	}
	return g.node(Key{Kind: Stored, In: store.In.ID, At: store.At, Path: path})
}
