package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
)

// These bound the joins that a condition is followed through: on one way, and in all.
const (
	deepestPhi = 6
	mostPhis   = 32
)

// These outcomes are assumed on the way to others, and never recorded.
const (
	isNotText = link.IsText + 1 + iota
	holdsNil  // a slice has no element but nil
	isEmpty   // it has none at all
	inField   // plus another outcome: the field Text of a struct has that
)

var opposite = map[link.Is]link.Is{link.IsTrue: link.IsFalse, link.IsFalse: link.IsTrue, link.IsNil: link.IsNotNil, link.IsNotNil: link.IsNil}

// assume returns the scope in which v is known to have an outcome, and false if it cannot.
func (fr *frame) assume(s *Scope, v link.Value, o link.Outcome) (*Scope, bool) {
	instr := &fr.f.Instrs[v]
	if known := s.outcomeOf(v); known.Is != 0 && o.Is < isNotText {
		return s, known == o || known.Is != opposite[o.Is] && known.Is != o.Is
	}
	if !mayBe(instr, o) || o == (link.Outcome{Is: link.IsText}) && fr.hasConstant(instr) {
		return s, false
	}
	switch {
	case instr.Op == ir.Not:
		return fr.assume(s, instr.Args[0], link.Outcome{Is: opposite[o.Is]})
	case instr.Op == ir.Compare && instr.Text == ir.Filled && o.Is == link.IsFalse:
		return fr.assume(s, instr.Args[0], link.Outcome{Is: isEmpty})
	case instr.Op == ir.Compare && instr.Text == ir.Filled && fr.f.Instrs[instr.Args[0]].Op == ir.Result:
		return s, true // that a look-up has found data is not meant as a check
	case instr.Flags&ir.OneWay != 0 && o.Is != link.IsTrue:
		return s, true
	case instr.Op == ir.Compare && instr.Flags&(ir.Equal|ir.Unequal) != 0:
		return fr.compare(s, v, (instr.Flags&ir.Equal != 0) == (o.Is == link.IsTrue))
	case instr.Op == ir.Has && o.Is == link.IsTrue:
		return fr.extend(s, fr.member(v, instr.Args[0], instr.Args[1])), true
	}
	checks := fr.checksOf(v)
	if o.Is >= isNotText {
		checks = nil
	} else if len(checks) > 0 || instr.Op == ir.Result || instr.Type.IsError() || instr.Op == ir.Param && instr.Type.Kind == ir.Bool {
		s = fr.extend(s, []fact{{root: v, outcome: o}})
	}
	for _, check := range checks {
		facts := fr.judge(s, check, v)
		if facts == nil && fr.f.Instrs[check].Guard != link.Proves && instr.Op == ir.Result {
			return s, true // a refusal clears nothing, whatever the function's own code has compared (G2)
		}
		s = fr.extend(s, facts)
	}
	switch instr.Op {
	case ir.Alloc:
		switch o.Is {
		case holdsNil:
			return fr.allNil(s, fr.elementsOf(v))
		case isEmpty:
			return s, !fr.hasElement(v)
		}
	case ir.Copy:
		switch only := fr.onlySource(instr); {
		case o.Is == link.IsNil && proofOf(instr) == model.Joined:
			return fr.allNil(s, instr.With)
		case o.Is == link.IsNil && proofOf(instr) == model.Ended && fr.hasEnded(s, v):
			return s, false
		case only != link.None && (o.Is != holdsNil && o.Is != isEmpty || instr.Flags&ir.Partial == 0):
			return fr.assume(s, only, o)
		}
	case ir.Field:
		return fr.inStruct(s, instr.Args[0], instr.Sel, o)
	case ir.Phi:
		return fr.eitherWay(fr.extend(s, fr.byEveryTurn(s, v, o)), v, o)
	case ir.Load:
		return fr.loaded(s, v, o)
	case ir.Result:
		if o.Is == isEmpty && !fr.collects(instr.Args[0]) {
			break
		}
		key := fr.outcomesOf(s, instr.Args[0])
		if int(instr.N) < len(key) {
			key[instr.N] = o
		}
		facts, possible := fr.byCall(s, instr.Args[0], key)
		return fr.extend(s, facts), possible
	case ir.Param:
		if o.Is == link.IsTrue {
			return fr.extend(s, fr.byCallers(v)), true
		}
	}
	return s, true
}

