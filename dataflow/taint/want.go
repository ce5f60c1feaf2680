package taint

import (
	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sinks"
)

// A want is what a search asks of the data that it has come to.
type want struct {
	hazards model.Hazards
	// excused holds the hazards that the user has accepted on the way (E1).
	excused model.Hazards
	flags   wantFlags
	// edits holds those between the data and its sink.
	edits check.Edits
	// rule is 0 for a general want, which is asked on behalf of any rule.
	rule    sinks.Rule
	program shapes.Program // of an argument
	before  shape.Prefix   // the words before a slice of arguments
}

type wantFlags uint32

const (
	// loose is set once the data may have been cut, so that what stood before it no longer counts.
	loose      wantFlags = 1 << iota
	rewritten            // ... or has only been decoded, or had a part replaced, so that a screen no longer does
	unfixed              // a URL's path, until something is seen to end the host (K3)
	underRoot            // a path that something stands before
	tree                 // a path of which ".." alone does harm
	enclosing            // a path that something follows, as a directory
	pastHost             // a host that is taken from what follows another URL's
	respelled            // a path that is decoded or made absolute, which undoes a check of its spelling
	firstPiece           // the start of a text that was split
	midWord              // a text that continues a word, and so starts no option
	inLine               // a shell line
	inWords              // a slice of arguments, until the element is found
	moved                // ... which may have left its place
	runs                 // code or a program (K7)
	minor                // low, whatever its source (K7)
	lesser               // at most medium, whatever its source
	bulk                 // ... because it came through a large struct, whose fields were not told apart
	sequel               // it is written in the wake of another write, or only picks the directory of one
	issued               // it is read from a field that a service fills in
	named                // it is read from a file that the operator has asked for
	browsed              // a page that opens in the user's browser
	sifted               // a general want's data has passed a screen for paths
	siftedSQL            // ... or for SQL
	raw                  // single characters, which a number can spell

	allowed // by the policy (K1)
	needed  // the search only tells whether a check can rely on the data
	curious // the search goes on through guards
	guarded // ... and has passed one
)

// ratings holds the flags that only lower a flow's severity, and lasting those that nothing takes back.
const (
	ratings = minor | lasting
	lasting = sequel | lesser | bulk
)

func (w want) has(flags wantFlags) bool { return w.flags&flags != 0 }

func (w want) excepted() bool { return w.hazards&^w.excused == 0 }

// open reports whether nothing stands between the data and its sink.
func (w want) open() bool { return !w.has(guarded|allowed) && !w.excepted() }

// accepted reports whether only the user's exception does.
func (w want) accepted() bool { return !w.has(guarded|allowed) && w.excepted() }

// then returns what is left of w, once a want that stood for it has become v.
func (w want) then(v want) want {
	if v.rule != 0 { // w holds only ratings
		v.flags |= w.flags & lasting
		return v
	}
	w.screenedEarlier(v)
	if w.excused, w.flags = w.excused|v.excused&w.hazards, w.flags|v.flags&(lesser|bulk|issued|minor); w.has(guarded) {
		return w
	}
	if v.has(guarded) || w.hazards&v.hazards == 0 {
		w.flags |= guarded
	} else {
		w.hazards &= v.hazards
	}
	return w
}

// covers reports whether w finds all that v does, and counts none of it for less.
func (w want) covers(v want) bool {
	const weaker = ratings | guarded
	return w.rule == v.rule && w.excused == v.excused && v.hazards&^w.hazards == 0 && (w.hazards^v.hazards)&w.excused == 0 &&
		w.flags&^v.flags&^runs == 0 && v.flags&^w.flags&^weaker == 0
}

// heeds reports whether checks on the data can still change the outcome.
func (w want) heeds() bool { return !w.has(guarded|allowed) && w.hazards != model.Decides }

// loosen forgets where the data stands in its string, so that searches that
// differ only in that share their states.
func (w *want) loosen() {
	w.edits &^= check.Glued
	if w.flags, w.program, w.before = w.flags&^(rewritten|underRoot|inWords|moved)|loose, 0, 0; w.hazards&model.ExtendsHost != 0 {
		w.hazards = w.hazards&^model.ExtendsHost | model.ChoosesHost
	}
}

// simplifyEffect drops what does not bear on a side effect. No general want stands
// for one, so each combination of flags would search all shared memory again.
func (w *want) simplifyEffect() {
	if w.flags &^= raw | minor | rewritten | issued; w.has(lesser | bulk) {
		w.flags |= lesser | bulk | loose
	} else if w.hazards == model.Decides {
		w.flags |= loose
	}
}

// positional reports whether what stands before the data can still clear it.
func (w want) positional() bool {
	return !w.has(loose) && (w.has(unfixed|inLine|inWords) || w.hazards&(model.Hosts|model.Escapes|model.IsParent) != 0)
}

