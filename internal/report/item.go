package report

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/taintvet/taintvet/internal/excerpt"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/verdict"
)

// maxCode bounds a quoted line, in characters.
const maxCode = 120

// An item is a finding in words.
type item struct {
	verdict.Judged
	Standing standing
	// Where is FILE:LINE:COL.
	Where   string
	Message string
	// Lead is the source that the message names.
	Lead finding.Source
	// Steps is the trace, after any new entries that it does not start from.
	Steps []step
	// Also holds the sources that Steps leaves out.
	Also []step
	// Notes holds the misses that the message leaves out.
	Notes []string
	Fixes []string
	// Fingerprint is set only for the formats that show it.
	Fingerprint string
}

// A step is a line of code, with its part in a flow.
type step struct {
	Pos                        finding.Position
	Label, Where, Code, Target string
}

// wording words findings for a reader in dir.
type wording struct {
	dir  string
	code excerpt.Files
	// lines holds the steps with no label: most findings have the same hundreds of sources.
	lines map[finding.Position]step
}

func (w *wording) item(j verdict.Judged) item {
	it := item{Judged: j, Standing: standingOf(j), Where: fmt.Sprintf("%s:%d", w.where(j.Pos), j.Pos.Column)}
	if len(j.Fresh) > 0 {
		it.Lead = j.Fresh[0]
	} else if len(j.Sources) > 0 {
		it.Lead = j.Sources[0]
	}
	shown := map[string]bool{}
	if len(j.Sources) > 0 {
		shown[w.where(j.Sources[0].Pos)] = true
	}
	add := func(list *[]step, label string, s finding.Source) {
		if where := w.stepAt(s.Pos).Where; !shown[where] {
			shown[where] = true
			*list = append(*list, w.step(label, s.Pos, ""))
		}
	}
	for _, s := range j.Fresh {
		add(&it.Steps, "new", s)
	}
	for _, s := range j.Sources {
		add(&it.Also, "also", s)
	}
	for _, s := range j.Trace {
		it.Steps = append(it.Steps, w.step(s.Kind.String(), s.Pos, callee(s)))
	}
	for _, m := range j.Misses {
		it.Notes = append(it.Notes, Escape(w.miss(j.Finding, m)))
	}
	it.Message = Escape(w.flow(j, it.Lead))
	if len(it.Notes) > 0 {
		it.Message, it.Notes = it.Message+"; "+it.Notes[0], it.Notes[1:]
	}
	it.Fixes = fixes(j.Finding)
	return it
}

func callee(s finding.Step) string {
	if s.Kind != finding.CallStep {
		return ""
	}
	return s.Target
}

// step names the target only where the line does not spell it, as in a dynamic call.
func (w *wording) step(label string, pos finding.Position, target string) step {
	s := w.stepAt(pos)
	s.Label = label
	if _, local, _ := strings.Cut(model.Short(target), "."); !strings.Contains(s.Code, local+"(") {
		s.Target = short(target)
	}
	return s
}

func (w *wording) stepAt(pos finding.Position) step {
	s, known := w.lines[pos]
	if !known {
		if w.lines == nil {
			w.lines = map[finding.Position]step{}
		}
		s = step{Pos: pos, Where: w.where(pos), Code: quote(strings.TrimSpace(w.code.Line(pos.File, pos.Line)))}
		w.lines[pos] = s
	}
	return s
}

// headline is the first line, which every driver and format shares, without the position.
func (it item) headline() string { return it.Rule.String() + ": " + it.Message }

// path returns a file's name from the reader's directory, with slashes.
func (w *wording) path(file string) string {
	if rel, err := filepath.Rel(w.dir, file); err == nil {
		file = rel
	}
	return filepath.ToSlash(file)
}

// where returns FILE:LINE.
func (w *wording) where(p finding.Position) string {
	if p.Line == 0 {
		return Escape(w.path(p.File))
	}
	return Escape(w.path(p.File)) + ":" + strconv.Itoa(p.Line)
}

// short returns a symbol as a message names it.
func short(symbol string) string {
	if parent, _, closure := strings.Cut(symbol, "$"); closure {
		return "a closure in " + Escape(model.Short(parent))
	}
	return Escape(model.Short(symbol))
}

// quote escapes a line of code and bounds its length.
func quote(line string) string {
	line = Escape(strings.ReplaceAll(line, "\t", "    "))
	if utf8.RuneCountInString(line) > maxCode {
		line = string([]rune(line)[:maxCode-3]) + "..."
	}
	return line
}

// Escape returns text as one line of visible characters. Control characters,
// bidirectional marks and stray bytes are written as in a Go string.
func Escape(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		if strconv.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		}
		text = text[size:]
	}
	return out.String()
}
