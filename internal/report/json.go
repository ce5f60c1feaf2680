package report

import (
	"encoding/json"
	"io"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/verdict"
)

type jsonReport struct {
	Version  int           `json:"version"`
	Findings []jsonFinding `json:"findings"`
	Changes  []jsonNotice  `json:"changes"`
	Warnings []jsonNotice  `json:"warnings"`
	Coverage jsonCoverage  `json:"coverage"`
}

type jsonPlace struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

type jsonFinding struct {
	Rule     string `json:"rule"`
	Action   string `json:"action"`
	Severity string `json:"severity"`
	jsonPlace
	Message     string       `json:"message"`
	Fingerprint string       `json:"fingerprint"`
	Known       string       `json:"known,omitempty"`
	Func        string       `json:"func"`
	Sink        string       `json:"sink"`
	Sources     []jsonSource `json:"sources"`
	Trace       []jsonStep   `json:"trace"`
	Notes       []string     `json:"notes,omitempty"`
	Fixes       []string     `json:"fixes"`
}

type jsonSource struct {
	Kind string `json:"kind"`
	jsonPlace
	API   string `json:"api"`
	Entry string `json:"entry"`
}

type jsonStep struct {
	Kind string `json:"kind"`
	jsonPlace
	Func   string `json:"func"`
	Target string `json:"target,omitempty"`
	Code   string `json:"code"`
}

type jsonNotice struct {
	jsonPlace
	Message string `json:"message"`
}

type jsonCoverage struct {
	Packages int            `json:"packages"`
	Sources  map[string]int `json:"sources"`
	Sinks    int            `json:"sinks"`
	Allowed  int            `json:"allowed"`
	Accepted int            `json:"accepted"`
	LeftOut  []string       `json:"left_out"`
}

// JSON writes the report for programs.
func JSON(out io.Writer, r *Report) error {
	w := &wording{dir: r.Dir}
	return writeJSON(out, jsonReport{
		Version:  1,
		Findings: each(byUrgency(w.fingerprinted(r.Findings)), w.jsonFinding),
		Changes:  each(r.changes(w), w.jsonNotice),
		Warnings: each(r.warnings(w), w.jsonNotice),
		Coverage: jsonCoverage{len(r.Packages), r.sourceCounts(), r.Result.Sinks, r.Result.Allowed, len(r.Result.Accepted), each(r.LeftOut, w.path)},
	})
}

func (w *wording) jsonFinding(it item) jsonFinding {
	action := "warn"
	if it.Blocks {
		action = "block"
	}
	return jsonFinding{
		Rule: it.Rule.String(), Action: action, Severity: it.Severity.String(), jsonPlace: w.jsonPlace(it.Pos),
		Message: it.Message, Fingerprint: it.Fingerprint, Func: it.Func, Sink: it.Sink, Notes: it.Notes, Fixes: it.Fixes,
		Known: [...]string{verdict.Baselined: "baseline", verdict.Inherited: "merge-base"}[it.Age],
		Sources: each(it.Sources, func(s finding.Source) jsonSource {
			return jsonSource{s.Kind.String(), w.jsonPlace(s.Pos), s.API, s.Entry}
		}),
		Trace: each(it.Trace, func(s finding.Step) jsonStep {
			return jsonStep{s.Kind.String(), w.jsonPlace(s.Pos), s.Func, s.Target, w.step("", s.Pos, "").Code}
		}),
	}
}

func (w *wording) jsonPlace(p finding.Position) jsonPlace {
	return jsonPlace{w.path(p.File), p.Line, p.Column}
}

func (w *wording) jsonNotice(n notice) jsonNotice { return jsonNotice{w.jsonPlace(n.Pos), n.Text} }

// each maps a list. The result is never nil, so it is never encoded as null.
func each[T, U any](list []T, f func(T) U) []U {
	mapped := make([]U, len(list))
	for i, v := range list {
		mapped[i] = f(v)
	}
	return mapped
}

func writeJSON(out io.Writer, document any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}
