package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sanitizers"
)

// A spreader carries a clearance from a value to those that it stands for: the
// values that it is a copy of, those from which it was derived for checking
// (G4), and, if a person was shown it, all that went into it whole (C2).
type spreader struct {
	*frame
	Clearance
	view
	facts  []fact
	budget *int
	// joins holds what texts are known to show where paths meet.
	joins map[flow.Node]joined
	// unheeded is set in a callee whose caller goes on after an error.
	unheeded bool
	// asText is set while a string is followed to the places that it is a copy of.
	asText bool
}

// spreadBudget bounds the values that one check covers.
const spreadBudget = 2000

func (fr *frame) spread(v link.Value, c Clearance, at link.Value, shown bool) []fact {
	budget := spreadBudget
	s := &spreader{frame: fr, Clearance: c, shown: shown, budget: &budget}
	s.cover(v, nil, at)
	return s.facts
}

func (s *spreader) with(c Clearance) *spreader {
	return &spreader{frame: s.frame, Clearance: c, view: s.view, budget: s.budget, joins: s.joins, unheeded: s.unheeded}
}

// confines reports whether the check is one on a path.
func (s *spreader) confines() bool {
	return s.Hazards&pathHazards != 0 && s.Hazards&model.IsArgument == 0
}

// cover adds the fact about a part of v, and those that follow from it.
func (s *spreader) cover(v link.Value, rest []step, at link.Value) {
	if *s.budget--; *s.budget < 0 || s.f.Instrs[v].Op == ir.Const || s.f.Instrs[v].Type.Inert {
		return
	}
	if at > v+1 && s.f.Fills(v) && s.isEdited(v, at) {
		return
	}
	if box := &s.f.Instrs[v]; box.Op == ir.Box && len(rest) == 0 && (s.printed || s.encoded) {
		if parts, all := s.visible(box.Of, sight{view: s.view}, at); !all {
			for _, part := range parts {
				s.cover(box.Args[0], part, at)
			}
			return
		}
	}
	if list := &s.f.Instrs[v]; list.Op == ir.Alloc && list.Type.Kind == ir.Slice && list.Type.Elem.Kind == ir.Interface && len(rest) == 0 && s.printed && len(s.elementsOf(v)) > 0 {
		s.contents(v, at) // a fact about the list would cover what an argument does not print
		return
	}
	defer func(asText, ifText bool) { s.asText, s.IfText = asText, ifText }(s.asText, s.IfText)
	s.IfText = s.IfText || len(rest) == 0 && (s.blank || s.shown) && s.mayBeNoText(v, at)
	s.asText = s.asText || len(rest) == 0 && s.f.Instrs[v].Type.Kind == ir.String
	s.facts = append(s.facts, fact{place: s.placeOf(v).below(rest...), Clearance: s.Clearance, at: at, view: s.view, asText: s.asText})
	if s.f.Instrs[v].Flags&link.PastHost != 0 { // this part is the URL that was checked
		s.facts[len(s.facts)-1].OfHost = false
	}
	s.readAgain(s.facts[len(s.facts)-1])
	if len(rest) == 0 && s.shown && s.grown(v, at) {
		return
	}
	if len(rest) == 0 && !s.f.Instrs[v].Type.Kind.Aggregate() && (s.shown || s.f.Instrs[v].Type.Kind == ir.Slice) {
		s.contents(v, at)
	}
	s.descend(v, rest, at)
}

