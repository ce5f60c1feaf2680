package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// guardCalls holds, by rule, what settles a finding in the guard package.
var guardCalls = [sinks.NumRules]string{
	sinks.Exec:          "guard.Gate.Confirm, guard.OneOf or guard.QuoteShell",
	sinks.FileWrite:     "guard.ConfinePath or guard.Gate.Confirm",
	sinks.FileContent:   "guard.Gate.Confirm",
	sinks.FileRead:      "guard.ConfinePath or guard.Gate.Confirm",
	sinks.HTTPURL:       "guard.AllowURL or guard.Gate.PublicClient",
	sinks.HTTPPath:      "guard.AllowURL",
	sinks.HTTPHeader:    "guard.OneOf",
	sinks.SQL:           "guard.OneOf",
	sinks.SideEffect:    "guard.Gate.Confirm",
	sinks.ProtectedPath: "guard.Gate.Confirm",
	sinks.Log:           "guard.OneOf",
}

// remedy gives the standard library's way beside the guard package's.
func remedy(r sinks.Rule) string { return sinks.Help(r).Fix + " (ready-made: " + guardCalls[r] + ")" }

// fixes returns the smallest change that would do, if one is known, and then the rule's remedy.
func fixes(f finding.Finding) []string {
	if near := nearFix(f); near != "" {
		return []string{near, remedy(f.Rule)}
	}
	return []string{remedy(f.Rule)}
}

func nearFix(f finding.Finding) string {
	if name := loader(f); Nameable(name) {
		return "if only the operator can write this file, mark " + short(name) + " //taintvet:trusted REASON"
	}
	if len(f.Misses) == 0 {
		return ""
	}
	switch m := f.Misses[0]; m.Kind {
	case finding.NotShown:
		return "add " + cmp.Or(short(m.Field), "this value") + " to what the confirmation shows"
	case finding.Skipped:
		return "close the way around the confirmation, or mark a deliberate auto-approve flag //taintvet:bypass REASON"
	case finding.CheckSkipped:
		return "check on every path and stop when it fails"
	case finding.Undermined:
		return "keep untrusted data out of what " + cmp.Or(short(m.Func), "the check") + " compares with"
	case finding.Settable:
		return "let only the operator set the bypass"
	case finding.Undone:
		return "check the value as it is used, after it is cut, decoded or joined"
	case finding.TooLate, finding.CheckTooLate:
		return "move this line below " + cmp.Or(short(m.Func), "the check")
	}
	return ""
}

// Nameable reports whether approving a function can mean anything: a closure
// has no name that would last, and main and init return nothing.
func Nameable(function string) bool {
	return function != "" && !strings.Contains(function, "$") && !strings.HasSuffix(function, ".main") && !strings.HasSuffix(function, ".init")
}

// Loaders returns the file sources whose functions, once trusted, would settle
// the finding. The first is the one on the trace.
func Loaders(f finding.Finding) []finding.Source {
	// A library such as Viper merges a file with all else that it is given, so
	// the function that takes the whole out of it stands for every source.
	for _, step := range slices.Backward(f.Trace) {
		if step.Kind != finding.LoadStep && step.Kind != finding.StoreStep {
			continue
		}
		for _, s := range f.Sources {
			library := model.PackageOf(s.API)
			if s.Kind == sources.File && library == model.PackageOf(step.Target) && (s.Entry == step.Func || strings.Contains(library, ".")) {
				s.Entry = step.Func
				return []finding.Source{s}
			}
		}
	}
	if slices.ContainsFunc(f.Sources, func(s finding.Source) bool { return s.Kind != sources.File }) {
		return nil
	}
	return f.Sources
}

// loader returns the function of the first of the Loaders, if there is one.
func loader(f finding.Finding) string {
	if all := Loaders(f); len(all) > 0 {
		return all[0].Entry
	}
	return ""
}
