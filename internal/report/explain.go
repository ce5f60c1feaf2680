package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/sinks"
)

// ExplainLine says why a line is or is not reported. It needs a result with reviews.
func ExplainLine(out io.Writer, r *Report, at finding.Position) error {
	p := newPrinter(r.Dir)
	p.whole = true
	here := func(pos finding.Position) bool { return pos.File == at.File && pos.Line == at.Line }
	var reported sinks.Rules
	items := r.items(&p.wording)
	for _, it := range items {
		if here(it.Pos) {
			reported |= sinks.Of(it.Rule)
			p.firstLine(it)
			p.details(it)
			p.row("status", it.Severity.String()+" severity, "+it.Standing.String())
		}
	}
	for _, v := range r.Result.Reviews {
		if here(v.Pos) && !reported.Has(v.Rule) {
			p.review(v, r.Result.Exceptions)
		}
	}
	if p.Len() > 0 {
		return p.flush(out)
	}

	p.line("%s has no sink of a rule that is on.", p.where(at))
	for _, s := range r.Result.Sources {
		if here(s.Pos) {
			p.row("source", fmt.Sprintf("%s enters here, from %s", s.Kind.Noun(), short(s.API)))
		}
	}
	for _, it := range items {
		if slices.ContainsFunc(slices.Concat(it.Steps, it.Also), func(s step) bool { return here(s.Pos) }) {
			p.row("flow", fmt.Sprintf("it is on the way to the %s finding at %s", it.Rule, p.where(it.Pos)))
		}
	}
	var others []string
	for _, v := range r.Result.Reviews {
		if v.Pos.File == at.File {
			others = append(others, fmt.Sprint(v.Pos.Line))
		}
	}
	if len(others) > 0 {
		p.row("sinks", "this file has them on these lines: "+strings.Join(slices.Compact(others), ", "))
	}
	p.row("hint", "if a function that it calls is privileged, mark that //taintvet:sink RULE")
	return p.flush(out)
}

func (p *printer) review(v finding.Review, exceptions []finding.Exception) {
	why := [...]string{
		finding.Unreached: "no untrusted data of a kind that the rule reports reaches it",
		finding.Allowed:   "untrusted data arrives only in a way that the policy allows",
		finding.Guarded:   "every flow into it is guarded",
		finding.Reported:  "the config excludes its file",
	}
	p.line("%s (%s, %s) is not reported: %s.", p.where(v.Pos), v.Rule, short(v.Sink), why[v.Status])
	p.steps(each(v.Sources, func(s finding.Source) step { return p.step("source", s.Pos, "") }))
	for _, g := range v.Guards {
		p.row("guard", p.guard(g, exceptions))
	}
}

// ExplainRule says what a rule means and how to fix it.
func ExplainRule(out io.Writer, rule sinks.Rule) error {
	help := sinks.Help(rule)
	_, err := fmt.Fprintf(out, "%s: %s (CWE-%d)\n\n%s\n\nTo fix it, %s.\nTo accept one flow, write //taintvet:ignore %s REASON on a line that it passes.\n",
		rule, help.Title, help.CWE, help.Summary, remedy(rule), rule)
	return err
}

// Rules lists the rules as the config leaves them.
func Rules(out io.Writer, cfg *config.Config) error {
	rows := [][]string{{"RULE", "ACTION", "SOURCES", "WHAT"}}
	for _, rule := range sinks.All.List() {
		kinds := cfg.Policy().Kinds[rule]
		from := strings.Join(names(kinds.List()), ",")
		if kinds == 0 || rule == sinks.ProtectedPath {
			from = "-"
		}
		rows = append(rows, []string{rule.String(), cfg.Action(rule).String(), from, sinks.Help(rule).Title})
	}
	p := newPrinter("")
	p.line("Rules under this configuration (`taintvet explain RULE` says more):")
	p.columns(rows)
	return p.flush(out)
}

func (p *printer) columns(rows [][]string) {
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, "    "+strings.Join(row, "\t"))
	}
	table.Flush()
}
