package report

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/taintvet/taintvet/internal/verdict"
)

// A trace longer than both ends together is folded in the middle, and more than maxAlso further sources are only counted.
const (
	traceHead, traceTail = 3, 7
	maxAlso              = 3
)

// A style is the parameters of an ANSI graphic rendition.
type style string

const (
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "32"
	yellow style = "1;33"
)

// A printer lays out text for a terminal or a log. Only a finding's first line
// starts with a position, so that editors and problem matchers find nothing else.
type printer struct {
	wording
	strings.Builder
	colour bool
	// whole turns off the folding of traces.
	whole bool
}

func newPrinter(dir string) *printer { return &printer{dir: dir} }

func (p *printer) paint(s style, text string) string {
	if !p.colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (p *printer) line(format string, args ...any) {
	p.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

func (p *printer) flush(out io.Writer) error {
	_, err := io.WriteString(out, p.String())
	return err
}

// Text writes the findings with their traces, then the summary.
func Text(out io.Writer, r *Report) error { return newPrinter(r.Dir).report(out, r) }

// ColourText is Text for a terminal.
func ColourText(out io.Writer, r *Report) error {
	p := newPrinter(r.Dir)
	p.colour = true
	return p.report(out, r)
}

// Summary writes the end of Text alone.
func Summary(out io.Writer, r *Report) error {
	p := newPrinter(r.Dir)
	p.summary(r)
	return p.flush(out)
}

// Diagnostics returns each finding without its position, for a driver that prints that itself.
func Diagnostics(dir string, findings ...verdict.Judged) []string {
	p := newPrinter(dir)
	return each(findings, func(j verdict.Judged) string {
		p.Reset()
		it := p.item(j)
		p.line("%s", it.headline())
		p.details(it)
		return strings.TrimSuffix(p.String(), "\n")
	})
}

func (p *printer) report(out io.Writer, r *Report) error {
	folded := false
	for _, section := range sections(r.items(&p.wording)) {
		first := section[0]
		p.line("%s\n", p.paint(first.style(), fmt.Sprintf("== %s severity, %s (%d) ==", first.Severity, first.Standing, len(section))))
		if first.Age != verdict.New {
			p.firstLines(section)
			continue
		}
		for _, run := range fold(section) {
			if len(run) > 1 {
				folded = true
				p.line("%s", p.paint(bold, fmt.Sprintf("-- %d with one cause: %s --", len(run), run[0].cause())))
			}
			p.firstLine(run[0])
			p.details(run[0])
			p.firstLines(run[1:])
		}
	}
	if folded {
		p.line("For findings with one cause, `taintvet init -print` proposes the config line that could settle them.")
	}
	p.summary(r)
	return p.flush(out)
}

func (it item) style() style {
	if it.Blocks {
		return red
	}
	return yellow
}

func (p *printer) firstLine(it item) {
	mark := ""
	if !it.Blocks {
		mark = p.paint(dim, " [warning: "+it.Standing.String()+"]")
	}
	p.line("%s: %s: %s%s", p.paint(bold, it.Where), p.paint(it.style(), it.Rule.String()), it.Message, mark)
}

func (p *printer) firstLines(items []item) {
	for _, it := range items {
		p.firstLine(it)
	}
	p.line("")
}

func (p *printer) details(it item) {
	steps, also := it.Steps, it.Also
	if !p.whole {
		if hidden := len(steps) - traceHead - traceTail; hidden > 1 {
			gap := step{Label: "...", Code: fmt.Sprintf("%d more steps: taintvet explain %s", hidden, p.where(it.Pos))}
			steps = append(append(steps[:traceHead:traceHead], gap), steps[traceHead+hidden:]...)
		}
		if len(also) > maxAlso {
			also = []step{{Label: "also", Code: fmt.Sprintf("%d more sources", len(also))}}
		}
	}
	p.steps(append(steps[:len(steps):len(steps)], also...))
	for _, note := range it.Notes {
		p.row("note", note)
	}
	for _, fix := range it.Fixes {
		p.row("fix", p.paint(green, fix))
	}
}

func (p *printer) steps(list []step) {
	width := 0
	for _, s := range list {
		width = max(width, utf8.RuneCountInString(s.Where))
	}
	for _, s := range list {
		text := s.Code
		if s.Where != "" {
			text = p.paint(dim, fmt.Sprintf("%-*s", width, s.Where)) + "  " + text
		}
		if s.Target != "" {
			text += p.paint(dim, "  ->  "+s.Target)
		}
		p.row(s.Label, text)
	}
}

func (p *printer) row(label, text string) { p.line("    %-7s %s", label, text) }

func (p *printer) summary(r *Report) {
	if changes := r.changes(&p.wording); len(changes) > 0 {
		p.line("%s", p.paint(yellow, "== "+r.changesTitle()+" =="))
		for _, c := range changes {
			p.line("    %s", c)
		}
		p.line("")
	}
	for _, n := range r.warnings(&p.wording) {
		p.line("%s %s", p.paint(yellow, "warning:"), n)
	}
	p.line("%s", p.paint(bold, r.tally()))
	p.line("%s", r.coverage())
}