// onlySource returns the value that a Copy repeats, but for the sources that a model adds to it.
func (fr *frame) onlySource(instr *link.Instr) link.Value {
	only := link.None
	for _, arg := range instr.Args {
		if op := fr.f.Instrs[arg].Op; op != link.Source && op != link.Get {
			if only != link.None {
				return link.None
			}
			only = arg
		}
	}
	return only
}

func (s *Scope) outcomeOf(v link.Value) (o link.Outcome) {
	s.about(v, func(f *fact) {
		if f.Hazards == 0 {
			o = f.outcome
		}
	})
	return o
}

// mayBe reports whether the instruction alone allows the outcome.
func mayBe(instr *link.Instr, o link.Outcome) bool {
	switch {
	case o.Is == inField+link.IsTrue:
		return instr.Op != ir.Const
	case o.Is >= isNotText:
		return instr.Op != ir.Const || instr.Flags&ir.Zero != 0 || outcomeOf(instr) != link.Outcome{Is: link.IsText, Text: o.Text}
	case instr.Op == ir.Const && instr.Flags&ir.Zero == 0:
		return outcomeOf(instr) == o || o.Is == link.IsNotNil && instr.Flags&ir.Nil == 0
	case instr.Op == ir.Box || instr.Op == ir.Alloc || instr.Op == ir.Closure || instr.Flags&link.NonNil != 0:
		return o.Is != link.IsNil
	}
	return true
}

// hasConstant reports whether a text is built around a constant, and so is never empty.
func (fr *frame) hasConstant(text *link.Instr) bool {
	if !isPlainConcat(text) {
		return text.Op == ir.Const && text.Text != ""
	}
	_, _, isList := shape.Joined(fr.f, text)
	return !isList && (fr.hasConstant(&fr.f.Instrs[text.Args[0]]) || slices.ContainsFunc(text.Args, func(v link.Value) bool {
		return fr.f.Instrs[v].Op == ir.Const && fr.f.Instrs[v].Text != ""
	}))
}

// outcomeOf returns the outcome of being equal to a constant.
func outcomeOf(c *link.Instr) link.Outcome {
	switch {
	case c.Flags&ir.Nil != 0:
		return link.Outcome{Is: link.IsNil}
	case c.Type.Kind == ir.Bool && c.Text == "true":
		return link.Outcome{Is: link.IsTrue}
	case c.Type.Kind == ir.Bool:
		return link.Outcome{Is: link.IsFalse}
	}
	return link.Outcome{Is: link.IsText, Text: c.Text}
}

func (fr *frame) compare(s *Scope, v link.Value, equal bool) (*Scope, bool) {
	x, y := fr.f.Instrs[v].Args[0], fr.f.Instrs[v].Args[1]
	if fr.f.Instrs[x].Op == ir.Const {
		x, y = y, x
	}
	by := pointsto.Point{In: fr.in, At: v}
	if c := &fr.f.Instrs[y]; c.Op == ir.Const && c.Flags&ir.Zero == 0 {
		switch o := outcomeOf(c); {
		case o.Is != link.IsText && equal:
			return fr.assume(s, x, o)
		case o.Is != link.IsText:
			return fr.assume(s, x, link.Outcome{Is: opposite[o.Is]})
		case equal:
			same := Clearance{Hazards: model.AllHazards &^ model.NeedsPerson, By: by, blank: c.Text == ""}
			return fr.assume(fr.extend(s, fr.spread(x, same, v, false)), x, o)
		case c.Text == ".." && fr.isRelative(s, x, v):
			return fr.extend(s, fr.spread(x, Clearance{Hazards: model.IsParent, By: by}, v, false)), true
		case c.Text == ".." && fr.isPart(x):
			return fr.extend(s, append(fr.lacks(s, x, v), fr.screen(x, v, model.Climbs)...)), true
		case (c.Text == "." || c.Text == "..") && !fr.isEntry(x):
			return fr.extend(s, fr.lacks(s, x, v)), true
		case fr.isEntry(x), fr.f.Instrs[x].Op == ir.Result && c.Type.Kind == ir.Number:
			return fr.assume(s, x, link.Outcome{Is: isNotText, Text: c.Text})
		}
		return s, true
	}
	if t := fr.f.Instrs[x].Type; equal && t.Kind != ir.Pointer && t.Kind != ir.Bool && t.Kind != ir.Char && !t.IsError() {
		s = fr.extend(s, slices.Concat(fr.equal(by, x, fr.unless(y, v)), fr.equal(by, y, fr.unless(x, v)), fr.asClean(s, x, y, v), fr.asClean(s, y, x, v)))
	}
	return s, true
}

