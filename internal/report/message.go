package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/verdict"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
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
	case finding.OtherRule:
		return fmt.Sprintf("%s clears %s, not %s", check, ruleList(m.Rules), f.Rule)
	case finding.Unapproved:
		if !Sanitizable(f.Rule) {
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

// Sanitizable reports whether anything but a confirmation can clear the rule (K6).
func Sanitizable(r sinks.Rule) bool { return r != sinks.SideEffect && r != sinks.ProtectedPath }

// ruleList names a set of rules. The empty set stands for all, as in an exception.
func ruleList(set sinks.Rules) string {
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

// remedies holds, by rule, the way with the standard library and the call to the guard package.
var remedies = [sinks.NumRules]string{
	sinks.Exec:          "compare it with a fixed list (slices.Contains, guard.OneOf), quote it as one shell word (guard.QuoteShell), or confirm it (guard.Gate.Confirm)",
	sinks.FileWrite:     "keep it under a root (os.Root, filepath.IsLocal, guard.ConfinePath), or confirm it (guard.Gate.Confirm)",
	sinks.FileContent:   "show the content to a person (guard.Gate.Confirm), or choose it from fixed texts (a map, guard.OneOf)",
	sinks.FileRead:      "keep it under a root (os.Root, filepath.IsLocal, guard.ConfinePath), or confirm it (guard.Gate.Confirm)",
	sinks.HTTPURL:       "compare url.URL.Hostname with a fixed list (guard.AllowURL), send it through guard.Gate.PublicClient, or confirm it (guard.Gate.Confirm)",
	sinks.HTTPPath:      "escape it (url.PathEscape, url.QueryEscape), or check the whole URL (guard.AllowURL)",
	sinks.HTTPHeader:    "match it with an anchored regexp, compare it with a fixed list (guard.OneOf), or confirm it (guard.Gate.Confirm)",
	sinks.SQL:           "pass it as a bound parameter, or compare a name with a fixed list (slices.Contains, guard.OneOf)",
	sinks.SideEffect:    "ask a person first, showing the arguments (guard.Gate.Confirm, or your own prompt marked //taintvet:confirm)",
	sinks.ProtectedPath: "ask a person before the write (guard.Gate.Confirm, or your own prompt marked //taintvet:confirm)",
	sinks.Log:           "log its length or a hash (len, sha256.Sum256), or compare it with a fixed list (guard.OneOf)",
}

// fixes returns the smallest change that would do, if one is known, and then the rule's remedy.
func fixes(f finding.Finding) []string {
	if near := nearFix(f); near != "" {
		return []string{near, "or " + remedies[f.Rule]}
	}
	return []string{remedies[f.Rule]}
}

func nearFix(f finding.Finding) string {
	if loader := Loader(f); loader != "" {
		return "if only the operator can write this file, mark " + short(loader) + " //taintvet:trusted REASON"
	}
	if len(f.Misses) == 0 {
		return ""
	}
	switch m := f.Misses[0]; m.Kind {
	case finding.NotShown:
		return "add " + cmp.Or(short(m.Field), "this value") + " to what the confirmation shows"
	case finding.Skipped:
		return "ask on every path and stop when refused; mark a deliberate auto-approve flag //taintvet:bypass REASON"
	case finding.CheckSkipped:
		return "check on every path and stop when it fails"
	case finding.TooLate, finding.CheckTooLate:
		return "move this line below " + cmp.Or(short(m.Func), "the check")
	}
	return ""
}

// Loader returns the function that reads the file, if only files reach the finding.
func Loader(f finding.Finding) string {
	if len(f.Sources) == 0 || slices.ContainsFunc(f.Sources, func(s finding.Source) bool { return s.Kind != sources.File }) {
		return ""
	}
	return f.Sources[0].Entry
}
