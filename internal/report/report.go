// Package report puts findings into words, and writes them in each format.
//
// Findings stay structured until here. Each is worded once, as an [item], and
// the formats only lay items out. Everything in an item has been through
// [Escape], so it is one line of visible characters; a format adds its own quoting.
package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/verdict"
)

// A Report is the outcome of one run.
type Report struct {
	// Dir is the working directory, and Root that of the repository. Formats
	// for a code host give paths from Root, and the others from Dir.
	Dir, Root string
	// Version is taintvet's.
	Version string
	Result  *finding.Result
	// Findings and Accepted are those of Result, judged.
	Findings, Accepted []verdict.Judged
	// Packages and LeftOut are the packages analysed, and the files that build constraints left out.
	Packages, LeftOut []string
	// Since is the revision that the run was compared with, and Changes what has been overruled since then.
	Since   string
	Changes []Change
	// Warnings holds what the user should know about the run itself.
	Warnings []string
}

// A Change is an edit to what the gate lets through.
type Change struct {
	// Pos has no line when the text is gone, or stands for a whole file.
	Pos     finding.Position
	Removed bool
	Text    string
}

// Blocking counts the findings that block.
func (r *Report) Blocking() (n int) {
	for _, j := range r.Findings {
		if j.Blocks {
			n++
		}
	}
	return n
}

// A Format writes a report.
type Format func(io.Writer, *Report) error

// Formats holds the formats by the names that users write.
var Formats = map[string]Format{
	"text": Text, "json": JSON, "sarif": SARIF, "github": GitHub,
	"gitlab": GitLab, "markdown": Markdown, "html": HTML,
}

// items words the findings, the most urgent first.
func (r *Report) items(w *wording) []item { return byUrgency(each(r.Findings, w.item)) }

func byUrgency(list []item) []item {
	slices.SortStableFunc(list, func(a, b item) int {
		return cmp.Or(cmp.Compare(a.Standing, b.Standing), cmp.Compare(b.Severity, a.Severity))
	})
	return list
}

// A standing is what becomes of a finding, in falling order of urgency.
type standing uint8

const (
	blocking standing = iota
	warning
	inherited
	baselined
)

func standingOf(j verdict.Judged) standing {
	switch {
	case j.Blocks:
		return blocking
	case j.Age == verdict.Inherited:
		return inherited
	case j.Age == verdict.Baselined:
		return baselined
	}
	return warning
}

func (s standing) String() string {
	return [...]string{"blocking", "not blocking", "already at the merge base", "in the baseline"}[s]
}

// Count returns a number with its noun, whose plural adds an s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