func (s *spreader) descend(v link.Value, rest []step, at link.Value) {
	instr := &s.f.Instrs[v]
	if instr.Flags&link.HostName != 0 && len(rest) == 0 && instr.Op == ir.Field {
		s.host(instr.Args[0], nil, at)
	} else if instr.Flags&link.HostName != 0 && len(rest) == 0 {
		s.host(s.f.Instrs[instr.Args[0]].Args[0], []step{deref(v)}, v)
	}
	if len(rest) > 0 && rest[0].kind == derefs {
		s.behind(v, rest, at)
	}
	switch {
	case instr.Op == ir.Load:
		s.stored(instr.Args[0], rest, v, at)
		// What is behind a pointer in a local copy, as of a receiver, is behind the original's too.
		if p := s.placeOf(v); s.f.Instrs[p.root].Flags&ir.Local != 0 && lastDeref(p.steps) > 0 && p.steps[0].load != link.None {
			s.descend(p.steps[0].load, append(p.steps[1+p.steps[0].addressed:], rest...), at)
		}
	case instr.Op == ir.Field:
		s.descend(instr.Args[0], append([]step{s.selection(instr)}, rest...), at)
	case instr.Op == ir.Box && len(rest) == 0 && s.shown:
		s.contents(instr.Args[0], at)
		fallthrough
	case isProjection(instr) && instr.Op != ir.FieldAt && instr.Flags&ir.Partial == 0:
		s.descend(instr.Args[0], rest, at)
	case instr.Op == ir.Closure && len(rest) > 1:
		for _, store := range s.captures(v) {
			if s.f.Instrs[store.Args[0]].Sel == rest[1].sel {
				s.cover(store.Args[1], rest[2:], at)
			}
		}
	case instr.Op == ir.Phi && len(rest) == 0 && s.shown && s.grown(v, at):
	case instr.Op == ir.Phi && len(rest) == 0 && (s.inAnyCase(v, at) || s.ancestor(v, at)):
	case instr.Op == ir.Phi && (s.shown || s.confines()):
		s.everyOperand(v, rest, at)
	case instr.Op == ir.Result:
		if s.result(v, rest, at); len(rest) == 0 && s.confines() && !s.screens {
			s.resolved(v)
		}
	case len(rest) == 2 && rest[1].sel == link.Elem && rest[1].index == link.None && s.Hazards&(model.Climbs|model.IsParent) != 0 && !s.shown:
		s.facts = append(s.facts, s.everyPart(v, s.By.At)...)
	case s.shown && instr.Op == ir.Derive && instr.Type.Kind == ir.Pointer && at > v && !s.untouched(v, v+1, at): // it was edited first
	case proofOf(instr) == model.Parsed && s.OfHost && s.hostIsEdited(v, at):
	case len(rest) == 0 && (instr.Op == ir.Concat || instr.Op == ir.Derive):
		s.derived(v)
	}
}

// contents covers what was stored in the memory that v surely points to.
func (s *spreader) contents(v, at link.Value) {
	if t := s.f.Instrs[v].Type; t.Kind != ir.Interface && !t.Kind.Aggregate() && (t.Kind != ir.Slice || !s.mayBeCut(v)) {
		s.stored(v, nil, at, at)
	}
}

// behind covers what was stored in a part of the memory that v points to.
func (s *spreader) behind(v link.Value, rest []step, at link.Value) {
	switch t := s.f.Instrs[v].Type; {
	case t.Kind == ir.Slice && len(rest) == 2 && rest[1].sel == link.Elem && rest[1].index == link.None:
		s.contents(v, rest[0].at)
	case t.Kind == ir.Pointer && (s.shown || s.f.Instrs[v].Op == ir.Alloc): // such as a variable that a closure has checked
		s.stored(v, rest[1:], rest[0].at, at)
	}
}

// mayBeCut reports whether a slice may be only a part of an array that the program fills.
func (s *spreader) mayBeCut(v link.Value) bool {
	cells := s.g.PointsTo(s.in, v)
	if len(cells) != 1 || len(s.g.Children(cells[0])) == 0 {
		return false
	}
	makers, complete := s.g.Makers(s.g.ValueOf(s.in, v, 0), nil)
	return !complete || slices.ContainsFunc(makers, func(n flow.Node) bool { return s.g.Instr(n).Op == ir.Copy })
}