// as returns the want of an argument that has a role.
func (w want) as(role shapes.Role) want {
	w.flags, w.before = w.flags&^(inWords|moved|inLine|runs|minor), 0
	switch w.hazards = model.IsArgument; role {
	case shapes.OptionValue:
		w.flags |= minor
	case shapes.Message:
		w.flags |= allowed
	case shapes.ShellLine:
		w.hazards, w.flags, w.program = model.StartsLine|model.SplitsWord, w.flags|inLine|runs, 0
	case shapes.Code, shapes.Script:
		w.hazards, w.flags, w.program = model.ChoosesProgram, w.flags|runs, 0
	}
	return w
}

// admit applies what the type of a node proves.
func (s *solver) admit(m *move, to flow.Node) bool {
	k := s.Key(to)
	if s.isInVain(m.want, to) {
		return false
	} else if k.Kind != flow.Value {
		return true
	}
	instr := s.Instr(to)
	if instr.Flags&link.PastHost != 0 && m.want.hazards&model.ChoosesHost != 0 {
		m.want.flags |= pastHost
	}
	switch t := instr.Type; {
	case k.Path != 0 || m.want.hazards == model.Decides:
	case t.Kind == ir.Char:
		m.want.loosen()
		m.want.flags |= raw
	case (t.Kind == ir.Number || t.Kind == ir.Bool) && !m.want.has(raw):
		m.want.flags |= minor // K7
		return s.reduce(m, model.IsQuery|model.AltersPath, guard{at: pointsto.Point{In: s.Instance(to), At: k.At}})
	}
	return true
}

// transfer applies what an instruction does to the data of one operand, and
// reports whether the move goes on.
func (s *solver) transfer(m *move, from flow.Node, e flow.Edge) bool {
	instr := s.Instr(from)
	if instr == nil || m.want.hazards == model.Decides && (instr.Note == nil || instr.Op != ir.Derive) {
		return true
	}
	at := s.pointAt(from)
	if path := s.unrooted(m.want, at); path != link.None {
		if m.want.flags |= underRoot; instr.Op == ir.Derive || int(e.Arg) == len(instr.Args)-1 {
			s.arrive(*m, s.ValueOf(at.In, path, 0))
		}
		return false
	}
	if m.want.rule != 0 && (instr.Op == ir.Concat || instr.Op == ir.Derive) && m.want.heeds() {
		s.edit(m, at, int(e.Arg))
	}
	if instr.Op == ir.Concat && instr.Flags&link.Head != 0 {
		s.screenReplaced(&m.want, at)
	}
	if !m.want.has(loose) && (instr.Op == ir.Derive && instr.Note == nil || instr.Op == ir.Concat && instr.Flags&link.Head != 0) {
		m.want.flags |= rewritten
	}
	if m.want.rule != 0 && m.want.hazards&(model.Escapes|model.IsParent) != 0 && (s.IsPartOf(instr, model.Unescapes) || s.addsSeparators(at)) {
		m.want.flags |= respelled
	}
	switch instr.Op {
	case ir.Store:
		if m.want.has(inWords) && instr.Type.Kind == ir.String {
			s.word(m, at)
		}
	case ir.Load:
		if instr.Type.Kind == ir.String {
			if m.want.rule != 0 && at.In.Func.Cuts != nil && m.want.heeds() {
				s.pickPiece(&m.want, at)
			}
			return s.reduce(m, s.checks.Captures(at), guard{at: at})
		}
	case ir.Concat:
		if shape.Trims(at.In.Func, instr) {
			return e.Arg != 0 // the last operand is the template too, and what is cut off only selects (P3)
		}
		var enclosed model.Hazards
		if m.want.rule == sinks.SQL || m.want.has(inLine) && m.want.hazards&model.BreaksQuote == 0 {
			enclosed = s.enclosed(at, int(e.Arg))
			m.want.screen(enclosed)
		}
		goesOn := s.position(m, at, int(e.Arg))
		m.want.screen(enclosed) // the data may only now be known to follow a program
		return goesOn
	case ir.Derive:
		s.rate(&m.want, from, e)
		if !m.want.keepsPlace(instr) {
			m.want.loosen()
		} else if instr.Note != nil && instr.Proof == model.Relative {
			m.want.flags &^= underRoot // its result can start with "..", where its operand cannot
		}
		if instr.Note != nil && instr.Origin != (model.Origin{}) {
			return s.hide(m, instr.Clears, &instr.Origin)
		} else if instr.Note != nil && instr.Proof == model.Quoted {
			return s.quote(m, at, e)
		} else if instr.Note != nil && (!m.want.has(respelled) || instr.Proof == 0 || s.checks.Cleans(at)&model.AltersPath != 0) {
			return s.reduce(m, s.checks.Cleans(at)&^s.checks.UndoneResult(instr, m.want.edits), guard{at: at})
		}
	}
	return true
}

// keepsPlace reports whether a Derive leaves its data where it stands, as far as that bears on the want.
func (w want) keepsPlace(derive *link.Instr) bool {
	return derive.Flags&link.Whole != 0 ||
		derive.Flags&link.Start != 0 && (w.rule == sinks.HTTPURL || w.rule == sinks.HTTPPath) ||
		derive.Note != nil && derive.Proof == model.Parent && w.isPath() && !w.has(tree)
}
