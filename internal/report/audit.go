package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
)

// Audit lists the sources, the sinks that they reach with what protects each,
// the exceptions, and the confirmations that may not ask. It needs a result with reviews.
func Audit(out io.Writer, r *Report) error {
	p := newPrinter(r.Dir)
	p.table("Sources", each(r.Result.Sources, func(s finding.Source) []string {
		return []string{s.Kind.String(), p.where(s.Pos), short(s.API) + " in " + short(s.Entry)}
	}))

	reached := slices.DeleteFunc(slices.Clone(r.Result.Reviews), func(v finding.Review) bool { return v.Status == finding.Unreached })
	slices.SortStableFunc(reached, func(a, b finding.Review) int { return cmp.Compare(b.Status, a.Status) })
	p.table("Sinks that untrusted data reaches", each(reached, func(v finding.Review) []string {
		return []string{statuses[v.Status], v.Rule.String(), p.where(v.Pos), short(v.Sink) + p.protection(v, r.Result.Exceptions)}
	}))

	p.table("Exceptions", each(r.Result.Exceptions, func(e finding.Exception) []string {
		effect := "hides flows to " + Count(e.Hidden, "sink")
		if !e.Used {
			effect = "matches nothing"
		}
		return []string{p.where(e.Pos), effect, exception(e) + ": " + Escape(e.Reason)}
	}))

	p.table("Approved confirmations that can approve without asking", each(r.Result.Unasked, func(g finding.Guard) []string {
		return []string{p.where(g.Pos), short(g.Func)}
	}))
	p.summary(r)
	return p.flush(out)
}

var statuses = [...]string{finding.Unreached: "unreached", finding.Allowed: "allowed", finding.Guarded: "guarded", finding.Reported: "reported"}

func (p *printer) table(title string, rows [][]string) {
	p.line("== %s (%d) ==", title, len(rows))
	p.columns(rows)
	p.line("")
}

// protection says which kinds reach a sink, and what stands in their way.
func (w *wording) protection(v finding.Review, exceptions []finding.Exception) (text string) {
	kinds := each(v.Sources, func(s finding.Source) string { return s.Kind.String() })
	if slices.Sort(kinds); len(kinds) > 0 {
		text = " from " + strings.Join(slices.Compact(kinds), ", ")
	}
	for _, g := range v.Guards {
		text += "; " + w.guard(g, exceptions)
	}
	return text
}

func (w *wording) guard(g finding.Guard, exceptions []finding.Exception) string {
	switch g.Kind {
	case finding.ByConfirmation:
		return fmt.Sprintf("confirmed by %s at %s", short(g.Func), w.where(g.Pos))
	case finding.BySanitizer:
		return fmt.Sprintf("checked by %s at %s", cmp.Or(short(g.Func), "a comparison"), w.where(g.Pos))
	}
	text := "excepted at " + w.where(g.Pos)
	if i := slices.IndexFunc(exceptions, func(e finding.Exception) bool { return e.Pos == g.Pos }); i >= 0 {
		text += " (" + Escape(exceptions[i].Reason) + ")"
	}
	return text
}
