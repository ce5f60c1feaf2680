package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/verdict"
	"github.com/taintvet/taintvet/sinks"
)

// flow says what reaches what.
func (w *wording) flow(j verdict.Judged, lead finding.Source) string {
	if len(j.Sources) == 0 {
		return short(j.Sink) + " writes under a protected path with no confirmation"
	}
	verb := "reaches"
	if j.Decided {
		verb = "decides whether to call"
	}
	text := fmt.Sprintf("%s (%s) %s %s", lead.Kind.Noun(), w.where(lead.Pos), verb, short(j.Sink))
	if len(j.Fresh) > 0 {
		text += " from a new entry, " + short(lead.Entry)
	}
	return text
}

// miss says why something that the code does already is not enough.
func (w *wording) miss(f finding.Finding, m finding.Miss) string {
	at := w.where(m.Pos)
	if m.Pos.File == f.Pos.File {
		at = fmt.Sprintf("%s:%d", filepath.Base(m.Pos.File), m.Pos.Line)
	}
	prompt, check := "the confirmation at "+at, cmp.Or(short(m.Func), "the check")+" at "+at
	switch m.Kind {
	case finding.NotShown:
		return prompt + " does not show " + cmp.Or(short(m.Field), "this value")
	case finding.Skipped:
		return prompt + w.skip(f, m, "refused")
	case finding.TooLate:
		return prompt + " comes after it"
	case finding.CheckSkipped:
		return check + w.skip(f, m, "it fails")
	case finding.CheckTooLate:
		return check + " comes after it"
	case finding.Undermined:
		return check + " relies on a root or a list that is untrusted too"
	case finding.Settable:
		return "untrusted data can set the bypass at " + at
	case finding.Undone:
		return check + " does not cover what is made from the value"
	case finding.OtherRule:
		return fmt.Sprintf("%s clears %s, not %s", check, RuleList(m.Rules), f.Rule)
	case finding.Unapproved:
		if !f.Rule.Sanitizable() {
			return check + " is no confirmation, and only a confirmation clears " + f.Rule.String()
		}
		return fmt.Sprintf("%s is not an approved sanitizer (if it is sound, mark it //taintvet:sanitizer %s)", check, f.Rule)
	case finding.UnapprovedPrompt:
		return check + " is not an approved confirmation (if it asks a person, mark it //taintvet:confirm)"
	case finding.Weak:
		return check + " does not prove the value safe"
	default:
		if m.Func == "" {
			return "no confirmation is on this path"
		}
		return "no confirmation is on this path, which never asks " + short(m.Func)
	}
}

func (w *wording) skip(f finding.Finding, m finding.Miss, failure string) string {
	trace := make([]finding.Position, len(f.Trace))
	for i, s := range f.Trace {
		trace[i] = s.Pos
	}
	if c, ok := w.code.Skip(m.Pos, trace); ok {
		return fmt.Sprintf(" is skipped when %s is %t", quote(c.Expr), c.Is)
	}
	return " is skipped on some path, or the code goes on when " + failure
}

// RuleList names a set of rules. The empty set stands for all, as in an exception.
func RuleList(set sinks.Rules) string {
	if set == 0 || set == sinks.All {
		return "all rules"
	}
	return strings.Join(names(set.List()), ", ")
}

func names[T fmt.Stringer](list []T) []string {
	texts := make([]string, len(list))
	for i, v := range list {
		texts[i] = v.String()
	}
	return texts
}
