package pointsto

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// solveRoots starts from main and the initialisers, and then from the
// functions that are still uncalled, a few at a time: one that a later root
// calls must get that root's arguments, not clean ones.
func (g *Graph) solveRoots() {
	for _, p := range g.Own() {
		if g.initialise(p); p.Main && g.Func(p.Path+".main") != nil {
			g.start(g.Func(p.Path + ".main"))
		}
	}
	g.settle()
	r := g.newRoots()
	for done := siteID(0); ; {
		for r.next() {
			g.settle()
		}
		if g.expose(); len(g.work) > 0 { // later roots have made more
			g.settle()
			continue
		}
		if done == g.sites.Len() {
			if g.offer(); len(g.work)+len(g.unbuilt) > 0 {
				g.settle()
				continue
			}
			g.indexStores()
			if g.spill(); len(g.work) == 0 {
				return
			}
		}
		for end := g.sites.Len(); done < end; done++ {
			if s := g.sites.At(done); len(s.in.Calls(s.at)) == 0 && g.mayHaveCallee(s) {
				g.fallBack(s)
			}
		}
		g.settle()
	}
}

// mayHaveCallee reports whether a call that nothing reaches may run all the
// same. A func in a variable may be set from elsewhere; any other is nil.
func (g *Graph) mayHaveCallee(s *site) bool {
	instrs := s.in.Func.Instrs
	call, fn := &instrs[s.at], &instrs[instrs[s.at].Args[0]]
	if held := g.PointsTo(s.in, call.Args[0]); len(held) > 0 && !slices.ContainsFunc(held, func(c Cell) bool { return g.Object(c).Kind != Box || hasUnseenMethods(g.Object(c).Type.Base()) }) {
		return false // it follows an assertion that none of them passes
	}
	return call.Flags&link.Optional == 0 && (call.Call.Mode == ir.Invoke || fn.Op == ir.Load && instrs[fn.Args[0]].Op == ir.Global)
}

func hasUnseenMethods(t *link.Type) bool {
	return !t.Own && (t.Flags&ir.Named != 0 || t.Kind == ir.Struct || t == link.Any)
}

func (g *Graph) initialise(p *link.Package) {
	if p != nil && !g.started[p] {
		g.started[p] = true
		g.start(g.Func(p.Path + ".init"))
	}
}

func (g *Graph) start(f *link.Func) *Instance {
	g.Roots = append(g.Roots, g.newInstance(f, g.homeOf(f)))
	return g.Roots[len(g.Roots)-1]
}

func (g *Graph) settle() {
	for g.propagate(); ; g.propagate() {
		if g.adopt(); len(g.work) == 0 {
			return
		}
	}
}

// roots holds the first-party functions that have no instance yet.
type roots struct {
	*Graph
	// pending holds those that are declared. A literal starts only where it is made.
	pending, literals []*ir.Func
	reached           map[*ir.Func]bool
	rooted            map[*link.Func]*Instance
	// named and invoked count their mentions of functions and methods.
	named, invoked map[string]int
	// instances and closures say how far the graph's lists have been seen.
	instances, closures int
	// uncalled holds the func values that wait for their turn.
	uncalled []Cell
	// exposed counts the cells that there were when objects were last exposed.
	exposed Cell
}

func (g *Graph) newRoots() *roots {
	r := &roots{Graph: g, reached: map[*ir.Func]bool{}, rooted: map[*link.Func]*Instance{}, named: map[string]int{}, invoked: map[string]int{}}
	r.update()
	for _, p := range g.Own() {
		for _, fn := range p.Funcs {
			if r.reached[fn] {
				continue
			}
			if r.count(fn, 1); strings.Contains(fn.Name, "$") {
				r.literals = append(r.literals, fn)
			} else {
				r.pending = append(r.pending, fn)
			}
		}
	}
	return r
}

func (r *roots) count(fn *ir.Func, n int) {
	declared, _, _ := strings.Cut(fn.Name, "$")
	for _, name := range fn.Named {
		if name != declared {
			r.named[name] += n
		}
	}
	for _, name := range fn.Invoked {
		r.invoked[link.LastName(name)] += n
	}
}

