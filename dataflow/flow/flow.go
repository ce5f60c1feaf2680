// Package flow is the value-flow graph of a program, built on demand and backward.
//
// A [Node] is a piece of data: a part of a value, or of memory at some place in
// an instance. Its edges lead to the data that it is made from. A part is named
// by a [Path], and means everything below that path, so wide structs are never
// enumerated.
//
// Memory is in SSA form, cell by cell: a read leads to the nearest store, call
// or join that can have changed the cell. That holds across calls until the
// object is shared, or written from too many places; from then on a read also
// leads to every store elsewhere.
//
// The graph knows nothing of taint, checks or calling contexts. An edge says
// when it enters a callee, and [Graph.Leave] leads from an instance's entry to
// one caller, so that a client can match calls with returns.
package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/internal/lazy"
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A Graph holds the nodes that have been asked for.
type Graph struct {
	*pointsto.Graph
	pathTable
	encodings
	// Searches serves those of nodes, and refSearches those of refs and of blocks.
	Searches    roomy.Searches[Node]
	refSearches roomy.Searches[int32]
	nodes       roomy.Table[Node, node]
	// values holds, by instance and instruction, the nodes of whole values, and ids all others.
	values [][]Node
	ids    roomy.Index[Node]
	// memos is indexed by cell.
	memos      []memo
	writers    roomy.Table[int32, writers]
	search     writerSearch
	defs       roomy.Table[int32, knownDefs]
	defIDs     roomy.Index[int32]
	writeLists roomy.Slab[write]
	defLists   roomy.Slab[link.Value]
	edgeLists  roomy.Slab[Edge]
	spareEdges roomy.Pool[[]Edge]
	refs       roomy.Table[int32, []ref]
	spareRefs  []ref
	sets       [][]pointsto.Cell
	setIDs     map[uint64]link.Value
	// firstWith holds the first cell with some refs, by their hash.
	firstWith  map[uint64]pointsto.Cell
	bundles    map[uint64]Node
	partsAsked map[*link.Package]int
	modes      map[*link.Func][]modeCase
	zeros      map[Node]bool
	later      map[callAndCell]bool
}

// A memo holds what has been worked out about a cell, as indexes into the graph's tables, or 0.
type memo struct {
	refs int32
	// alike is the first cell that has the same refs.
	alike pointsto.Cell
	// writers finds its direct writers, and then those and the calls that lead to them.
	writers                      [2]int32
	unordered, blank, onlyPoints lazy.Bool
	// versions counts, for a whole object, the memory nodes of its cells.
	versions int32
}

// New returns the value-flow graph of a solved program.
func New(solved *pointsto.Graph) *Graph {
	g := &Graph{
		Graph: solved, pathTable: newPathTable(), memos: make([]memo, solved.Cells()),
		values:    make([][]Node, len(solved.Instances)),
		setIDs:    map[uint64]link.Value{},
		firstWith: map[uint64]pointsto.Cell{}, bundles: map[uint64]Node{},
		partsAsked: map[*link.Package]int{}, modes: map[*link.Func][]modeCase{}, zeros: map[Node]bool{}, later: map[callAndCell]bool{},
	}
	g.search.met = make([]int32, len(solved.Instances))
	g.nodes.Grow(1)
	g.refs.Grow(1)
	g.writers.Grow(1)
	g.defs.Grow(1)
	g.findEncoders()
	return g
}

// An Edge leads to data that a node is made from.
type Edge struct {
	To   Node
	Kind EdgeKind
	// Arg is the index of the operand, or of the predecessor block.
	Arg int32
	// At is where a Local or a Merge edge uses To, or None.
	At link.Value
	// Call is the call that an Enters edge goes into.
	Call *pointsto.Call
}

// An EdgeKind tells edges apart.
type EdgeKind uint8

// The kinds of edge.
const (
	Local  EdgeKind = iota
	Merge           // to what comes from one predecessor of the block that holds At
	Enters          // to what a callee leaves
	Jumps           // to any instance, whatever the calls that lead there
)

// Edges returns the data that a node is made from.
func (g *Graph) Edges(n Node) []Edge {
	node := g.nodes.At(n)
	if !node.built {
		spare := g.spareEdges.Get()
		edges := g.build((*spare)[:0], node.Key)
		node.edges, node.built = g.edgeLists.Clone(edges), true
		if cap(edges) > cap(*spare) {
			*spare = edges
		}
		g.spareEdges.Put(spare)
	}
	return node.edges
}

// build puts the edges of a node in an empty list, as do the functions that it calls.
func (g *Graph) build(edges []Edge, k Key) []Edge {
	switch k.Kind {
	case Shared:
		return g.everyStore(edges, k)
	case SharedSet:
		for _, loc := range g.locsOf(nil, g.sets[k.At], k.Path) {
			edges = append(edges, jump(g.shared(loc, noInstance)))
		}
		return g.bundled(edges)
	case SharedDeep, SharedRefs:
		return g.bundled(g.sharedDeep(edges, k))
	}
	in := g.Instances[k.In]
	switch f := in.Func; k.Kind {
	case Value:
		return g.operands(edges, in, k.At, k.Path)
	case Deep:
		return g.deep(edges, in, k.At, k.Via, k.Path)
	case Stored:
		if args := f.Instrs[k.At].Args; len(args) > 1 && !g.isRuledOut(in, k.At) && !g.omits(pointsto.Point{In: in, At: args[1]}, k.Path) {
			edges = append(edges, Edge{To: g.ValueOf(in, args[1], k.Path), At: k.At, Arg: 1})
		}
	case Returned:
		for _, v := range f.Marks {
			if ret := &f.Instrs[v]; ret.Op == ir.Return && int(k.At) < len(ret.Args) && !g.isRuledOut(in, v) {
				edges = append(edges, Edge{To: g.ValueOf(in, ret.Args[k.At], k.Path), At: v})
			}
		}
	case Control, Choice:
		return g.control(edges, in, k)
	default:
		return g.earlier(edges, in, k)
	}
	return edges
}

