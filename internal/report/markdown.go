package report

import (
	"io"
	"regexp"
	"strings"

	"github.com/taintvet/taintvet/internal/verdict"
)

// maxMarkdown leaves room below the 1 MiB past which GitHub drops a job summary.
const maxMarkdown = 900 << 10

// Markdown writes a job summary. What comes from the user's files is only ever in code spans and blocks.
func Markdown(out io.Writer, r *Report) error {
	p := newPrinter(r.Root)
	p.line("## taintvet\n\n**%s**\n\n%s", r.tally(), r.coverage())
	omitted := 0
	entry := func(format string, args ...any) {
		if p.Len() < maxMarkdown {
			p.line(format, args...)
		} else {
			omitted++
		}
	}
	notices := func(title string, list []notice) {
		if len(list) > 0 {
			p.line("\n### %s\n", title)
		}
		for _, n := range list {
			entry("- %s", codeSpan(n.String()))
		}
	}
	notices("Exceptions, approvals and settings changed since "+codeSpan(Escape(r.Since)), r.changes(&p.wording))
	notices("Warnings", r.warnings(&p.wording))
	for _, section := range sections(r.items(&p.wording)) {
		p.line("\n### %s severity, %s (%d)\n", title(section[0].Severity.String()), section[0].Standing, len(section))
		for _, it := range section {
			if it.Age != verdict.New {
				entry("- **%s** %s %s", it.Rule, codeSpan(it.Where), codeSpan(it.Message))
				continue
			}
			// Every line of the details starts with a label, so none can close the fence.
			entry("**%s** %s\n\n%s\n\n<details><summary>Flow and fix</summary>\n\n```text\n%s\n```\n\n</details>\n",
				it.Rule, codeSpan(it.Where), codeSpan(it.Message), p.plainDetails(it))
		}
	}
	if omitted > 0 {
		p.line("\n%d more do not fit in a job summary; the other formats have them all.", omitted)
	}
	return p.flush(out)
}

var backticks = regexp.MustCompile("`+")

// codeSpan quotes one line with more backticks than it holds in a row.
func codeSpan(text string) string {
	fence := "`"
	for _, run := range backticks.FindAllString(text, -1) {
		fence = max(fence, run+"`")
	}
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}

func title(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