// stored covers the values that a read of addr, at a place, surely yields.
func (s *spreader) stored(addr link.Value, rest []step, read, at link.Value) {
	cells := s.g.PointsTo(s.in, addr)
	every := false
	if in := &s.f.Instrs[addr]; in.Op == ir.FieldAt && in.Sel == link.Elem && len(in.Args) == 1 {
		cells, addr, every = s.g.PointsTo(s.in, in.Args[0]), in.Args[0], true
	} else if !flow.Exact(s.f, addr) {
		return
	}
	path, beyond := s.pathOf(rest)
	if len(cells) != 1 || !s.g.IsOnly(s.f, addr, cells[0]) || every && len(rest) > 0 || slices.ContainsFunc(rest[:len(rest)-len(beyond)], func(st step) bool { return st.sel == link.Elem }) {
		return
	}
	locs := slices.DeleteFunc(s.g.Locs(nil, cells[0], path), func(loc flow.Loc) bool { return path != 0 && s.isAnyElement(loc.Cell, cells[0]) })
	if path == 0 {
		locs = s.g.Pointers(locs, cells[0])
	}
	// What was added beside other values is there only if all of them are read.
	_, sel := s.g.Parent(cells[0])
	all := path == 0 && (every || s.g.Selector(sel).Kind != link.Element)
	stores, overwritten := make([][]flow.Node, len(locs)), false
	for i, loc := range locs {
		var complete bool
		if stores[i], complete = s.g.LastStores(s.in, loc, read, s.f.Base(addr)); !all && !complete {
			stores[i] = nil
		}
		if s.shown && !complete && len(stores[i]) == 0 && len(locs) == 1 && len(beyond) == 0 && !every {
			s.held(loc, s.f.Base(addr), read)
		}
		overwritten = overwritten || i > 0 && path == 0 && len(stores[0]) > 0 &&
			(len(stores[i]) == 0 || s.g.Key(stores[i][0]).At != s.g.Key(stores[0][0]).At)
	}
	for i := range locs {
		for _, n := range stores[i] {
			// A store to the whole counts as such, unless a part has changed since.
			part := s.g.Key(n).Path
			if ofWhole := path == 0 && i > 0 && part != 0; i == 0 && !overwritten || i > 0 && (!ofWhole || overwritten) {
				s.cover(s.g.Instr(n).Args[1], append(s.stepsOf(part), beyond...), at)
			}
		}
	}
}

// isAnyElement reports whether a cell is reached from one around it by an unknown index.
func (s *spreader) isAnyElement(c, outer pointsto.Cell) bool {
	for c != outer {
		parent, sel := s.g.Parent(c)
		if c = parent; sel == link.Elem {
			return true
		}
	}
	return false
}

// everyOperand covers what each operand of a phi stands for.
func (s *spreader) everyOperand(phi link.Value, rest []step, at link.Value) {
	var facts []fact
	first := true
	for _, arg := range s.f.Instrs[phi].Args {
		if arg > phi {
			return
		} else if arg == phi {
			continue
		}
		way := s.with(s.Clearance)
		if !s.shown {
			way.Hazards &= pathHazards
		}
		if way.cover(arg, rest, at); !first {
			way.facts = s.meet(facts, way.facts)
		}
		facts, first = way.facts, false
	}
	s.facts = append(s.facts, facts...)
}

