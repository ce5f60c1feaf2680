package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A tool is a command that analyses ./... and exits with 0 or found.
type tool struct {
	name    string
	found   int
	command func(*workspace) []string
}

var (
	standalone = tool{"taintvet", 3, func(w *workspace) []string { return []string{w.taintvet, "./..."} }}
	vettool    = tool{"taintvet", 1, func(w *workspace) []string {
		return []string{"go", "vet", "-tags=" + w.vetKey, "-vettool=" + w.taintvet, "./..."}
	}}
	idle = tool{"idle tool", 0, func(w *workspace) []string {
		return []string{"go", "vet", "-tags=" + w.vetKey, "-vettool=" + w.self, "./..."}
	}}
	gosec = tool{"gosec", 0, func(w *workspace) []string {
		return []string{w.gosec, "-quiet", "-no-fail", "-include=G701,G702,G703,G704", "./..."}
	}}
	stockVet = tool{"go vet", 1, func(w *workspace) []string {
		return []string{"go", "vet", "-tags=" + w.vetKey, "./..."}
	}}
)

// A state is what has happened just before a run.
type state uint8

const (
	noCaches state = iota
	compiled       // only the build cache is warm
	edited
	touched // edited, but with the same flow graph
	unchanged
)

type row struct {
	name, title string
	state       state
	ours, peer  tool
	target      target
}

// A target is how many times faster than its peer a row should be, or 0.
type target int

func (t target) String() string {
	if t == 0 {
		return "none"
	}
	return fmt.Sprintf("%dx", int(t))
}

var rows = []row{
	{"fresh", "No cache of any kind", noCaches, standalone, gosec, 20},
	{"cold", "Build cache warm, taintvet's cache empty", compiled, standalone, gosec, 2},
	{"edit", "One function edited", edited, standalone, gosec, 5},
	{"same", "Nothing changed", unchanged, standalone, gosec, 10},
	{"vet", "go vet, first run", compiled, vettool, stockVet, 1},
	{"vet-edit", "go vet, one function edited", edited, vettool, stockVet, 1},
	{"vet-touch", "go vet, an edit that moves no data", touched, vettool, stockVet, 1},
	{"vet-floor", "go vet, one function edited, with a tool that does nothing", edited, idle, stockVet, 0},
}

func rowNames() (names []string) {
	for _, r := range rows {
		names = append(names, r.name)
	}
	return names
}

func chooseRows(list string) (chosen []row, err error) {
	for name := range strings.SplitSeq(list, ",") {
		i := slices.Index(rowNames(), name)
		if i < 0 {
			return nil, fmt.Errorf("no row is named %q; choose from %s", name, strings.Join(rowNames(), ", "))
		}
		chosen = append(chosen, rows[i])
	}
	return chosen, nil
}

// measure runs the two tools in turn, so that a busy spell slows both.
func (r row) measure(w *workspace, runs int, progress io.Writer) (ours, theirs []sample, err error) {
	tools := []tool{r.ours, r.peer}
	if r.state >= edited {
		for _, t := range tools {
			if _, err := w.time(t); err != nil {
				return nil, nil, err
			}
		}
	}
	var samples [2][]sample
	for run := range runs {
		for i, t := range tools {
			s, err := r.state.time(w, t, w.bodyFor(run, runs))
			if err != nil {
				return nil, nil, err
			}
			fmt.Fprintf(progress, "%s: %s: %s\n", r.name, t.name, s)
			samples[i] = append(samples[i], s)
		}
	}
	return samples[0], samples[1], nil
}

// time brings the state about, and runs a tool.
func (s state) time(w *workspace, t tool, toEdit body) (_ sample, err error) {
	var env []string
	switch s {
	case noCaches:
		empty := filepath.Join(w.scratch, "gocache")
		env, err = []string{"GOCACHE=" + empty}, errors.Join(os.RemoveAll(empty), w.forget())
	case compiled:
		err = w.forget()
	case edited, touched: // anew for each tool, so that each pays for compiling it
		var undo func() error
		if undo, err = w.edit(toEdit, map[state]string{edited: movesData, touched: movesNoData}[s]); err == nil {
			defer func() { err = errors.Join(err, undo()) }()
		}
	}
	if err != nil {
		return sample{}, err
	}
	return w.time(t, env...)
}
