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
	nodes []node
	// latest holds, by instance and instruction, the last of the first few nodes
	// there, and ids all other nodes.
	latest     [][]Node
	ids        map[Key]Node
	writers    map[writersKey]*writers
	refs       map[pointsto.Cell][]ref
	sets       [][]pointsto.Cell
	setIDs     map[uint64]link.Value
	alike      map[pointsto.Cell]pointsto.Cell
	firstWith  map[link.Value]pointsto.Cell
	partsAsked map[*link.Package]int
	wide       map[pointsto.Cell]bool
}

// New returns the value-flow graph of a solved program.
func New(solved *pointsto.Graph) *Graph {
	g := &Graph{
		Graph: solved, pathTable: newPathTable(), nodes: make([]node, 1, 1<<10), latest: make([][]Node, len(solved.Instances)),
		ids: map[Key]Node{}, writers: map[writersKey]*writers{}, refs: map[pointsto.Cell][]ref{}, setIDs: map[uint64]link.Value{},
		alike: map[pointsto.Cell]pointsto.Cell{}, firstWith: map[link.Value]pointsto.Cell{},
		wide: map[pointsto.Cell]bool{}, partsAsked: map[*link.Package]int{},
	}
	g.findEncoders()
	return g
}

// A Node is a piece of data. Node 0 is none.
type Node int32

type node struct {
	Key
	edges []Edge
	// sibling is the node that was made before it, at the same instruction.
	sibling Node
	built   bool
}

// A Key says what a node is.
type Key struct {
	Kind Kind
	// In is the instance's ID, which shared memory lacks.
	In int32
	// At is an instruction, a block or the index of a result, as Kind says.
	At   link.Value
	Path Path
	Cell pointsto.Cell
	// Via is, for memory, the pointer through which it is read, or None. For
	// Deep it is the place of the read.
	Via link.Value
}

// A Kind tells nodes apart.
type Kind uint8

// The kinds of node.
const (
	Value      Kind = iota // a part of the value At
	Deep                   // the value At, and all that it refers to, or what a path leads to through its pointers
	Stored                 // a part of what the Store At writes
	Returned               // a part of the instance's result At
	After                  // memory, just after the instruction At
	Join                   // memory, at the start of the block At
	Entry                  // memory, when the instance starts
	Exit                   // memory, when it returns
	Shared                 // memory, at any time, but for the stores of the instance In
	SharedSet              // the same, for each of the set of cells At
	SharedDeep             // shared memory, and all that it refers to
	SharedRefs             // only what it refers to
	Control                // whether the block At runs
	Choice                 // whether it runs, once the instance does
)

// IsMemory reports whether the node is one cell, at a place in an instance.
func (k Kind) IsMemory() bool { return k >= After && k <= Exit }

const noInstance = -1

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

// Key returns what a node is.
func (g *Graph) Key(n Node) Key { return g.nodes[n].Key }

// Instance returns the instance that a node is in, or nil for shared memory.
func (g *Graph) Instance(n Node) *pointsto.Instance {
	if k := &g.nodes[n].Key; k.Kind < Shared || k.Kind > SharedRefs {
		return g.Instances[k.In]
	}
	return nil
}

// IsCoarse reports whether a node is in code, or in memory, that was too large for calling contexts.
func (g *Graph) IsCoarse(n Node) bool {
	if in := g.Instance(n); in != nil {
		return in.Coarse
	}
	return g.Coarse() || g.nodes[n].Cell != 0 && g.Object(g.nodes[n].Cell).Coarse
}

// Instr returns the instruction that yields or stores a node, or nil.
func (g *Graph) Instr(n Node) *link.Instr {
	if k := &g.nodes[n].Key; k.Kind == Value || k.Kind == Stored {
		return &g.Instances[k.In].Func.Instrs[k.At]
	}
	return nil
}

