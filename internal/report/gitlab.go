package report

import (
	"io"

	"github.com/taintvet/taintvet/sinks"
)

type codeQualityIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

// GitLab writes a Code Quality report, which every tier shows on a merge request.
func GitLab(out io.Writer, r *Report) error {
	w := &wording{dir: r.Root}
	return writeJSON(out, each(byUrgency(w.fingerprinted(r.Findings)), func(it item) codeQualityIssue {
		issue := codeQualityIssue{Description: it.headline(), CheckName: "taintvet/" + it.Rule.String(), Fingerprint: it.Fingerprint, Severity: "info"}
		if it.Blocks {
			issue.Severity = [...]string{sinks.Low: "minor", sinks.Medium: "major", sinks.High: "critical"}[it.Severity]
		}
		issue.Location.Path, issue.Location.Lines.Begin = w.path(it.Pos.File), it.Pos.Line
		return issue
	}))
}