func (r *roots) update() {
	for _, in := range r.Instances[r.instances:] {
		r.reached[in.Func.Decl] = true
	}
	r.instances = len(r.Instances)
	isReached := func(fn *ir.Func) bool {
		if r.reached[fn] {
			r.count(fn, -1)
		}
		return r.reached[fn]
	}
	r.pending, r.literals = slices.DeleteFunc(r.pending, isReached), slices.DeleteFunc(r.literals, isReached)
}

// next adds the roots that are least likely to be called, and reports whether there were any.
func (r *roots) next() bool {
	r.update()
	waiting := r.updateClosures()
	return r.start(func(fn *ir.Func) bool { return fn.Recv == 0 && r.named[fn.Name] == 0 && !waiting[fn] }) ||
		r.startClosures() ||
		r.exposeNew() ||
		r.start(func(fn *ir.Func) bool { return r.named[fn.Name]+r.invoked[link.LastName(fn.Name)] == 0 }) ||
		r.start(func(fn *ir.Func) bool { return r.named[fn.Name] == 0 }) ||
		r.start(func(fn *ir.Func) bool { return fn == r.pending[0] })
}

// exposeNew brings the exposed objects up to date for the methods that are
// about to be roots, if the program has grown by enough to pay for it.
func (r *roots) exposeNew() bool {
	if len(r.pending) == 0 || r.cells.Len() < r.exposed+r.exposed/8+1 {
		return false
	}
	r.exposed = r.cells.Len()
	r.expose()
	return true
}

func (r *roots) start(ready func(*ir.Func) bool) (started bool) {
	for _, fn := range r.pending {
		if ready(fn) {
			var types []*link.Type
			if receiver, _, _ := strings.CutLast(fn.Name, "."); fn.Recv != 0 && fn.Generic > 0 {
				types = r.instancesOf[receiver]
			}
			for _, t := range types {
				r.root(r.Func(fn.Name, t.Args...))
			}
			if len(types) == 0 {
				r.root(r.Func(fn.Name, slices.Repeat([]*link.Type{link.Any}, int(fn.Generic))...))
			}
			r.reached[fn], started = true, true
		}
	}
	return started
}

// updateClosures lists the first-party func values that nothing has called, and returns their functions.
func (r *roots) updateClosures() map[*ir.Func]bool {
	r.uncalled = slices.DeleteFunc(append(r.uncalled, r.Graph.closures[r.closures:]...), func(c Cell) bool {
		f := r.funcOf(c)
		return r.Object(c).called || f.Pkg == nil || !f.Pkg.Own || !f.Closure && r.reached[f.Decl]
	})
	r.closures = len(r.Graph.closures)
	waiting := map[*ir.Func]bool{}
	for _, c := range r.uncalled {
		waiting[r.funcOf(c).Decl] = true
	}
	return waiting
}

// startClosures calls the func values that only a library can call. Those that take
// a library's type go first, as a command's handler does: they may call the others.
func (r *roots) startClosures() bool {
	isHandler := func(c Cell) bool { return takesForeign(r.funcOf(c)) }
	count, onlyHandlers := len(r.uncalled), slices.ContainsFunc(r.uncalled, isHandler)
	r.uncalled = slices.DeleteFunc(r.uncalled, func(c Cell) bool {
		starts := !onlyHandlers || isHandler(c)
		if starts {
			r.add(r.root(r.funcOf(c)).set(0), c)
		}
		return starts
	})
	return count > 0
}

func (g *Graph) funcOf(closure Cell) *link.Func {
	object := g.Object(closure)
	return object.In.Func.Instrs[object.At].Callee
}

// takesForeign reports whether a function has a pointer to a library's type among its parameters.
func takesForeign(f *link.Func) bool {
	f.Build()
	return slices.ContainsFunc(f.Instrs[:f.Params], func(param link.Instr) bool {
		t := param.Type
		return t.Kind == ir.Pointer && t.Elem.Flags&ir.Named != 0 && !t.Elem.Own
	})
}

func (r *roots) root(f *link.Func) *Instance {
	if r.rooted[f] == nil {
		in := r.Graph.start(r.Root(f))
		r.rooted[f], r.published = in, append(r.published, holding{in.set(0), link.Any})
		for v, instr := range in.Func.Instrs {
			if instr.Op == link.Adopt {
				r.published = append(r.published, holding{in.set(link.Value(v)), f.Instrs[0].Type})
			}
		}
	}
	return r.rooted[f]
}
