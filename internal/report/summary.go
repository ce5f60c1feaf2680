package report

import (
	"fmt"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// tally counts the findings by standing, and those that block by severity.
func (r *Report) tally() string {
	var standings [baselined + 1]int
	var severities [sinks.High + 1]int
	for _, j := range r.Findings {
		standings[standingOf(j)]++
		if j.Blocks {
			severities[j.Severity]++
		}
	}
	var levels []string
	for s := sinks.High; s >= sinks.Low; s-- {
		if severities[s] > 0 {
			levels = append(levels, fmt.Sprintf("%d %s", severities[s], s))
		}
	}
	text := "No blocking findings"
	if len(levels) > 0 {
		text = Count(standings[blocking], "blocking finding") + bracket(levels)
	}
	for s := warning; s <= baselined; s++ {
		if standings[s] > 0 {
			text += fmt.Sprintf("; %d %s", standings[s], s)
		}
	}
	if n := len(r.Result.Accepted); n > 0 {
		text += fmt.Sprintf("; %d accepted by exceptions", n)
	}
	return text + "."
}

func (r *Report) sourceCounts() map[string]int {
	counts := map[string]int{}
	for _, s := range r.Result.Sources {
		counts[s.Kind.String()]++
	}
	return counts
}

// coverage says what the run looked at, so that a pass is never an accident (E2).
func (r *Report) coverage() string {
	var kinds []string
	counts := r.sourceCounts()
	for _, kind := range names(sources.All.List()) {
		if counts[kind] > 0 {
			kinds = append(kinds, fmt.Sprintf("%d %s", counts[kind], kind))
		}
	}
	return fmt.Sprintf("Covered %s: %s%s, %s, %s allowed by policy, %s left out by build constraints.",
		Count(len(r.Packages), "package"), Count(len(r.Result.Sources), "source"), bracket(kinds),
		Count(r.Result.Sinks, "sink"), Count(r.Result.Allowed, "flow"), Count(len(r.LeftOut), "file"))
}

func bracket(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return " (" + strings.Join(list, ", ") + ")"
}

// A notice is something to tell that is no finding.
type notice struct {
	// Pos is zero for the run as a whole.
	Pos         finding.Position
	Where, Text string
}

func (n notice) String() string {
	if n.Where == "" {
		return n.Text
	}
	return n.Where + ": " + n.Text
}

// warnings returns those of the run, and one for each exception that matches nothing (E1).
func (r *Report) warnings(w *wording) (list []notice) {
	for _, text := range r.Warnings {
		list = append(list, notice{Text: Escape(text)})
	}
	for _, e := range r.Result.Exceptions {
		if !e.Used {
			list = append(list, notice{e.Pos, w.where(e.Pos), "this exception (" + exception(e) + ") matches nothing; remove it"})
		}
	}
	return list
}

func (r *Report) changes(w *wording) (list []notice) {
	for _, c := range r.Changes {
		verb := "added "
		if c.Removed {
			verb = "removed "
		}
		list = append(list, notice{c.Pos, w.where(c.Pos), verb + Escape(c.Text)})
	}
	return list
}

func (r *Report) changesTitle() string {
	return "Exceptions, approvals and settings changed since " + Escape(r.Since)
}

func exception(e finding.Exception) string {
	switch {
	case e.Kind == finding.Trusted:
		return "trust " + short(e.Subject)
	case e.Kind == finding.Bypass:
		return "bypass " + short(e.Subject)
	case e.Subject == "":
		return "ignore " + RuleList(e.Rules)
	}
	return "accept " + RuleList(e.Rules) + " through " + short(e.Subject)
}
