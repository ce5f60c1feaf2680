// Package check works out what a program has proved about its data, and what
// a person has approved, at each place (G, C).
//
// A fact says that a place (a value, or a part of it, or memory that it points
// to as it was at some time) is free of some hazards. Facts come from the
// outcomes of branches and from calls that return. They are never killed: a
// fact holds wherever its origin dominates, and a store makes a new version of
// memory, to which it does not apply. A join keeps what all its predecessors
// agree on, and a call yields what all its callees' returns do (G3).
//
// A fact may depend on other data being clean, such as an allow-list. It then
// names that data, for the taint search to judge. One that comes from a screen,
// such as a search for separators, clears nothing, and only rates a flow.
package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
)

// A Checker holds the facts of the instances that have been asked about.
type Checker struct {
	g      *flow.Graph
	shapes *shape.Table
	frames []*frame
	// asks is set for the instances under which a person is asked, or a bypass read.
	asks        []bool
	stops       []bool
	waits       []bool
	ambient     []Clearance
	verdicts    map[*link.Func]map[link.Value][]link.Value
	tests       map[*link.Func]map[model.Proof][]link.Value
	pairs       map[[2]*Scope]*Scope
	lifted      map[liftKey]*Scope
	alike       map[alikeKey]*Scope
	inherits    map[inheritKey]Clearance
	made        map[madeKey]*Scope
	extents     map[*fact]extent
	fields      map[*link.Type][]field
	readings    map[readingKey]*reading
	filters     map[flow.Edge]model.Hazards
	callees     map[*pointsto.Instance][]*pointsto.Instance
	bases       map[readsKey][]flow.Node
	otherWays   map[wayKey]bool
	groups      map[group]model.Hazards
	rooted      map[flow.Node]bool
	cleanedEnds map[endKey]bool
	// anyAsks is set if some instance does, and bypassed if the program reads a bypass.
	anyAsks, bypassed bool

	changeLists roomy.Slab[change]
	newScopes   roomy.Slab[Scope]
	searches    roomy.Searches[int32] // of instances
	spareCells  [2][]pointsto.Cell    // for extentOf
}

// New returns the checker of a program.
func New(g *flow.Graph, shapes *shape.Table) *Checker {
	c := &Checker{
		g: g, shapes: shapes, frames: make([]*frame, len(g.Instances)),
		verdicts: map[*link.Func]map[link.Value][]link.Value{}, made: map[madeKey]*Scope{}, extents: map[*fact]extent{}, readings: map[readingKey]*reading{},
		pairs: map[[2]*Scope]*Scope{}, lifted: map[liftKey]*Scope{}, alike: map[alikeKey]*Scope{}, inherits: map[inheritKey]Clearance{},
		filters: map[flow.Edge]model.Hazards{}, tests: map[*link.Func]map[model.Proof][]link.Value{}, groups: map[group]model.Hazards{},
		callees: map[*pointsto.Instance][]*pointsto.Instance{}, bases: map[readsKey][]flow.Node{}, otherWays: map[wayKey]bool{}, rooted: map[flow.Node]bool{},
		cleanedEnds: map[endKey]bool{},
	}
	c.findStoppers()
	c.asks = c.markCallers(func(f *link.Func) bool {
		asks := false
		for _, v := range f.Marks {
			if check := &f.Instrs[v]; check.Op == link.Check && check.Guard >= link.Confirms {
				asks, c.bypassed = true, c.bypassed || check.Guard == link.Bypasses
			}
		}
		return asks
	})
	c.anyAsks = slices.Contains(c.asks, true)
	return c
}

// A fact clears hazards of a place, or of everything if the place has no root.
// One that clears nothing records the outcome of its root.
type fact struct {
	place
	Clearance
	outcome link.Outcome
	// at is when memory below the place was seen.
	at link.Value
	view
	// asText is set if the place was taken for a string. An interface value that holds none has parts which nobody saw.
	asText bool
}

// A Clearance is what checks have proved.
type Clearance struct {
	Hazards model.Hazards
	// Unless holds the data that must be clean for it to count.
	Unless []flow.Node
	// By is the Check or the comparison.
	By pointsto.Point
	// OfHost is set when it holds only as long as a URL keeps the host that was checked.
	OfHost bool
	// OfAbs is set when it holds only for a path that starts from the working directory.
	OfAbs bool
	// IfText is set when it holds only if an interface value has a string, which nobody has made sure of.
	IfText bool
	// blank is set when the empty string is known to pass.
	blank bool
	// screens is set in a fact that comes from a screen. A merge puts its hazards in Screened.
	screens  bool
	Screened model.Hazards
}

// merge adds what another check proves about the wanted hazards.
func (c *Clearance) merge(d Clearance, want model.Hazards) {
	if c.Screened |= d.Screened & want; d.screens {
		c.Screened |= d.Hazards & want
	} else if d.Hazards &= want; d.Hazards&^c.Hazards != 0 || d.Hazards == c.Hazards && (len(d.Unless) < len(c.Unless) || c.OfHost && !d.OfHost || c.OfAbs && !d.OfAbs || c.IfText && !d.IfText) {
		if c.Hazards&^d.Hazards != 0 {
			d.Unless = slices.Concat(c.Unless, d.Unless)
			d.limitLike(c)
		}
		c.Hazards, c.Unless, c.By, c.blank = c.Hazards|d.Hazards, d.Unless, d.By, c.blank || d.blank
		c.OfHost, c.OfAbs, c.IfText = d.OfHost, d.OfAbs, d.IfText
	}
}

