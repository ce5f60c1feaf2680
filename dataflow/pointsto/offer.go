package pointsto

import (
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A library leaves it to its user to hand its tools to its agent. So an interface
// value that comes from outside may be any that an uncalled constructor offers.

type offers struct {
	offered setID
	// offering holds the results that have been offered.
	offering map[setID]bool
}

// IsPublic reports whether another module can call a function, by name or as a value (S5).
func (g *Graph) IsPublic(f *link.Func) bool {
	return g.valued[f] || !f.Pkg.Main && !strings.Contains(f.Pkg.Path+"/", "/internal/") && token.IsExported(link.LastName(f.Name))
}

// HasCommand reports whether a first-party package is one.
func (g *Graph) HasCommand() bool {
	return slices.ContainsFunc(g.Own(), func(p *link.Package) bool { return p.Main })
}

// offer lets the calls of first-party interfaces on values from outside go to what is offered.
func (g *Graph) offer() {
	for id := range g.sites.Len() {
		s := g.sites.At(id)
		call := s.in.Func.Instrs[s.at].Call
		if s.open || call.Mode != ir.Invoke || !call.Recv.Own || s.in.Coarse() || !slices.ContainsFunc(s.opaque, g.isFromOutside) {
			continue
		}
		if s.open = true; g.offered == 0 {
			g.offered, g.offering = g.newSet(), map[setID]bool{}
		}
		g.watch(g.offered, use{op: offersTo, site: id})
	}
	anyPackage := !g.HasCommand()
	for i := 0; g.offered != 0 && i < len(g.Roots); i++ {
		for _, v := range g.Roots[i].Func.Marks {
			for _, call := range g.Roots[i].Calls(v) {
				if f := call.Callee.Func; call.Caller.Func.Wrapper && f.Own && !f.Closure && (g.IsPublic(f) || anyPackage && token.IsExported(link.LastName(f.Name))) {
					g.offerResult(call.Callee)
				}
			}
		}
	}
}

func (g *Graph) isFromOutside(c Cell) bool {
	o := g.Object(c)
	return c != Unknown && (o.In == nil || o.In.Func.Wrapper && len(o.In.Callers) == 0)
}

// offerResult offers what an instance returns first: an interface value, a list of them, or a value that may become one.
func (g *Graph) offerResult(in *Instance) {
	result := in.results
	if g.funcs.At(in.Func.ID).results == 0 || g.offering[result] {
		return
	}
	types := g.ResultsOf(in.Func) // decodes the body
	if len(types) == 0 {
		return
	}
	g.offering[result] = true
	switch t := types[0]; {
	case t.Kind == ir.Interface && t.Own:
		g.flow(result, g.offered)
	case (t.Kind == ir.Slice || t.Kind == ir.Map) && t.Elem.Kind == ir.Interface && t.Elem.Own:
		elements := g.newSet()
		g.watch(result, use{op: selects, set: elements, sel: link.Elem, part: t.Elem.ID()})
		g.load(in, elements, g.offered, t.Elem)
	case t.Base().Own:
		g.add(g.offered, g.object(Object{Kind: Box, Type: t, value: result}))
	}
}

// takeOffer dispatches a call on a box whose type implements its interface.
func (g *Graph) takeOffer(s *site, c Cell) {
	if box := g.Object(c); box.Kind == Box && g.Implements(box.Type, s.in.Func.Instrs[s.at].Call) {
		g.published = append(g.published, holding{box.value, box.Type})
		g.dispatch(s, c)
	}
}