func (g *Graph) operands(edges []Edge, in *pointsto.Instance, v link.Value, path Path) []Edge {
	instr := &in.Func.Instrs[v]
	if instr.Type.Kind == ir.Interface && g.excludes(g.PointsTo(in, v), path) {
		return nil
	}
	operand := func(i int, path Path) {
		edges = append(edges, Edge{To: g.ValueOf(in, instr.Args[i], path), At: v, Arg: int32(i)})
	}
	switch instr.Op {
	case ir.Copy:
		for i := range instr.Args {
			operand(i, path)
		}
	case ir.Phi:
		for i, pred := range in.Func.Blocks[in.Func.BlockOf(v)].Preds {
			if !g.isRuledOut(in, in.Func.Last(pred)) {
				operand(i, path)
				edges[len(edges)-1].Kind = Merge
			}
		}
	case ir.Field:
		operand(0, g.Push(instr.Sel, path))
	case ir.FieldAt, link.Unbox:
		operand(0, path)
	case ir.Assert:
		// A handle, as reflection makes, stands for memory that may have been filled since.
		for _, c := range g.PointsTo(in, instr.Args[0]) {
			if o := g.Object(c); o.Kind == pointsto.Opaque && o.Type.Handle && len(g.Stores(c)) > 0 && !pointerLike(instr.Type) {
				edges = g.Read(edges, in, Loc{c, path}, v, link.None)
			}
		}
		if instr.Type.Kind != ir.Interface && instr.Type != link.Any {
			path = g.asserted(instr.Type, path)
		}
		operand(0, path)
	case ir.Box:
		if sel, rest := g.Pop(path); g.Selector(sel).Kind != link.Dynamic {
			if !pointerLike(instr.Of) {
				operand(0, path)
			}
		} else if instr.Of.MayBe(g.Selector(sel).Type) {
			operand(0, rest)
		}
	case ir.Concat, ir.Derive:
		if sel, _ := g.Pop(path); instr.Flags&link.Foreign != 0 && g.Selector(sel).Kind == link.Dynamic && g.Selector(sel).Type.Base().Own {
			return nil
		}
		return g.madeFrom(edges, pointsto.Point{In: in, At: v}, path)
	case ir.Load:
		return g.load(edges, in, v, path)
	case ir.Result:
		for _, call := range in.Calls(instr.Args[0]) {
			if path == 0 || instr.Type.Kind != ir.Interface || !g.excludes(g.Returns(call.Callee, int(instr.N)), path) && !returnsNil(call.Callee.Func, int(instr.N)) {
				edges = append(edges, enter(call, g.node(Key{Kind: Returned, In: call.Callee.ID, At: link.Value(instr.N), Path: path})))
			}
		}
	case ir.Recover:
		return g.panics(in, path)
	}
	return edges
}

func enter(call *pointsto.Call, to Node) Edge {
	return Edge{To: to, Kind: Enters, At: link.None, Call: call}
}

func jump(to Node) Edge { return Edge{To: to, Kind: Jumps, At: link.None} }

func (g *Graph) asserted(t *link.Type, path Path) Path {
	return g.Push(g.Sel(link.Selector{Kind: link.Dynamic, Type: t}), path)
}

// excludes reports whether a path starts with a type that none of an interface value's boxes has.
// The search would find that out at each box, having followed every message of a type switch there.
func (g *Graph) excludes(boxes []pointsto.Cell, path Path) bool {
	sel, _ := g.Pop(path)
	s := g.Selector(sel)
	return s.Kind == link.Dynamic && s.Type.Base().Flags&ir.Named != 0 && len(boxes) > 0 && !slices.ContainsFunc(boxes, func(c pointsto.Cell) bool {
		return g.Object(c).Kind != pointsto.Box || g.Object(c).Type.MayBe(s.Type)
	})
}

// returnsNil reports whether result k is always a constant: as an interface value, that has no parts.
func returnsNil(f *link.Func, k int) bool {
	return !slices.ContainsFunc(f.Marks, func(v link.Value) bool {
		ret := &f.Instrs[v]
		return ret.Op == ir.Return && k < len(ret.Args) && f.Instrs[ret.Args[k]].Op != ir.Const
	})
}

// pointerLike reports whether all the data of a value is in memory.
func pointerLike(t *link.Type) bool {
	return t.Kind == ir.Pointer || t.Kind == ir.Slice || t.Kind == ir.Map || t.Kind == ir.Chan || t.Kind == ir.Signature
}

// panics leads from a recover to the panics under the functions that defer it.
func (g *Graph) panics(in *pointsto.Instance, path Path) (edges []Edge) {
	seen := map[*pointsto.Instance]bool{}
	var visit func(*pointsto.Instance)
	visit = func(in *pointsto.Instance) {
		if !in.Panics || seen[in] {
			return
		}
		seen[in] = true
		for _, v := range in.Func.Marks {
			if instr := &in.Func.Instrs[v]; instr.Op == ir.Panic {
				edges = append(edges, jump(g.ValueOf(in, instr.Args[0], path)))
			} else if instr.Flags&(ir.Go|link.Callback) != ir.Go {
				for _, call := range in.Calls(v) {
					visit(call.Callee)
				}
			}
		}
	}
	for _, call := range in.Callers {
		visit(call.Caller)
	}
	return edges
}
