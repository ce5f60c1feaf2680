package report

import (
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/verdict"
	"github.com/taintvet/taintvet/sinks"
)

// object is a node of a SARIF log, which is written once and never read.
type object = map[string]any

// alwaysMedium holds the rules that never reach high severity (K7). A code host
// takes the severity from the rule, so each rule carries its highest.
var alwaysMedium = sinks.Of(sinks.FileRead, sinks.HTTPPath, sinks.HTTPHeader, sinks.ProtectedPath, sinks.Log)

// In a message, brackets would start a link and braces a placeholder.
var sarifQuote = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}")

func sarifText(text string) object { return object{"text": sarifQuote.Replace(text)} }

// SARIF writes a SARIF 2.1.0 log. Findings in the baseline, and those that exceptions accept, are marked as suppressed.
func SARIF(out io.Writer, r *Report) error {
	w := &wording{dir: r.Root}
	results := each(byUrgency(w.fingerprinted(r.Findings)), func(it item) object {
		result := w.sarifResult(it)
		if it.Age == verdict.Baselined {
			result["suppressions"] = []object{{"kind": "external", "justification": "It is in the baseline."}}
		}
		return result
	})
	for _, it := range w.fingerprinted(r.Accepted) {
		result := w.sarifResult(it)
		result["level"], result["suppressions"] = "note", []object{suppression(it.Finding, r.Result.Exceptions)}
		results = append(results, result)
	}
	notifications := each(slices.Concat(r.changes(w), r.warnings(w)), func(n notice) object {
		return object{"level": "warning", "message": sarifText(n.String())}
	})
	return writeJSON(out, object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool": object{"driver": object{
				"name":           "taintvet",
				"version":        r.Version,
				"informationUri": "https://github.com/taintvet/taintvet",
				"rules":          each(sinks.All.List(), sarifRule),
			}},
			"invocations": []object{{"executionSuccessful": true, "toolExecutionNotifications": notifications}},
			"columnKind":  "utf16CodeUnits",
			"results":     results,
		}},
	})
}

func sarifRule(rule sinks.Rule) object {
	help, score := sinks.Help(rule), "8.0"
	if alwaysMedium.Has(rule) {
		score = "5.5"
	}
	return object{
		"id":               rule.String(),
		"shortDescription": sarifText(help.Title),
		"fullDescription":  sarifText(help.Summary),
		"help":             sarifText(title(remedy(rule)) + "."),
		"properties": object{
			"tags":              []string{"security", fmt.Sprintf("external/cwe/cwe-%03d", help.CWE)},
			"security-severity": score,
		},
	}
}

func (w *wording) sarifResult(it item) object {
	level := "warning"
	if it.Blocks {
		level = "error"
	}
	result := object{
		"ruleId":    it.Rule.String(),
		"ruleIndex": slices.Index(sinks.All.List(), it.Rule),
		"level":     level,
		"message":   sarifText(it.Message),
		"locations": []object{{"physicalLocation": w.sarifPlace(it.Pos)}},
		// GitHub's upload step computes primaryLocationLineHash, and warns about any other value there.
		"partialFingerprints": object{"taintvet/v1": it.Fingerprint},
		"properties":          object{"severity": it.Severity.String()},
	}
	if len(it.Steps) > 0 {
		steps := each(it.Steps, func(s step) object {
			return object{"location": object{"physicalLocation": w.sarifPlace(s.Pos), "message": sarifText(s.Label + ": " + s.Code)}}
		})
		result["codeFlows"] = []object{{"threadFlows": []object{{"locations": steps}}}}
	}
	return result
}

func (w *wording) sarifPlace(p finding.Position) object {
	start, end := w.code.Span(p)
	line := max(p.Line, 1)
	return object{
		"artifactLocation": object{"uri": (&url.URL{Path: w.path(p.File)}).String()},
		"region":           object{"startLine": line, "endLine": line, "startColumn": start, "endColumn": end},
	}
}

// suppression gives the reason of the exception that stands on the finding's trace, if one does.
func suppression(f finding.Finding, exceptions []finding.Exception) object {
	for _, e := range exceptions {
		if e.Kind != finding.Accepted || !e.Rules.Has(f.Rule) {
			continue
		}
		if slices.ContainsFunc(f.Trace, func(s finding.Step) bool {
			return s.Func == e.Subject || s.Pos.File == e.Pos.File && (s.Pos.Line == e.Pos.Line || s.Pos.Line == e.Pos.Line+1)
		}) {
			kind := "external"
			if filepath.Ext(e.Pos.File) == ".go" {
				kind = "inSource"
			}
			return object{"kind": kind, "justification": Escape(e.Reason)}
		}
	}
	return object{"kind": "external", "justification": "An exception accepts it; taintvet audit lists them."}
}