// equal returns the facts of v being one of some clean values (G4).
func (fr *frame) equal(by pointsto.Point, v link.Value, unless []flow.Node) []fact {
	if op := fr.f.Instrs[v].Op; op == ir.Const {
		return nil
	}
	return fr.spread(v, Clearance{Hazards: model.AllHazards &^ model.NeedsPerson, Unless: unless, By: by}, by.At, false)
}

// asClean returns the facts of x being equal, at a place, to what may be a sanitizer's result, or a checked string.
func (fr *frame) asClean(s *Scope, x, other, at link.Value) []fact {
	var c Clearance
	switch instr, by := &fr.f.Instrs[other], (pointsto.Point{In: fr.in, At: other}); {
	case instr.Op == ir.Derive && instr.Note != nil && instr.Origin == (model.Origin{}):
		c = Clearance{Hazards: fr.Cleans(by) &^ model.NeedsPerson, By: by}
	case instr.Type.Kind == ir.String && s != nil && s.hazards != 0:
		c = s.Clears(fr.g.ValueOf(fr.in, other, 0), model.AllHazards&^model.NeedsPerson)
	}
	if c.Hazards == 0 {
		return nil
	}
	return fr.spread(x, c, at, false)
}

// unless returns the data that must be clean for v to be.
func (fr *frame) unless(v, at link.Value) []flow.Node {
	if fr.f.Instrs[v].Op == ir.Const {
		return nil
	}
	return []flow.Node{fr.g.DeepOf(fr.in, v, at)}
}

// member returns the facts of a key being in a map.
func (fr *frame) member(at, m, key link.Value) []fact {
	var keys []flow.Node
	for _, c := range fr.g.PointsTo(fr.in, m) {
		for _, loc := range fr.g.Locs(nil, c, fr.g.Push(link.Keys, 0)) {
			for _, e := range fr.g.Read(nil, fr.in, loc, at, m) {
				keys = append(keys, e.To)
			}
		}
	}
	return fr.equal(pointsto.Point{In: fr.in, At: at}, key, keys)
}

func (fr *frame) loaded(s *Scope, v link.Value, o link.Outcome) (*Scope, bool) {
	addr := &fr.f.Instrs[fr.f.Instrs[v].Args[0]]
	if addr.Op == ir.Global && o.Is == link.IsNil && fr.f.Instrs[v].Type.IsError() && fr.isSentinel(fr.f.Instrs[v].Args[0]) {
		return s, false
	}
	if fr.isEntry(v) {
		// A key that is missing gives the zero value.
		zero := o.Text == "" || o.Text == "0" && fr.f.Instrs[v].Type.Kind != ir.String
		if o.Is == link.IsTrue || o.Is == inField+link.IsTrue || o.Is == link.IsNotNil || o.Is == link.IsText && !zero || o.Is == isNotText && zero {
			s = fr.extend(s, fr.member(v, addr.Args[0], addr.Args[1]))
		}
		return s, true
	}
	if o.Is == holdsNil || o.Is == isEmpty {
		return s, true
	} else if o.Is > inField {
		return fr.fieldLoaded(s, v, o)
	}
	if stored := fr.storedIn(v, o); stored != link.None {
		outer := fr.testedAt
		fr.testedAt = v
		defer func() { fr.testedAt = outer }()
		return fr.assume(s, stored, o)
	}
	if o.Is == link.IsTrue {
		s = fr.extend(s, fr.byCopies(v))
	}
	return fr.fieldLoaded(fr.extend(s, fr.byLiterals(v, o)), v, o)
}

