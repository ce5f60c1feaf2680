package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// ClearsMemory returns what the scope proves about a location as it is at a
// place, where it is reached through one of some values.
func (s *Scope) ClearsMemory(loc flow.Loc, at link.Value, through Handover, want model.Hazards) Clearance {
	c := s.Everything(want)
	for ; s != nil && s.hazards&want != 0; s = s.parent {
		if s.also != nil {
			c.merge(s.also.ClearsMemory(loc, at, through, want), want)
		}
		for i := range s.facts {
			if f := &s.facts[i]; f.Hazards&want != 0 && f.root != link.None && s.frame.coversMemory(f, loc, at, through) {
				c.merge(f.Clearance, want)
			}
		}
	}
	return c
}

// coversMemory matches a fact by cells. Two objects may share a cell, so the
// fact must be about a single object, or about one that is being handed on.
func (fr *frame) coversMemory(f *fact, loc flow.Loc, at link.Value, through Handover) bool {
	last := lastDeref(f.steps)
	if last < 0 && (f.byComparison() || !fr.f.Instrs[f.root].Type.Refers()) {
		return false
	}
	if _, sel := fr.g.Parent(loc.Cell); f.byComparison() && loc.Path == 0 && !fr.g.Hidden(loc.Cell) && !fr.g.Overlap(sel, f.steps[len(f.steps)-1].sel) && f.steps[len(f.steps)-1].kind == selects {
		return false // a quick test: what is compared has no parts
	}
	specific := slices.IndexFunc(f.steps, func(s step) bool { return s.index != link.None })
	handed, object := fr.handing(nil, through.Values, f, specific), fr.g.Object(loc.Cell)
	single := specific < 0 && (object.Kind == pointsto.Global || object.Single())
	if len(handed) == 0 && !single {
		return false
	}
	where, known := fr.extents[f]
	if !known {
		where = fr.extentOf(f.place)
		fr.extents[f] = where
	}
	if single = single && len(where.cells) == 1; len(handed) == 0 && !single {
		return false
	}
	seen := f.at
	// A struct value stands for the memory that it was copied from, if nothing writes that.
	found := !where.pointed && (last >= 0 || object.Kind == pointsto.Opaque && len(fr.g.Stores(loc.Cell)) == 0) && fr.encloses(where, loc)
	if found && f.asText && fr.isBehindPointer(where, loc.Cell) {
		return false
	} else if found && last >= 0 {
		seen = f.steps[last].at
	} else if !found && !f.asText && !f.isOfText() {
		found, single = fr.leadsTo(where, loc), single && (where.pointed || len(fr.g.Content(where.cells[0])) <= 1)
	}
	if !found || !fr.g.Unchanged(fr.in, loc, seen, at) {
		return false
	}
	return single && len(fr.sharedOn(loc.Cell, nil)) == 0 && !fr.isOneOfSeveral(f.place, where.cells[0]) ||
		slices.ContainsFunc(handed, func(v link.Value) bool {
			return !fr.isRepointed(f.place, fr.placeOf(v).below(), at) && !fr.mayStray(f.place, v, loc.Cell, through.call) && !fr.takesOtherWay(through.call, v, loc.Cell)
		})
}

// leadsTo reports whether a location can be reached from an extent.
func (fr *frame) leadsTo(from extent, loc flow.Loc) (found bool) {
	t := link.Any
	if !from.pointed {
		t = aggregate
	}
	fr.g.Reach(from.cells, t, func(c pointsto.Cell) bool {
		found = found || fr.encloses(extent{cells: []pointsto.Cell{c}}, loc)
		return !found
	})
	return found
}

func (c *Clearance) byComparison() bool {
	return c.By.In != nil && c.By.In.Func.Instrs[c.By.At].Op != link.Check
}

// isOfText reports whether a check saw nothing that points to memory, though its place may be an interface value.
func (c *Clearance) isOfText() bool {
	if c.By.In == nil || c.byComparison() {
		return c.By.In != nil
	}
	instrs := c.By.In.Func.Instrs
	return instrs[c.By.At].Guard < link.Confirms && !c.OfHost && !slices.ContainsFunc(instrs[c.By.At].Args, func(v link.Value) bool { return instrs[v].Type.Kind != ir.String })
}

// An extent is where a place is in memory or, if pointed, what it points to.
type extent struct {
	cells []pointsto.Cell // sorted
	// path leads from each cell to a part that has no cell of its own.
	path    flow.Path
	pointed bool
}

func (fr *frame) extentOf(p place) extent {
	spare := &fr.spareCells
	cells, pointed := append(spare[0][:0], fr.g.PointsTo(fr.in, p.root)...), !fr.f.Instrs[p.root].Type.Kind.Aggregate()
	next, path := spare[1], flow.Path(0)
	slices.Sort(cells)
	for i, s := range p.steps {
		switch next = next[:0]; {
		case s.kind == derefs && s.load != link.None && s.addressed == 0:
			next = append(next, fr.g.PointsTo(fr.in, fr.f.Instrs[s.load].Args[0])...)
		case s.kind == derefs && pointed:
			next = fr.unboxed(next, cells)
		case s.kind == derefs:
			for _, c := range cells {
				next = fr.unboxed(next, fr.g.Content(c))
			}
		case s.kind == selects:
			next = fr.selected(next, cells, s.sel)
		default:
			continue
		}
		if pointed = false; s.kind == selects && len(next) == 0 {
			if below, rest := fr.pathOf(p.steps[i:]); len(rest) == 0 {
				path = below
				break
			}
		}
		slices.Sort(next)
		cells, next = slices.Compact(next), cells
	}
	spare[0], spare[1] = cells, next
	return extent{slices.Clone(cells), path, pointed}
}

// selected appends the parts of some cells that a selector picks.
func (c *Checker) selected(parts, cells []pointsto.Cell, sel link.Sel) []pointsto.Cell {
	for _, whole := range cells {
		if sel == link.Elem {
			parts = slices.AppendSeq(parts, c.g.Selected(whole, sel))
		} else if part := c.g.Child(whole, sel); part != 0 {
			parts = append(parts, part)
		}
	}
	return parts
}

// unboxed appends some cells, but for a box what its pointer points to: a place has no step for an assertion.
func (fr *frame) unboxed(inner, cells []pointsto.Cell) []pointsto.Cell {
	for _, c := range cells {
		if object := fr.g.Object(c); object.Kind == pointsto.Box {
			inner = append(inner, fr.g.Boxed(object)...)
		} else {
			inner = append(inner, c)
		}
	}
	return inner
}

// encloses reports whether a location is one of an extent's, or a part of one.
func (fr *frame) encloses(outer extent, loc flow.Loc) bool {
	has := func(c pointsto.Cell) bool {
		_, found := slices.BinarySearch(outer.cells, c)
		return found
	}
	if outer.path != 0 {
		return outer.path == loc.Path && has(loc.Cell)
	}
	for c := loc.Cell; c != 0; {
		parent, sel := fr.g.Parent(c)
		// A command's display shows what its sinks hold.
		if shown := fr.g.Selector(sel).Shown; has(c) || shown != 0 && has(fr.g.Child(parent, shown)) {
			return true
		}
		c = parent
	}
	return false
}

// isBehindPointer reports whether a cell that an extent encloses is what a decoder has made some part of it point to.
func (fr *frame) isBehindPointer(outer extent, c pointsto.Cell) bool {
	for c != 0 && !slices.Contains(outer.cells, c) {
		var sel link.Sel
		if c, sel = fr.g.Parent(c); fr.g.Selector(sel).Kind == link.Pointee {
			return true
		}
	}
	return false
}
