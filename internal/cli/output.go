package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/taintvet/taintvet/internal/report"
)

// An output is a format, and its file or else standard output.
type output struct{ format, file string }

var plainText = output{format: "text"}

func (o *options) addOutput(value string) error {
	format, file, named := strings.Cut(value, ":")
	if report.Formats[format] == nil {
		return errors.New("the formats are " + strings.Join(slices.Sorted(maps.Keys(report.Formats)), ", "))
	}
	if named && file == "" {
		return errors.New("a file name must follow the colon")
	}
	o.outputs = append(o.outputs, output{format, file})
	return nil
}

// resolveOutputs refuses, before the analysis, what could not be written after it.
func (o *options) resolveOutputs() error {
	if len(o.outputs) == 0 {
		o.outputs = []output{plainText}
	}
	// A log can hold text and annotations together; no other two formats mix.
	inLog := func(out output) bool { return out == plainText || out == output{format: "github"} }
	for i := range o.outputs {
		out := &o.outputs[i]
		out.file = o.abs(out.file)
		for _, earlier := range o.outputs[:i] {
			if earlier.file == out.file && (!inLog(earlier) || !inLog(*out)) {
				return usagef("%s and %s would go to the same place; give each its own file, as in -format %[2]s:FILE", earlier.format, out.format)
			}
		}
		if _, err := os.Stat(filepath.Dir(out.file)); out.file != "" && err != nil {
			return fmt.Errorf("cannot write the %s report (%w); create that directory first", out.format, err)
		}
	}
	return nil
}

func (s *session) write(r *report.Report) error {
	var errs []error
	for _, out := range s.outputs {
		format := report.Formats[out.format]
		if out == plainText && isTerminal(s.stdout) && os.Getenv("NO_COLOR") == "" {
			format = report.ColourText
		}
		if out.file == "" {
			errs = append(errs, format(s.stdout, r))
			continue
		}
		var data bytes.Buffer
		if err := format(&data, r); err != nil {
			return err
		}
		errs = append(errs, os.WriteFile(out.file, data.Bytes(), 0o666))
	}
	// Whoever watches the run still learns why it ends as it does.
	if !slices.Contains(s.outputs, plainText) && (isTerminal(s.stderr) || !slices.ContainsFunc(s.outputs, func(o output) bool { return o.file == "" })) {
		errs = append(errs, report.Summary(s.stderr, r))
	}
	return errors.Join(errs...)
}

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb"
}

// progress returns a counter for the terminal, if there is one, and what erases it.
func (s *session) progress() (show func(done, total int), erase func()) {
	if !isTerminal(s.stderr) {
		return nil, func() {}
	}
	const clearLine = "\r\x1b[K"
	return func(done, total int) { fmt.Fprintf(s.stderr, clearLine+"taintvet: %d of %d packages", done, total) },
		func() { fmt.Fprint(s.stderr, clearLine) }
}
