// Package pointsto finds a program's objects and its call graph.
//
// It is an inclusion-based analysis that ignores statement order. An
// [Instance] is a function in one calling context, and an [Object] is what
// one instruction of an instance allocates. A [Cell] is an object, or a field
// or element of a cell. Each value that can refer to memory has a set of cells:
//
//   - a pointer, slice, map or channel: the cells that it may point to;
//   - a func or an interface value: the closures or boxes that it may be;
//   - a struct or an array: the cells that it may have been copied from.
//
// A call goes only to what reaches its func or its receiver. Contexts are
// cloned by call site until a budget is spent, and then merged, which can add
// flows but never loses one. If the sets still outgrow the program, as a
// compiler's do, it starts again with no contexts and with objects pooled by type:
// in the dependencies that are to blame, or else everywhere.
package pointsto

import (
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A Graph is the solution for one program.
type Graph struct {
	*link.Linker
	// Instances is in the order of creation, which is the same in every run.
	Instances []*Instance
	// Roots holds the instances that run without a call.
	Roots []*Instance

	lent  map[[2]*Object]bool
	steps int
	blame
	sharing
	offers
	exposure
	storeIndex
	slabs
	pools    map[pool]Cell
	sets     roomy.Table[setID, set]
	uses     roomy.Table[useID, heldUse]
	others   roomy.Table[target, use]
	indexes  []cellIndex
	work     []setID
	calls    []*Call // by ID
	unbuilt  []*Instance
	cells    roomy.Table[Cell, cell]
	objects  roomy.Table[Cell, *Object]
	mixtures map[*Object]*mixture
	children roomy.Index[Cell]
	pointees map[pointeeKey]Cell
	holders  map[Cell][]Cell
	globals  map[string]Cell
	plain    map[*link.Type]Cell // boxes of values that refer to nothing
	byType   map[*link.Type]setID
	adopters []*link.Type
	standIns map[*link.Type]Cell
	// instancesOf lists the allocated types by name, which those of a generic type share.
	instancesOf map[string][]*link.Type
	panics      setID
	funcs       roomy.Table[int32, funcState] // by Func.ID
	contexts    roomy.Index[int32]            // of instances, from 1
	sites       roomy.Table[siteID, site]
	readings    roomy.Index[link.Value] // of the function that is being laid out
	closures    []Cell
	valued      map[*link.Func]bool
	started     map[*link.Package]bool
	// published holds the sets whose cells another goroutine, or the world outside, can reach.
	published []holding
	// spent counts the instructions that were cloned, less a share of those that were linked.
	spent map[*link.Package]*spending
}

// slabs hold what there is much of.
type slabs struct {
	cellLists    roomy.Slab[Cell]
	newObjects   roomy.Slab[Object]
	newInstances roomy.Slab[Instance]
	newCalls     roomy.Slab[Call]
	callLists    roomy.Slab[*Call]
	callSlots    roomy.Slab[[]*Call]
}

// Solve analyses every first-party function, called or not (S5).
func Solve(l *link.Linker) *Graph {
	var b, first blame
	for tries := 0; ; tries++ {
		g, done := solve(l, b)
		switch {
		case done:
			return g
		case b.all:
			panic(link.Failure{Err: tooLarge(first)})
		}
		if b = g.culprits(); tries == 0 {
			first = b
		}
	}
}

// solve gives up if the sets outgrow the program.
func solve(l *link.Linker, b blame) (g *Graph, done bool) {
	defer func() {
		if r := recover(); r != nil && r != any(overflow{}) {
			panic(r)
		}
	}()
	g = &Graph{
		Linker: l, blame: b, pools: map[pool]Cell{}, lent: map[[2]*Object]bool{}, valued: map[*link.Func]bool{},
		indexes: make([]cellIndex, 1), mixtures: map[*Object]*mixture{}, overlaps: map[*Object][][]Cell{},
		calls: make([]*Call, 1), pointees: map[pointeeKey]Cell{}, holders: map[Cell][]Cell{}, globals: map[string]Cell{}, plain: map[*link.Type]Cell{},
		byType: map[*link.Type]setID{}, standIns: map[*link.Type]Cell{}, instancesOf: map[string][]*link.Type{},
		started: map[*link.Package]bool{}, spent: map[*link.Package]*spending{},
	}
	g.sets.Grow(1)
	g.uses.Grow(1)
	g.others.Grow(1)
	g.cells.Grow(1)
	g.objects.Grow(1)
	g.object(Object{Kind: Opaque, Type: link.Any})
	g.panics = g.newSet()
	g.solveRoots()
	g.order()
	g.unwind()
	g.escape()
	g.uses, g.others = roomy.Table[useID, heldUse]{}, roomy.Table[target, use]{}
	g.contexts, g.work, g.indexes = roomy.Index[int32]{}, nil, nil
	return g, true
}

// PointsTo returns the cells of a value.
func (g *Graph) PointsTo(in *Instance, v link.Value) []Cell { return g.sets.At(in.set(v)).cells }

// Returns returns the cells of an instance's result k.
func (g *Graph) Returns(in *Instance, k int) []Cell {
	if k >= g.funcs.At(in.Func.ID).results {
		return nil
	}
	return g.sets.At(in.results + setID(k)).cells
}

// Targets returns the cells that a Store or a Clear may write.
func (g *Graph) Targets(in *Instance, v link.Value) []Cell {
	return g.PointsTo(in, targetsOf(in.Func, v))
}

// constrain adds the constraints of a new instance.
func (g *Graph) constrain(in *Instance) {
	for _, v := range g.funcs.At(in.Func.ID).constrained {
		switch instr := &in.Func.Instrs[v]; instr.Op {
		case ir.Apply:
			g.call(in, v)
		case ir.Store, ir.Clear:
			if g.named.Add(store{in.ID, v, in.set(targetsOf(in.Func, v))}); instr.Op == ir.Store {
				g.store(in, v)
			}
		case ir.Panic:
			g.flow(in.set(instr.Args[0]), g.panics)
		case ir.Return:
			for k, result := range instr.Args {
				g.flow(in.set(result), in.results+setID(k))
			}
		default:
			g.define(in, v, in.set(v))
		}
	}
}

func (g *Graph) define(in *Instance, v link.Value, to setID) {
	instr := &in.Func.Instrs[v]
	x := setID(0)
	if len(instr.Args) > 0 {
		x = in.set(instr.Args[0])
	}
	allocate := func(kind ObjectKind) Cell {
		c := g.pooled(in, kind, instr)
		if c == 0 {
			c = g.object(Object{Kind: kind, In: in, At: v, Type: instr.Type})
		} else if kind == Opaque && len(instr.Args) > 0 {
			g.addBirth(c, Point{in, v})
		}
		g.add(to, c)
		return c
	}
	switch instr.Op {
	case ir.Alloc:
		if allocate(Allocated); x != 0 && !in.Coarse() {
			g.appends = append(g.appends, Point{in, v})
		}
	case ir.Closure:
		g.closures, g.valued[instr.Callee] = append(g.closures, allocate(Closure)), true
	case ir.Box:
		g.box(in, v, to)
	case ir.Global:
		c := g.global(instr.Text)
		g.cells.At(c).holds = instr.Type.Elem.ID()
		g.add(to, c)
	case ir.Concat, ir.Derive, link.Source, link.Get:
		if (instr.Type.IsError() || instr.Type.Inert) && instr.Flags&link.Fill == 0 {
			g.add(to, Unknown)
		} else {
			allocate(Opaque)
		}
	case ir.Phi, ir.Copy:
		for _, arg := range instr.Args {
			g.flow(in.set(arg), to)
		}
		if instr.Flags&ir.Roomy != 0 {
			g.cuts = append(g.cuts, Point{in, v})
		}
	case ir.FieldAt:
		g.watch(x, use{op: selects, set: to, sel: g.SelectorOf(in, instr), typ: instr.Of.ID(), part: partOf(in.Func, instr).ID()})
	case ir.Field:
		at := g.newSet()
		g.watch(x, use{op: selects, set: at, sel: instr.Sel, typ: instr.Of.ID(), part: instr.Type.ID()})
		g.load(in, at, to, instr.Type)
	case ir.Load:
		if stored, ok := g.funcs.At(in.Func.ID).forwarded[v]; ok {
			g.flow(in.set(stored), to)
			to = g.newSet() // the cell still gets its content
		}
		g.load(in, x, to, instr.Type)
	case ir.Assert:
		g.watch(x, use{op: asserts, coarse: in.Coarse(), set: to, typ: instr.Type.ID()})
	case link.Unbox:
		g.watch(x, use{op: unboxes, set: to})
	case ir.Recover:
		g.flow(g.panics, to)
	case link.Adopt:
		g.flow(g.objectsOf(instr.Of), to)
		g.adopters = append(g.adopters, instr.Of)
	}
}

// partOf returns the type of what a FieldAt is the address of, if that is known.
func partOf(f *link.Func, instr *link.Instr) *link.Type {
	switch whole := f.Instrs[instr.Args[0]].Type; {
	case instr.Of != nil:
		return instr.Type.Elem
	case instr.Sel == link.Keys || instr.Type != link.Any:
		return nil
	case whole.Kind == ir.Pointer:
		return whole.Elem.Elem
	default:
		return whole.Elem
	}
}

func (g *Graph) load(in *Instance, addr, to setID, t *link.Type) {
	if t.Kind.Aggregate() || t == link.Any {
		g.flow(addr, to)
	}
	if !t.Kind.Aggregate() {
		g.watch(addr, use{op: loads, coarse: in.Coarse(), set: to, typ: t.ID()})
	}
}

func (g *Graph) store(in *Instance, v link.Value) {
	instr := &in.Func.Instrs[v]
	addr, value := in.set(instr.Args[0]), in.set(instr.Args[1])
	if instr.Flags&link.Fill != 0 {
		g.fill(in, v)
		addr = in.set(v)
	}
	if value == 0 {
		return
	}
	if t := instr.Type; t.Kind.Aggregate() || t == link.Any {
		g.watch(addr, use{op: copies, set: value})
	}
	if !instr.Type.Kind.Aggregate() {
		g.watch(addr, use{op: stores, set: value, typ: instr.Type.ID()})
	}
}

func (g *Graph) box(in *Instance, v link.Value, to setID) {
	instr := &in.Func.Instrs[v]
	value := in.set(instr.Args[0])
	if value != 0 {
		if c := g.pooled(in, Box, instr); c != 0 {
			g.flow(value, g.Object(c).value)
			g.add(to, c)
			return
		}
		g.add(to, g.object(Object{Kind: Box, In: in, At: v, Type: instr.Of, value: value}))
		return
	}
	if instr.Of.Flags&ir.Named == 0 && instr.Of.Kind != ir.Struct && instr.Of.Kind != ir.Pointer {
		return // it has no method, either
	}
	if g.plain[instr.Of] == 0 {
		g.plain[instr.Of] = g.object(Object{Kind: Box, Type: instr.Of})
	}
	if instr.Of.Own {
		g.addBirth(g.plain[instr.Of], Point{in, v})
	}
	g.add(to, g.plain[instr.Of])
}

func (g *Graph) global(name string) Cell {
	c := g.globals[name]
	if c == 0 {
		c = g.object(Object{Kind: Global, Type: link.Any})
		if g.globals[name] = c; name[0] != '@' {
			g.initialise(g.PackageOf(name))
		}
	}
	return c
}