func (g *Graph) node(k Key) Node {
	if k.Path = g.afford(k.Path); k.Path != 0 && (k.Kind == Value || k.Kind == Returned) && g.takesWhole(g.Instances[k.In]) {
		k.Path = 0
	}
	fresh := Node(len(g.nodes))
	g.nodes = roomy.For(g.nodes, 1)
	if k.Kind <= Stored || k.Kind == After {
		if g.latest[k.In] == nil {
			g.latest[k.In] = make([]Node, len(g.Instances[k.In].Func.Instrs))
		}
		latest, listed := &g.latest[k.In][k.At], 0
		for n := *latest; n != 0; n, listed = g.nodes[n].sibling, listed+1 {
			if g.nodes[n].Key == k {
				return n
			}
		}
		if listed < mostListed {
			g.nodes, *latest = append(g.nodes, node{Key: k, sibling: *latest}), fresh
			return fresh
		}
	}
	if n := g.ids[k]; n != 0 {
		return n
	}
	g.ids[k], g.nodes = fresh, append(g.nodes, node{Key: k})
	return fresh
}

// mostParts bounds how often parts of values are asked for in one package of a dependency.
const mostParts = 20_000

// takesWhole counts such a question, and reports whether it is one too many.
func (g *Graph) takesWhole(in *pointsto.Instance) bool {
	pkg := in.Func.Pkg
	if pkg == nil || pkg.Own || in.Func.IsGeneric() {
		return false
	}
	g.partsAsked[pkg]++
	return g.partsAsked[pkg] > mostParts
}

// mostListed is how many nodes of an instruction are quicker to scan than to hash.
const mostListed = 3

// ValueOf returns the node of a part of a value.
func (g *Graph) ValueOf(in *pointsto.Instance, v link.Value, path Path) Node {
	return g.node(Key{Kind: Value, In: in.ID, At: v, Path: path})
}

// DeepOf returns the node of a value and of all that it refers to at a place.
func (g *Graph) DeepOf(in *pointsto.Instance, v, at link.Value) Node { return g.deepOf(in, v, at, 0) }

func (g *Graph) deepOf(in *pointsto.Instance, v, at link.Value, path Path) Node {
	if kind := in.Func.Instrs[v].Type.Kind; kind == ir.Bool || kind == ir.Number || kind == ir.Char {
		path = 0
	}
	if len(g.PointsTo(in, v)) == 0 {
		return g.ValueOf(in, v, path)
	}
	return g.node(Key{Kind: Deep, In: in.ID, At: v, Via: at, Path: path})
}

// PutFor returns what is stored at a place, as far as it makes a node that is read back.
// The node keeps the place even where that does not matter.
func (g *Graph) PutFor(read Node, in *pointsto.Instance, v, at link.Value) Node {
	return g.node(Key{Kind: Deep, In: in.ID, At: v, Via: at, Path: g.restIn(g.Key(read).Path)})
}

// Edges returns the data that a node is made from.
func (g *Graph) Edges(n Node) []Edge {
	if !g.nodes[n].built {
		edges := g.build(g.nodes[n].Key)
		g.nodes[n].edges, g.nodes[n].built = edges, true
	}
	return g.nodes[n].edges
}

func (g *Graph) build(k Key) (edges []Edge) {
	switch k.Kind {
	case Shared:
		return g.everyStore(k)
	case SharedSet:
		for _, loc := range g.locsOf(g.sets[k.At], k.Path) {
			edges = append(edges, jump(g.shared(loc, noInstance)))
		}
		return edges
	case SharedDeep, SharedRefs:
		return g.sharedDeep(k)
	}
	in := g.Instances[k.In]
	switch f := in.Func; k.Kind {
	case Value:
		return g.operands(in, k.At, k.Path)
	case Deep:
		return g.deep(in, k.At, k.Via, k.Path)
	case Stored:
		if args := f.Instrs[k.At].Args; len(args) > 1 {
			edges = append(edges, Edge{To: g.ValueOf(in, args[1], k.Path), At: k.At, Arg: 1})
		}
	case Returned:
		for _, v := range f.Marks {
			if ret := &f.Instrs[v]; ret.Op == ir.Return && int(k.At) < len(ret.Args) {
				edges = append(edges, Edge{To: g.ValueOf(in, ret.Args[k.At], k.Path), At: v})
			}
		}
	case Control, Choice:
		return g.control(in, k)
	default:
		return g.earlier(in, k)
	}
	return edges
}

