package propose

import (
	"slices"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/report"
	"github.com/taintvet/taintvet/sinks"
)

// Findings of one rule in more than mostAccepted functions are a matter of policy, and not of exceptions.
const mostAccepted = 5

// weigh proposes how to settle the lesser findings that no approval could: by
// turning a rule off, or by accepting the flows through a function. It proposes
// nothing that would hide a high finding.
func (d *Draft) weigh(findings []finding.Finding) {
	for rule := range sinks.NumRules {
		all := slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool { return f.Rule != rule })
		highs := slices.DeleteFunc(slices.Clone(all), func(f finding.Finding) bool { return f.Severity != sinks.High })
		functions := ballot{}
		for _, f := range all {
			passes := func(high finding.Finding) bool {
				return slices.ContainsFunc(high.Trace, func(s finding.Step) bool { return s.Func == f.Func })
			}
			if len(report.Loaders(f))+len(misses(f, finding.UnapprovedPrompt)) == 0 && !slices.ContainsFunc(highs, passes) {
				functions.vote(rule, map[string]finding.Position{f.Func: f.Pos})
			}
		}
		if len(functions) <= mostAccepted || len(highs) > 0 {
			d.Accepted = append(d.Accepted, functions.ranked()[:min(len(functions), mostAccepted)]...)
		} else {
			d.Rules = append(d.Rules, &Proposal{Pos: all[0].Pos, Rules: sinks.Of(rule), Findings: len(all)})
		}
	}
}