// limitLike makes a clearance hold only as far as another does.
func (c *Clearance) limitLike(d *Clearance) {
	c.OfHost, c.OfAbs, c.IfText = c.OfHost || d.OfHost, c.OfAbs || d.OfAbs, c.IfText || d.IfText
}

// A Scope is the facts that hold at some place in an instance. The nil Scope has none.
type Scope struct {
	frame *frame
	facts []fact
	// also holds the facts of a second place, which the same run has passed.
	parent, also *Scope
	// from is where a scope starts to hold, or None for that of one edge.
	from link.Value
	// These sum up the clearing facts here and above.
	hazards  model.Hazards
	lowest   link.Value
	exported *Scope // the nearest with a fact that a caller can use
}

// A frame holds the scopes of one instance.
type frame struct {
	*Checker
	in *pointsto.Instance
	f  *link.Func
	// changes holds, by block, the scope at its start and those that start in it.
	changes [][]change
	// edges holds, by block, those on the ways to its two successors.
	edges  [][2]knownScope
	byRoot map[link.Value][]*Scope
	proofs []*summary
	ready  bool
	// These hold a bit for each length of the chains of callers.
	chainsKnown, chainsChecked uint8
	// depth counts the phis that a search is inside of, and phis all that it has met.
	// testedAt is the Load through which it came.
	depth, phis int
	testedAt    link.Value
}

type knownScope struct {
	*Scope
	known bool
}

type change struct {
	from  link.Value
	scope *Scope
}

func (c *Checker) frameOf(in *pointsto.Instance) *frame {
	if c.frames[in.ID] != nil {
		return c.frames[in.ID]
	}
	fr := &frame{Checker: c, in: in, f: in.Func, changes: make([][]change, len(in.Func.Blocks))}
	c.frames[in.ID] = fr
	marks := fr.f.Marks
	for b := range int32(len(fr.f.Blocks)) {
		scope := fr.enter(b)
		fr.changes[b] = c.changeLists.Append(nil, change{fr.f.Start(b), scope})
		for ; len(marks) > 0 && marks[0] < fr.f.Blocks[b].End; marks = marks[1:] {
			if facts := fr.byReturning(scope, marks[0]); len(facts) > 0 {
				scope = fr.commit(scope, facts, marks[0]+1)
				fr.changes[b] = append(fr.changes[b], change{scope.from, scope})
			}
		}
	}
	fr.ready = true
	return fr
}

func (fr *frame) at(v link.Value) (scope *Scope) {
	for _, c := range fr.changes[fr.f.BlockOf(v)] {
		if c.from <= v {
			scope = c.scope
		}
	}
	return scope
}

func (fr *frame) extend(parent *Scope, facts []fact) *Scope {
	if len(facts) == 0 {
		return parent
	}
	s := fr.newScopes.New()
	*s = Scope{frame: fr, facts: facts, parent: parent, from: link.None, lowest: link.Value(len(fr.f.Instrs))}
	if parent != nil {
		s.hazards, s.lowest, s.exported = parent.hazards, parent.lowest, parent.exported
	}
	for _, f := range facts {
		if f.Hazards != 0 {
			if s.hazards, s.lowest = s.hazards|f.Hazards, min(s.lowest, f.root); int(f.root) < fr.f.Params {
				s.exported = s
			}
		}
	}
	return s
}

// commit makes facts hold wherever a place dominates.
func (fr *frame) commit(parent *Scope, facts []fact, from link.Value) *Scope {
	s := fr.extend(parent, facts)
	if s == parent {
		return s
	}
	if s.from = from; fr.byRoot == nil {
		fr.byRoot = map[link.Value][]*Scope{}
	}
	for _, f := range facts {
		if list := fr.byRoot[f.root]; len(list) == 0 || list[len(list)-1] != s {
			fr.byRoot[f.root] = append(list, s)
		}
	}
	return s
}

// since returns the facts that a scope has beyond one above it.
func (s *Scope) since(above *Scope) (facts []fact) {
	for ; s != nil && s != above; s = s.parent {
		facts = append(facts, s.facts...)
	}
	return facts
}

// about calls visit with the facts of a scope that have one root.
func (s *Scope) about(root link.Value, visit func(*fact)) {
	each := func(s *Scope) {
		for i := range s.facts {
			if s.facts[i].root == root {
				visit(&s.facts[i])
			}
		}
	}
	for ; s != nil && s.from == link.None; s = s.parent {
		each(s)
		s.also.about(root, visit)
	}
	if s != nil {
		for _, other := range s.frame.byRoot[root] {
			if s.frame.f.Precedes(other.from, s.from) {
				each(other)
			}
		}
	}
}

// byReturning returns what holds because a call, or a check with no result, has returned.
func (fr *frame) byReturning(s *Scope, v link.Value) []fact {
	switch instr := &fr.f.Instrs[v]; {
	case instr.Op == link.Check && len(instr.Verdicts) == 0:
		return fr.passed(v, v)
	case instr.Op == ir.Apply && instr.Flags&(ir.Go|ir.Deferred|ir.Weak) == 0:
		facts, _ := fr.byCall(s, v, proofKey{})
		return facts
	}
	return nil
}