func (s *spreader) derived(v link.Value) {
	instr := &s.f.Instrs[v]
	s.asText = false
	proof := proofOf(instr)
	narrow := func(of *link.Instr, hazards model.Hazards, unless ...link.Value) {
		c := s.Clearance
		if c.Hazards &= hazards; c.Hazards != 0 && len(of.Args) > 0 {
			for _, other := range unless {
				c.Unless = union(c.Unless, s.unless(other, v))
			}
			inner := s.with(c)
			inner.cover(of.Args[0], nil, v)
			s.facts = append(s.facts, inner.facts...)
		}
	}
	switch {
	case s.shown && proof == model.Cleaned:
		narrow(instr, model.AllHazards&^syntaxHazards) // an element before ".." is not shown
	case s.shown && s.indented(instr) != link.None:
		s.cover(s.indented(instr), nil, v)
	case s.shown && (instr.Op == ir.Concat || instr.Flags&link.Whole != 0):
		s.pieces(v)
	case instr.Op == ir.Concat && len(instr.Args) == 1 && proof == 0:
		s.cover(instr.Args[0], nil, v)
	case (s.isTrimmed(instr) || proof == model.Folded && s.Hazards&model.ChoosesHost == 0) && (s.screens || s.proof() == model.Match):
		narrow(instr, pathHazards|model.Climbs) // white space and letters are no separators
	case s.Hazards&model.ChoosesProgram != 0 && s.origin(instr) != link.None:
		s.cover(s.origin(instr), nil, v)
	case isPlainConcat(instr) && s.byComparison() && s.Hazards&model.ChoosesProgram != 0:
		// The one unknown piece of a clean text is clean too.
		if unknown := slices.DeleteFunc(slices.Clone(instr.Args), func(arg link.Value) bool { return s.f.Instrs[arg].Op == ir.Const }); len(unknown) == 1 {
			s.cover(unknown[0], nil, v)
		}
	case s.confines() && s.rejoins(instr):
		narrow(&s.f.Instrs[instr.Args[2]], pathHazards)
	case proof == model.HostOf && len(instr.Args) > 0:
		s.host(instr.Args[0], nil, v)
	case proof == model.Parsed && s.blank:
		// Text in which a parser finds no host can still be one, or extend one.
	case proof == model.Parsed:
		narrow(instr, urlHazards)
	case proof == model.Relative && slices.ContainsFunc(s.shapes.Join(s.in, instr.With), sanitizers.IsTop):
		// Every absolute path lies below it.
	case proof == model.Relative:
		narrow(instr, pathHazards, instr.With...)
	case proof == model.Parent && s.Hazards&model.IsParent == 0:
		// The directory may be "..".
	case proof == model.Parent && len(instr.Args) > 0 && !s.IsCleaned(s.in, instr.Args[0]):
		narrow(instr, model.Escapes) // its last element may be ".."
	case proof == model.Cleaned && !s.OfAbs && !s.screens && s.g.IsPartOf(instr, model.Roots):
		s.OfAbs = true
		narrow(instr, pathHazards|model.Climbs)
		s.OfAbs = false
	case proof == model.Cleaned, proof == model.Parent, s.confines() && s.beforeSeparator(s.in, instr) != link.None:
		narrow(instr, pathHazards|model.Climbs)
	case s.confines() && isPlainConcat(instr):
		s.joinedAgain(v)
	case proof == model.Folded && s.inAnyCase(v, v):
	case proof == model.Folded && s.Hazards&model.ChoosesHost != 0:
		// Letter case means nothing in a host, but does anywhere else.
		inner := s.with(s.Clearance)
		inner.descend(instr.Args[0], nil, v)
		s.facts = append(s.facts, slices.DeleteFunc(inner.facts, func(f fact) bool { return f.Hazards&^urlHazards != 0 })...)
	case proof == model.Folded && s.confines():
		s.facts = append(s.facts, s.screen(instr.Args[0], v, s.Hazards&pathHazards)...) // it may be under a root that differs in letter case
	}
}

// proof returns that of the built-in check which a clearance comes from, if any.
func (c *Clearance) proof() model.Proof {
	if c.By.In == nil {
		return 0
	}
	return proofOf(&c.By.In.Func.Instrs[c.By.At])
}

// isTrimmed reports whether a value is its first operand, with or without white space at its ends.
func (fr *frame) isTrimmed(instr *link.Instr) bool {
	return isPlainConcat(instr) && len(instr.Args) == 2 && fr.f.Instrs[instr.Args[1]].Op == ir.Const && fr.f.Instrs[instr.Args[1]].Text == ""
}

// rejoins reports whether a Concat puts the directory and the last element of one path together again.
// That is how the links in the path of a new file are resolved.
func (s *spreader) rejoins(instr *link.Instr) bool {
	if instr.Op != ir.Concat || len(instr.Args) != 3 || s.f.Instrs[instr.Args[1]].Text != "/" {
		return false
	}
	base := &s.f.Instrs[instr.Args[2]]
	if proofOf(base) != model.Base || len(base.Args) != 1 {
		return false
	}
	dir := s.with(s.Clearance)
	dir.cover(instr.Args[0], nil, instr.Args[2])
	return slices.ContainsFunc(dir.facts, func(f fact) bool { return f.Hazards&model.Escapes != 0 && s.covers(&f, s.placeOf(base.Args[0])) })
}

const (
	syntaxHazards = model.StartsLine | model.SplitsWord | model.BreaksQuote | model.IsQuery
	urlHazards    = model.Hosts | model.AltersPath
	pathHazards   = model.Escapes | model.IsParent
)

func withoutLoads(steps []step) []step {
	steps = slices.Clone(steps)
	for i := range steps {
		steps[i].load = link.None
	}
	return steps
}
