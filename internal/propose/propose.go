// Package propose drafts a config from findings: the program's own prompts,
// validators and config loaders, and its lesser flows, for a person to review and approve.
package propose

import (
	"cmp"
	_ "embed"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"text/template"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/report"
	"github.com/taintvet/taintvet/sinks"
)

// A Draft holds the proposals for each section of a config, the most useful first.
type Draft struct {
	Confirmations, Sanitizers, Trusted, Rules, Accepted []*Proposal
}

// A Proposal is a function whose approval could settle findings, or else a rule.
type Proposal struct {
	Func string
	// Pos is one place where it checks, reads its file or has a finding.
	Pos      finding.Position
	Rules    sinks.Rules
	Findings int
}

// ballot counts the findings that speak for each function.
type ballot map[string]*Proposal

func (b ballot) vote(rule sinks.Rule, candidates map[string]finding.Position) {
	for name, pos := range candidates {
		if !report.Nameable(name) {
			continue
		}
		if b[name] == nil {
			b[name] = &Proposal{Func: name, Pos: pos}
		}
		b[name].Rules |= sinks.Of(rule)
		b[name].Findings++
	}
}

func (b ballot) ranked() []*Proposal {
	return slices.SortedFunc(maps.Values(b), func(x, y *Proposal) int {
		return cmp.Or(cmp.Compare(y.Findings, x.Findings), cmp.Compare(x.Func, y.Func))
	})
}

// From drafts proposals for the findings.
func From(findings []finding.Finding) Draft {
	prompts, validators, loaders := ballot{}, ballot{}, ballot{}
	for _, f := range findings {
		prompts.vote(f.Rule, misses(f, finding.UnapprovedPrompt))
		if f.Rule.Sanitizable() {
			validators.vote(f.Rule, misses(f, finding.Unapproved))
		}
		entries := map[string]finding.Position{}
		for _, s := range slices.Backward(report.Loaders(f)) {
			entries[s.Entry] = s.Pos
		}
		loaders.vote(f.Rule, entries)
	}
	d := Draft{Confirmations: prompts.ranked(), Sanitizers: validators.ranked(), Trusted: loaders.ranked()}
	d.weigh(findings)
	return d
}

func misses(f finding.Finding, kind finding.MissKind) map[string]finding.Position {
	found := map[string]finding.Position{}
	for _, m := range slices.Backward(f.Misses) {
		if m.Kind == kind {
			found[m.Func] = m.Pos
		}
	}
	return found
}

//go:embed config.tmpl
var layout string

// Write writes the draft as a config for the directory root. Every proposal is one line, commented out.
func (d Draft) Write(out io.Writer, root string) error {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"rules": report.RuleList,
		"evidence": func(p *Proposal) string {
			file, _ := filepath.Rel(root, p.Pos.File)
			return fmt.Sprintf("up to %s; see %s:%d", report.Count(p.Findings, "finding"), report.Escape(filepath.ToSlash(file)), p.Pos.Line)
		},
	}).Parse(layout)).Execute(out, d)
}