// isEntry reports whether v is read from a map, under a key that is not constant.
func (fr *frame) isEntry(v link.Value) bool {
	if fr.f.Instrs[v].Op != ir.Load {
		return false
	}
	addr := &fr.f.Instrs[fr.f.Instrs[v].Args[0]]
	return addr.Op == ir.FieldAt && addr.Sel == link.Elem && len(addr.Args) > 1 && fr.f.Instrs[addr.Args[0]].Type.Kind == ir.Map
}

// storedIn returns the value that a Load surely reads back if it has an outcome, or None.
func (fr *frame) storedIn(load link.Value, o link.Outcome) link.Value {
	addr := fr.f.Instrs[load].Args[0]
	cells := fr.g.PointsTo(fr.in, addr)
	if len(cells) != 1 {
		return link.None
	}
	last := fr.g.LastStores
	// A deferred call that only wraps an error cannot be what made it nil.
	if o.Is == link.IsNil && !slices.ContainsFunc(fr.g.Stores(cells[0]), func(p pointsto.Point) bool {
		args := p.In.Func.Instrs[p.At].Args
		return p.In != fr.in && (len(args) < 2 || mayBe(&p.In.Func.Instrs[args[1]], o))
	}) && fr.g.Object(cells[0]).In == fr.in && fr.g.Object(cells[0]).At == addr {
		last = fr.g.LastOwnStores
	}
	stores, complete := last(fr.in, flow.Loc{Cell: cells[0]}, load, fr.f.Base(addr))
	if !complete || fr.g.Key(stores[0]).Path != 0 {
		return link.None
	}
	return fr.g.Instr(stores[0]).Args[1]
}

// eitherWay assumes an outcome of each operand of a phi in turn.
func (fr *frame) eitherWay(s *Scope, phi link.Value, o link.Outcome) (*Scope, bool) {
	b := fr.f.BlockOf(phi)
	if fr.depth == 0 {
		fr.phis = 0
	}
	if fr.phis++; fr.depth == deepestPhi || fr.phis > mostPhis {
		return s, true
	}
	fr.depth++
	defer func() { fr.depth-- }()
	var facts []fact
	possible, above := false, fr.at(fr.f.Last(fr.f.Idom(b)))
	for i, pred := range fr.f.Blocks[b].Preds {
		arg := fr.f.Instrs[phi].Args[i]
		if arg == phi || !mayBe(&fr.f.Instrs[arg], o) {
			continue
		}
		if fr.changes[pred] == nil || pred == b {
			return s, true
		}
		way, ok := fr.assume(fr.edge(pred, b), arg, o)
		if !ok {
			continue
		}
		since := way.since(above)
		if pred > b { // values of the loop's body are others by now
			since = slices.DeleteFunc(since, func(f fact) bool { return f.root >= fr.f.Start(b) })
		}
		if possible {
			since = fr.meet(facts, since)
		}
		if facts, possible = since, true; len(facts) == 0 {
			break
		}
	}
	return fr.extend(s, facts), possible
}

func (fr *frame) checksOf(v link.Value) []link.Value { return fr.checksIn(fr.f, v) }

// checksIn returns the checks of which v is a verdict.
func (c *Checker) checksIn(f *link.Func, v link.Value) []link.Value {
	index, ok := c.verdicts[f]
	if !ok {
		for _, mark := range f.Marks {
			if instr := &f.Instrs[mark]; instr.Op == link.Check {
				for _, verdict := range instr.Verdicts {
					if index == nil {
						index = map[link.Value][]link.Value{}
					}
					index[verdict.Value] = append(index[verdict.Value], mark)
				}
			}
		}
		c.verdicts[f] = index
	}
	return index[v]
}
