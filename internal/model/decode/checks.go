package decode

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
)

// This file holds the entries that clear or excuse a flow.

// A proof is a value of the key proof, with the number of operands it needs under with.
type proof struct {
	is       model.Proof
	operands int
}

var proofs = Enum[proof]{"proof", []Word[proof]{
	{"equal", proof{model.Equal, 1}},
	{"member", proof{model.Member, 1}},
	{"match", proof{model.Match, 1}},
	{"prefix", proof{model.Prefix, 1}},
	{"suffix", proof{model.Suffix, 1}},
	{"absolute", proof{model.Absolute, 0}},
	{"contains", proof{model.Contains, 1}},
	{"contains-any", proof{model.ContainsAny, 1}},
	{"element", proof{model.Element, 0}},
	{"formatted", proof{model.Element, 1}},
	{"local", proof{model.Local, 0}},
	{"confined", proof{model.Confined, 0}},
	{"base", proof{model.Base, 0}},
	{"replace", proof{model.Replace, 2}},
	{"quoted", proof{model.Quoted, 0}},
	{"escaped", proof{model.Escaped, 0}},
	{"cleaned", proof{model.Cleaned, 0}},
	{"tidied", proof{model.Cleaned, 1}},
	{"parent", proof{model.Parent, 0}},
	{"relative", proof{model.Relative, 1}},
	{"parsed", proof{model.Parsed, 0}},
	{"host", proof{model.HostOf, 0}},
	{"folded", proof{model.Folded, 0}},
	{"parts", proof{model.Parts, 1}},
}}

func verdictKeys(v *model.Verdict) []Key {
	return []Key{
		{"verdict", "Where the answer is; every bool and error result by default.", place(&v.At)},
		{"equals", "The answer that passes, if it is a string.", constant(&v.Equals)},
	}
}

func checkVerdict(v model.Verdict) error {
	if v.Equals != "" && v.At.IsZero() {
		return errors.New("equals needs the key verdict, such as verdict: result0")
	}
	return nil
}

func (d *Decoder) sanitizer() Value {
	var of subjects
	var e model.Sanitizer
	var p proof
	return each(Mapping(append([]Key{
		d.subject(&of, "func", funcDoc),
		d.subject(&of, "client", "A function, field or variable that yields an approved HTTP client."),
		{"rules", "The rules that it clears.", filled(member(Rules, &e.Rules))},
		{"proof", "A built-in argument for why the value is harmless.", proofs.Into(&p)},
		{"at", "What is checked; every argument by default.", paths(&e.At)},
		{"with", "The proof's other operands.", paths(&e.With)},
		d.when(&e.When),
	}, verdictKeys(&e.Verdict)...), Need{"func", "client"}), &of, &d.Set.Sanitizers, func(m Mention) (model.Sanitizer, error) {
		e.Origin, e.Func, e.Client, e.Proof = m.Origin, m.under("func"), m.under("client"), p.is
		if e.Client != "" {
			e.Rules = cmp.Or(e.Rules, sinks.Of(sinks.HTTPURL, sinks.HTTPPath))
		}
		switch {
		case e.Rules == 0 && (e.Proof == 0 || e.Proof == model.Escaped):
			return e, errors.New("this entry needs the key rules: a sanitizer clears only the rules that it names")
		case len(e.When) > 0 && e.Proof != model.Escaped:
			return e, errors.New("only a sanitizer with proof: escaped can have the key when")
		case len(e.With) < p.operands:
			return e, fmt.Errorf("this proof needs %d operand(s) under with", p.operands)
		}
		return e, cmp.Or(Sanitizable(e.Rules), checkVerdict(e.Verdict), fit(m, e.At))
	})
}

// Covers holds the words for how far a confirmation reaches; true is all.
var Covers = Enum[bool]{"value of covers", []Word[bool]{{"all", true}, {"shown", false}}}

func (d *Decoder) confirmation() Value {
	var of subjects
	var e model.Confirmation
	return each(Mapping(append([]Key{
		d.subject(&of, "func", funcDoc),
		{"covers", "What the person was shown (the default), or all that runs after approval.", Covers.Into(&e.CoversAll)},
		{"shows", "What the person sees; every argument by default.", paths(&e.Shows)},
		d.when(&e.When),
	}, verdictKeys(&e.Verdict)...), Need{"func"}), &of, &d.Set.Confirmations, func(m Mention) (model.Confirmation, error) {
		e.Origin, e.Func = m.Origin, m.Name
		return e, cmp.Or(checkVerdict(e.Verdict), fit(m, e.Shows))
	})
}

func reason(dst *string) Key { return Key{"reason", "Why this is safe.", Text(into(dst, Reason))} }

func (d *Decoder) trusted() Value {
	var of subjects
	var e model.Trusted
	return each(Mapping([]Key{
		d.subject(&of, "func", "A function: what it returns or fills is clean."),
		d.subject(&of, "field", "A field: what it holds is clean."),
		{"rules", "The rules for which it is clean; all by default.", filled(member(Rules, &e.Rules))},
		reason(&e.Reason),
	}, Need{"func", "field"}, Need{"reason"}), &of, &d.Set.Trusted, func(m Mention) (model.Trusted, error) {
		e.Origin, e.Func, e.Field = m.Origin, m.under("func"), m.under("field")
		return e, nil
	})
}

func (d *Decoder) bypass() Value {
	var of subjects
	var e model.Bypass
	return each(Mapping([]Key{
		d.subject(&of, "func", "A function that returns a bool."),
		d.subject(&of, "field", "A bool field."),
		d.subject(&of, "var", "A bool package variable."),
		reason(&e.Reason),
	}, Need{"func", "field", "var"}, Need{"reason"}), &of, &d.Set.Bypasses, func(m Mention) (model.Bypass, error) {
		e.Origin, e.Func, e.Field, e.Var = m.Origin, m.under("func"), m.under("field"), m.under("var")
		return e, nil
	})
}

func (d *Decoder) accept() Value {
	var of subjects
	var e model.Accept
	return each(Mapping([]Key{
		d.subject(&of, "through", "The function that the flows pass through."),
		{"rule", "The rule to accept.", filled(member(Rules, &e.Rules))},
		{"rules", "The rules to accept.", filled(member(Rules, &e.Rules))},
		reason(&e.Reason),
	}, Need{"through"}, Need{"rule", "rules"}, Need{"reason"}), &of, &d.Set.Accept, func(m Mention) (model.Accept, error) {
		e.Origin, e.Through = m.Origin, m.Name
		return e, nil
	})
}
