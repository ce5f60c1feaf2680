package report

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

var (
	//go:embed page/page.html
	pageHTML string
	//go:embed page/page.css
	pageCSS string
	//go:embed page/page.js
	pageJS string
)

// openCards is how many findings start with their flow drawn.
const openCards = 3

type page struct {
	Project, Version, Tally, Coverage, ChangesTitle string
	Failed                                          bool
	Changes, Warnings                               []notice
	Filters                                         []filter
	Cards                                           []card
	CSS                                             template.CSS
	JS                                              template.JS
	// ScriptHash lets the page's policy refuse every other script.
	ScriptHash string
}

type filter struct {
	Name    string
	Options []option
}

type option struct {
	Value string
	Count int
}

type card struct {
	item
	Open bool
	// Facets holds the card's values, by the name of the filter.
	Facets map[string][]string
	Flow   []stop
}

// A stop is a step with the lines around it.
type stop struct {
	step
	Lines []codeLine
}

type codeLine struct {
	Number int
	Text   string
	Marked bool
}

// HTML writes one page that needs no other file and no network.
func HTML(out io.Writer, r *Report) error {
	w := &wording{dir: r.Dir}
	// A browser hashes the script with its line endings normalised.
	script := strings.ReplaceAll(pageJS, "\r\n", "\n")
	hash := sha256.Sum256([]byte(script))
	p := page{
		Project: Escape(filepath.Base(r.Root)), Version: r.Version, Tally: r.tally(), Coverage: r.coverage(), Failed: r.Blocking() > 0,
		ChangesTitle: r.changesTitle(), Changes: r.changes(w), Warnings: r.warnings(w),
		CSS: template.CSS(pageCSS), JS: template.JS(script), ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	for i, it := range r.items(w) {
		p.Cards = append(p.Cards, card{it, i < openCards, facets(it), each(it.Steps, w.stop)})
	}
	p.addFilter("severity", names([]sinks.Severity{sinks.High, sinks.Medium, sinks.Low}))
	p.addFilter("rule", names(sinks.All.List()))
	p.addFilter("source", names(sources.All.List()))
	p.addFilter("status", names([]standing{blocking, warning, inherited, baselined}))
	return template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join}).Parse(pageHTML)).Execute(out, p)
}

func facets(it item) map[string][]string {
	kinds := map[string]bool{}
	for _, s := range it.Sources {
		kinds[s.Kind.String()] = true
	}
	return map[string][]string{
		"severity": {it.Severity.String()},
		"rule":     {it.Rule.String()},
		"source":   slices.Sorted(maps.Keys(kinds)),
		"status":   {it.Standing.String()},
	}
}

// addFilter offers those of the values that some card has.
func (p *page) addFilter(name string, values []string) {
	f := filter{Name: name}
	for _, value := range values {
		o := option{Value: value}
		for _, c := range p.Cards {
			if slices.Contains(c.Facets[name], value) {
				o.Count++
			}
		}
		if o.Count > 0 {
			f.Options = append(f.Options, o)
		}
	}
	if len(f.Options) > 0 {
		p.Filters = append(p.Filters, f)
	}
}

// stop shows a flow's two ends with a line on either side, and the steps between them alone.
func (w *wording) stop(s step) stop {
	if s.Label != finding.SourceStep.String() && s.Label != finding.SinkStep.String() {
		return stop{s, []codeLine{{s.Pos.Line, s.Code, true}}}
	}
	own := w.code.Line(s.Pos.File, s.Pos.Line)
	indent := own[:len(own)-len(strings.TrimLeft(own, " \t"))]
	var lines []codeLine
	for n := s.Pos.Line - 1; n <= s.Pos.Line+1; n++ {
		if text := w.code.Line(s.Pos.File, n); text != "" {
			lines = append(lines, codeLine{n, text, n == s.Pos.Line})
			for !strings.HasPrefix(text, indent) {
				indent = indent[:len(indent)-1]
			}
		}
	}
	for i, l := range lines {
		lines[i].Text = quote(l.Text[len(indent):])
	}
	return stop{s, lines}
}
