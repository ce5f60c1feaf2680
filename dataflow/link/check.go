package link

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// checks emits the guards and confirmations of a call, and replaces the results
// that are clean by the user's word.
func (c *call) checks(results []Value) {
	for _, s := range c.Sanitizers {
		if s.Proof != 0 && !s.Proof.Guards() {
			continue
		}
		note := newNote()
		note.Proof, note.With = s.Proof, c.read(s.With...)
		if s.Proof == 0 {
			note.Guard, note.Clears = Sanitizes, model.HazardsOf(s.Rules)
		}
		c.check(note, s.At, s.Verdict, results)
		for i, t := range c.sig.Results {
			// A number is harmless in these ways by its type, until it is made a character.
			byType := t.Kind == ir.Number && note.Clears&^(model.IsQuery|model.AltersPath) == 0
			if s.Proof == 0 && !isVerdict(t) && !byType {
				results[i] = c.cleared(results[i], note.Clears, model.Origin{})
			}
		}
	}
	for _, confirmation := range c.Confirmations {
		if !inMemory(confirmation.Verdict) {
			c.confirm(confirmation, results)
		}
	}
	for i := range results {
		// A trusted function with a body hides data where it leaves the call.
		for _, t := range c.Trusted {
			if c.applied == None || len(c.Sources) > 0 {
				results[i] = c.cleared(results[i], hazardsOrAll(t.Rules), t.Origin)
			}
		}
	}
	if len(results) > 0 {
		if results[0] = c.explained(results[0]); c.is(model.PastHost) {
			c.flag(results[0], PastHost)
		}
		if c.approve(results[0], c.entries); c.is(model.Self) {
			c.emit(Instr{Op: Runs, Args: results[:1], Note: newNote()})
		}
	}
}

// explained returns a result, with what the traits say of when it is nil.
func (c *call) explained(result Value) Value {
	for _, t := range c.Traits {
		if t.Is != model.Joins && t.Is != model.Ends {
			continue
		}
		note := newNote()
		if note.Proof, note.With = model.Joined, c.read(t.At); t.Is == model.Ends {
			note.Proof = model.Ended
		}
		if len(note.With) > 0 {
			result = c.emit(Instr{Op: ir.Copy, Type: c.typeOf(result), Args: []Value{result}, Note: note})
		}
	}
	return result
}

// storeVerdicts emits the confirmations whose answer is left in memory.
func (c *call) storeVerdicts() {
	for _, confirmation := range c.Confirmations {
		if inMemory(confirmation.Verdict) {
			c.confirm(confirmation, nil)
		}
	}
}

func inMemory(v model.Verdict) bool { return len(v.At.Steps) > 0 }

func isVerdict(t *Type) bool { return t.Kind == ir.Bool || t.IsError() }

func (c *call) confirm(confirmation model.Confirmation, results []Value) {
	if note := c.note(confirmation.When); note != nil {
		if note.Guard = Confirms; confirmation.CoversAll {
			note.Guard = ConfirmsAll
		}
		c.check(note, confirmation.Shows, confirmation.Verdict, results)
	}
}

func (c *call) check(note *Note, at []model.Path, verdict model.Verdict, results []Value) {
	subjects := c.read(or(at, everyArg)...)
	if len(at)+len(subjects) == 0 && c.recv != None && c.Mode == ir.Static {
		subjects = []Value{c.recv}
	}
	switch {
	case inMemory(verdict):
		t := boolean
		if verdict.Equals != "" {
			t = text
		}
		answer := c.flag(c.op(ir.Const, t), ir.Zero)
		for _, p := range c.places(verdict.At, true) {
			c.store(p.value, answer, 0)
			note.Verdicts = []Verdict{{answer, Passing(t, verdict), true}}
		}
	default:
		for i, t := range c.sig.Results {
			if verdict.At.IsZero() && isVerdict(t) || verdict.At.Root == model.Result && verdict.At.Index == i {
				note.Verdicts = append(note.Verdicts, Verdict{Value: results[i], Outcome: Passing(t, verdict)})
			}
		}
	}
	// A check with no result passes by returning.
	if len(note.Verdicts) > 0 || len(c.sig.Results) == 0 && verdict.At.IsZero() && c.flags == 0 {
		c.emit(Instr{Op: Check, Args: subjects, Note: note})
	}
}

// Passing returns the outcome by which a verdict of type t passes.
func Passing(t *Type, verdict model.Verdict) Outcome {
	switch {
	case verdict.Equals != "":
		return Outcome{Is: IsText, Text: verdict.Equals}
	case t.Kind == ir.Bool:
		return Outcome{Is: IsTrue}
	case t.IsError():
		return Outcome{Is: IsNil}
	}
	return Outcome{Is: IsNotNil}
}

// prove replaces the arguments from which a proof makes a harmless result.
func (c *call) prove() {
	for _, s := range c.Sanitizers {
		if s.Proof == 0 || s.Proof.Guards() || len(c.outputs) == 0 {
			continue
		}
		note := c.note(s.When)
		if note == nil {
			continue
		}
		note.Proof, note.With, note.Clears = s.Proof, c.read(s.With...), model.HazardsOf(s.Rules)
		if s.Proof == model.Cleaned {
			c.outputs[0].proof = note
			continue
		}
		subjects := c.read(or(s.At, everyArg)...)
		proved := c.emit(Instr{Op: ir.Derive, Flags: Whole, Type: c.sig.Results[0], Args: subjects, Note: note})
		if s.Proof == model.Base || s.Proof == model.Parent || s.Proof == model.HostOf || s.Proof == model.Replace || s.Proof == model.Parts {
			c.instr(proved).Flags = 0 // they show only a part
		}
		c.args = slices.Clone(c.args)
		for i, arg := range c.args {
			if slices.Contains(subjects, arg) || s.Proof == model.Relative {
				c.args[i] = proved
			}
		}
		if slices.Contains(subjects, c.recv) {
			c.recv = proved
		}
	}
}
