package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/verdict"
)

var (
	commandData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHub writes workflow commands that annotate the code. A step shows only
// ten of each level, so known findings are mere notices, and crowd out nothing new.
func GitHub(out io.Writer, r *Report) error {
	p := newPrinter(r.Root)
	for _, n := range r.changes(&p.wording) {
		p.annotate("warning", n.Pos, "taintvet: changed since "+Escape(r.Since), n.Text)
	}
	for _, it := range r.items(&p.wording) {
		level := "warning"
		if it.Blocks {
			level = "error"
		} else if it.Age != verdict.New {
			level = "notice"
		}
		title := fmt.Sprintf("taintvet: %s (%s, %s)", it.Rule, it.Severity, it.Standing)
		p.annotate(level, it.Pos, title, it.Message+"\n"+p.plainDetails(it))
	}
	for _, n := range r.warnings(&p.wording) {
		p.annotate("warning", n.Pos, "taintvet", n.Text)
	}
	return p.flush(out)
}

func (p *printer) annotate(level string, pos finding.Position, title, message string) {
	place := ""
	if pos.File != "" {
		place = "file=" + commandProperty.Replace(Escape(p.path(pos.File))) + ","
	}
	if pos.Line > 0 {
		place += fmt.Sprintf("line=%d,col=%d,", pos.Line, max(pos.Column, 1))
	}
	p.line("::%s %stitle=%s::%s", level, place, commandProperty.Replace(title), commandData.Replace(message))
}

// plainDetails returns the lines that stand under a finding in Text.
func (w *wording) plainDetails(it item) string {
	p := newPrinter(w.dir)
	p.details(it)
	return strings.TrimSuffix(p.String(), "\n")
}