func (g *Graph) operands(in *pointsto.Instance, v link.Value, path Path) (edges []Edge) {
	instr := &in.Func.Instrs[v]
	operand := func(i int, path Path) {
		edges = append(edges, Edge{To: g.ValueOf(in, instr.Args[i], path), At: v, Arg: int32(i)})
	}
	switch instr.Op {
	case ir.Phi, ir.Copy:
		for i := range instr.Args {
			if operand(i, path); instr.Op == ir.Phi {
				edges[i].Kind = Merge
			}
		}
	case ir.Field:
		operand(0, g.Push(instr.Sel, path))
	case ir.FieldAt, link.Unbox:
		operand(0, path)
	case ir.Assert:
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
		return g.madeFrom(pointsto.Point{In: in, At: v}, path)
	case ir.Load:
		return g.load(in, v, path)
	case ir.Result:
		for _, call := range in.Calls(instr.Args[0]) {
			edges = append(edges, enter(call, g.node(Key{Kind: Returned, In: call.Callee.ID, At: link.Value(instr.N), Path: path})))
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

// pointerLike reports whether all the data of a value is in memory.
func pointerLike(t *link.Type) bool {
	return t.Kind == ir.Pointer || t.Kind == ir.Slice || t.Kind == ir.Map || t.Kind == ir.Chan || t.Kind == ir.Signature
}

// panics leads from a recover to the panics under the functions that defer it.
func (g *Graph) panics(in *pointsto.Instance, path Path) (edges []Edge) {
	seen := map[*pointsto.Instance]bool{}
	var visit func(*pointsto.Instance)
	visit = func(in *pointsto.Instance) {
		if seen[in] {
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

// IsEntry reports whether a node is what a caller supplies.
func (g *Graph) IsEntry(n Node) bool {
	switch k := g.Key(n); k.Kind {
	case Value:
		return g.Instr(n).Op == ir.Param
	case Entry:
		return g.fromCallers(k)
	default:
		return k.Kind == Control && k.At == 0
	}
}

// Leave returns the edges from an entry to what one call supplies for it.
func (g *Graph) Leave(n Node, call *pointsto.Call) (edges []Edge) {
	k, caller := g.Key(n), call.Caller
	switch k.Kind {
	case Value:
		arg := call.Arg(k.At)
		if k.At == 0 && call.Binds == pointsto.Unboxed {
			k.Path = g.asserted(call.Receiver, k.Path)
		}
		if arg != link.None {
			edges = append(edges, Edge{To: g.ValueOf(caller, arg, k.Path), At: call.At})
		}
	case Entry:
		if !g.Object(k.Cell).SeenBy(caller) {
			return nil
		}
		via := k.Via
		if via != link.None && call.Arg(via) != link.None && call.Instr().Flags&link.Callback == 0 {
			via = exactBase(caller.Func, call.Arg(via))
		} else {
			via = link.None
		}
		places := runs(call)
		for i := 0; call.Instr().Flags&ir.Deferred != 0 && i < len(caller.Func.Marks); i++ {
			if v := caller.Func.Marks[i]; v > call.At && g.MayPanic(caller, v) {
				places = append(places, v+1)
			}
		}
		for _, at := range places {
			if call.Instr().Flags&ir.Repeats != 0 && caller.Func.Instrs[at].Op != ir.End {
				at++ // it sees its own stores
			}
			edges = append(edges, Edge{To: g.memory(caller, Loc{k.Cell, k.Path}, at, via), At: call.At})
		}
	default:
		return g.callControl(call)
	}
	return edges
}

// runs returns the instructions at which a call happens.
func runs(call *pointsto.Call) (at []link.Value) {
	if f := call.Caller.Func; call.Instr().Flags&ir.Deferred != 0 {
		for _, v := range f.Marks {
			if f.Instrs[v].Op == ir.RunDefer && f.Instrs[v].Args[0] == call.At {
				at = append(at, v)
			}
		}
	}
	if at == nil {
		at = append(at, call.At)
	}
	return at
}

// Place returns where in its instance a node is made or read.
func (g *Graph) Place(n Node) link.Value {
	switch k := g.Key(n); k.Kind {
	case Value, Stored, After:
		return k.At
	case Deep:
		return k.Via
	case Join, Control, Choice:
		return g.Instances[k.In].Func.Start(int32(k.At))
	}
	return 0
}
