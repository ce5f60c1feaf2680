package report_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/report"
	"github.com/taintvet/taintvet/internal/verdict"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// flow returns a finding whose source, steps and sink are all at one place.
func flow(at finding.Position, steps int) verdict.Judged {
	f := finding.Finding{
		Rule: sinks.Exec, Severity: sinks.High, Pos: at, Sink: "os/exec.Command",
		Sources: []finding.Source{{Kind: sources.LLM, Pos: at}},
		Trace:   []finding.Step{{Kind: finding.SourceStep, Pos: at}},
	}
	for range steps {
		f.Trace = append(f.Trace, finding.Step{Kind: finding.CallStep, Pos: at})
	}
	f.Trace = append(f.Trace, finding.Step{Kind: finding.SinkStep, Pos: at})
	return verdict.Judged{Finding: f, Blocks: true}
}

func TestMessageNamesTheMiss(t *testing.T) {
	dir := t.TempDir()
	at := finding.Position{File: filepath.Join(dir, "tools", "a.go"), Line: 7, Column: 2}
	for kind, want := range map[finding.MissKind]string{
		finding.NotShown:         "the confirmation at a.go:7 does not show p.Args.Command",
		finding.Skipped:          "the confirmation at a.go:7 is skipped on some path, or the code goes on when refused",
		finding.TooLate:          "the confirmation at a.go:7 comes after it",
		finding.CheckSkipped:     "p.Check at a.go:7 is skipped on some path, or the code goes on when it fails",
		finding.CheckTooLate:     "p.Check at a.go:7 comes after it",
		finding.Settable:         "untrusted data can set the bypass at a.go:7",
		finding.Undone:           "p.Check at a.go:7 does not cover what is made from the value",
		finding.Undermined:       "p.Check at a.go:7 relies on a root or a list that is untrusted too",
		finding.OtherRule:        "p.Check at a.go:7 clears file-read, sql, not exec",
		finding.Unapproved:       "p.Check at a.go:7 is not an approved sanitizer (if it is sound, mark it //taintvet:sanitizer exec)",
		finding.UnapprovedPrompt: "p.Check at a.go:7 is not an approved confirmation (if it asks a person, mark it //taintvet:confirm)",
		finding.Weak:             "p.Check at a.go:7 does not prove the value safe",
		finding.NoPrompt:         "no confirmation is on this path, which never asks p.Check",
	} {
		j := flow(at, 0)
		j.Misses = []finding.Miss{{Kind: kind, Pos: at, Func: "x.org/p/v2.Check", Field: "x.org/p.Args.Command", Rules: sinks.Of(sinks.FileRead, sinks.SQL)}}
		got, _, _ := strings.Cut(report.Diagnostics(dir, j)[0], "\n")
		if want = "exec: LLM response (tools/a.go:7) reaches exec.Command; " + want; got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestLongTraceKeepsBothEnds(t *testing.T) {
	got := report.Diagnostics("/", flow(finding.Position{File: "/a.go", Line: 1}, 100))[0]
	if !regexp.MustCompile(`\n    source .*\n(    call .*\n){2}    \.\.\. +92 more steps: taintvet explain a.go:1\n(    call .*\n){6}    sink `).MatchString(got) {
		t.Error(got)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	dir := t.TempDir()
	file := filepath.Join(dir, "a.go")
	code := "run(`\x1b[2J\u202e\xff\r::error::x</pre><script>%0A`) // " + strings.Repeat("long", 100)
	if err := os.WriteFile(file, []byte(code), 0o666); err != nil {
		t.Fatal(err)
	}
	forged := "\nb.go:1:1: exec: ``` <img src=x>"
	r := &report.Report{
		Dir: dir, Root: dir, Result: new(finding.Result), Since: forged, Warnings: []string{forged},
		Findings: []verdict.Judged{flow(finding.Position{File: file, Line: 1, Column: 4}, 1)},
		Changes:  []report.Change{{Pos: finding.Position{File: filepath.Join(dir, "c,d.go"), Line: 2}, Text: forged}},
	}
	want := map[string]string{
		"text":     `\x1b[2J\u202e\xff\r::error::x`,
		"github":   "::warning file=c%2Cd.go,line=2,",
		"markdown": "- ```` c,d.go:2: added \\nb.go:1:1: exec: ``` <img src=x> ````\n",
		"html":     "&lt;/pre&gt;&lt;script&gt;",
		"sarif":    `\\\\x1b\\[2J`,
	}
	raw := regexp.MustCompile("(?m)[\x1b\u202e\r\ufffd]|^b.go|^::error::|(long){50}")
	for name, format := range report.Formats {
		var out strings.Builder
		if err := format(&out, r); err != nil {
			t.Fatal(err)
		}
		if got := out.String(); raw.MatchString(got) || !strings.Contains(got, want[name]) {
			t.Errorf("%s holds %q, or lacks %q:\n%s", name, raw.FindString(got), want[name], got)
		}
	}
}
