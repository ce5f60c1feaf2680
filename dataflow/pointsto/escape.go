package pointsto

import (
	"math"
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// order sets each instance's depth, by Tarjan's algorithm on the callers.
func (g *Graph) order() {
	index, low := make([]int32, len(g.Instances)), make([]int32, len(g.Instances))
	var stack []*Instance
	count := int32(0)
	var visit func(*Instance)
	visit = func(in *Instance) {
		count++
		index[in.ID], low[in.ID] = count, count
		top := len(stack)
		stack = append(stack, in)
		for _, call := range in.Callers {
			if index[call.Caller.ID] == 0 {
				visit(call.Caller)
			}
			low[in.ID] = min(low[in.ID], low[call.Caller.ID])
		}
		if low[in.ID] < index[in.ID] {
			return
		}
		cycle, depth, recursive := stack[top:], int32(0), false
		for _, member := range cycle {
			for _, call := range member.Callers {
				if low[call.Caller.ID] == math.MaxInt32 {
					depth = max(depth, call.Caller.Depth+1)
				} else {
					recursive = true
				}
			}
		}
		for _, member := range cycle {
			member.Depth, member.Recursive, low[member.ID] = depth, recursive, math.MaxInt32
		}
		stack = stack[:top]
	}
	for _, in := range g.Instances {
		if index[in.ID] == 0 {
			visit(in)
		}
	}
}

// Levels are stored plus this, so that 0 is an object that nothing reaches yet.
const (
	levelBias   = 2
	sharedLevel = 1
)

// A holding is the set of a value of some type.
type holding struct {
	set setID
	typ *link.Type
}

// escape sets each object's level. Levels are handed out in rising order, so
// the first that reaches an object is its least.
func (g *Graph) escape() {
	for c := Unknown; c < g.cells.Len(); c++ {
		if o := g.Object(c); o.In == nil || o.Type.Kind == ir.Chan {
			g.reach(o, sharedLevel, true)
		}
	}
	for _, h := range g.published {
		g.hold(h.set, sharedLevel, !h.typ.Kind.Aggregate())
	}
	g.hold(g.panics, sharedLevel, true)
	var byDepth [][]*Instance
	for _, in := range g.Instances {
		for int(in.Depth) >= len(byDepth) {
			byDepth = append(byDepth, nil)
		}
		byDepth[in.Depth] = append(byDepth[in.Depth], in)
	}
	for depth, instances := range byDepth {
		for _, in := range instances {
			for _, h := range g.funcs.At(in.Func.ID).holders {
				g.hold(in.setIn(h.slot), int32(depth)+levelBias, !h.copies)
			}
		}
	}
}

func (g *Graph) hold(id setID, level int32, themselves bool) {
	for _, c := range g.sets.At(id).cells {
		if o := g.Object(c); o.level == 0 {
			g.reach(o, level, themselves)
		}
	}
}

// reach notes that an object, or else a copy of it, can be reached at a level.
func (g *Graph) reach(o *Object, level int32, itself bool) {
	if itself && o.level == 0 {
		o.level = level
		for i := 0; o.overlaps && i < len(g.overlaps[o]); i++ {
			for _, c := range g.overlaps[o][i] {
				g.reach(g.Object(c), level, true)
			}
		}
	}
	if o.inner != 0 {
		return
	}
	o.inner = level
	if g.hold(o.value, level, !o.Type.Kind.Aggregate()); !o.points {
		return
	}
	for _, c := range o.cells {
		for _, held := range g.Content(c) {
			g.keep(g.Object(held))
			g.reach(g.Object(held), level, true)
		}
		g.hold(g.cells.At(c).origins, level, false)
	}
}

func (g *Graph) keep(o *Object) {
	if !o.held {
		o.held = true
		for _, c := range g.Boxed(o) {
			g.keep(g.Object(c))
		}
	}
}

// Passes reports whether an object that a callee writes can be one that its caller sees.
// One that no memory points to must be an argument or a result. Levels alone cannot tell that in a recursion.
func (g *Graph) Passes(call *Call, o *Object) bool {
	in := call.Caller
	if !o.SeenBy(in) {
		return false
	}
	if o.held || o.overlapped || o.Kind != Allocated || o.Shared() || o.Coarse {
		return true
	}
	is := func(c Cell) bool { return g.Object(c) == o }
	leads := func(v link.Value) bool {
		return slices.ContainsFunc(g.PointsTo(in, v), func(c Cell) bool { return is(c) || slices.ContainsFunc(g.Boxed(g.Object(c)), is) })
	}
	for v := call.At + 1; in.Func.Instrs[v].Op == ir.Result; v++ {
		if leads(v) {
			return true
		}
	}
	return slices.ContainsFunc(call.Instr().Args, leads)
}

// Shared reports whether a global, a goroutine, a channel or a library can
// reach the object, so that its stores have no order.
func (o *Object) Shared() bool { return o.level == sharedLevel }

// HoldsShared reports whether all that the object points to is shared.
func (o *Object) HoldsShared() bool { return o.inner == sharedLevel }

// SeenBy reports whether the object can outlast a call that the instance makes.
func (o *Object) SeenBy(in *Instance) bool { return in.Depth+levelBias >= o.level }

// Outlives reports whether the object can be there when the instance that makes it starts.
func (o *Object) Outlives() bool { return o.In.Recursive || o.level < o.In.Depth+levelBias }

// Single reports whether, to any instance that sees it, the object stands for
// one object at run time, so that a store to it overwrites.
func (o *Object) Single() bool {
	return o.single.Get(func() bool { return !o.Shared() && !o.In.Func.InLoop(o.At) && o.madeOnce(o.In) })
}

func (o *Object) madeOnce(in *Instance) bool {
	for !in.Recursive {
		var only *Call
		for _, call := range in.Callers {
			if !o.SeenBy(call.Caller) {
				continue
			}
			if only != nil || call.Caller.Func.InLoop(call.At) || call.Instr().Flags&ir.Repeats != 0 {
				return false
			}
			only = call
		}
		if only == nil {
			return true
		}
		in = only.Caller
	}
	return false
}
