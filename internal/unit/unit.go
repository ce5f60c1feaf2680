// Package unit analyses a program one package at a time, imports first, as
// go vet and go/analysis drivers do.
//
// A package's [Fact] carries flow graphs, not conclusions: its own, and those of
// all that it imports. A first-party package solves that closure, and reports
// the blocking findings that none of its imports has. A driver that can find a
// fact again refers to it by a holder, so that a graph is stored only once.
package unit

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/taintvet/taintvet/dataflow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/baseline"
	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/engine"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/report"
	"github.com/taintvet/taintvet/internal/verdict"
	"github.com/taintvet/taintvet/sinks"
)

// Name is what drivers call the analysis.
const Name = "taintvet"

// IsForced reports whether the user has asked that every run go package by package.
func IsForced() bool { return os.Getenv("TAINTVET_VET") == "packages" }

// A Gate decides which findings block.
type Gate struct {
	Config   *config.Config
	Baseline *baseline.Baseline
}

// NewGate reads the baseline that goes with the config.
func NewGate(cfg *config.Config) (Gate, error) {
	accepted, err := baseline.Load(cfg, "")
	return Gate{cfg, accepted}, err
}

// LoadGate finds the config as [config.Load] does, and its baseline.
func LoadGate(dir, file string) (Gate, error) {
	cfg, err := config.Load(dir, file, config.Overrides{})
	if err != nil {
		return Gate{}, err
	}
	return NewGate(cfg)
}

// Hash covers all that the gate has read, which no driver's cache knows of.
func (g Gate) Hash() cache.Key {
	return cache.NewHash("gate").Text(g.Config.Hash(), g.Baseline.Hash()).Sum()
}

// A Diagnostic is a blocking finding, as text.
type Diagnostic struct {
	Pos                    finding.Position
	Package, Rule, Message string
}

// Add lowers a checked package into the fact.
func (f *Fact) Add(s *engine.Source, own bool) error {
	c := Chunk{Path: s.Path, Own: own}
	var err error
	if c.Graph, err = s.Lower(own); err != nil {
		if own {
			return err
		}
		c.Failure = err.Error()
	}
	i, _ := f.find(s.Path)
	f.Chunks = slices.Insert(f.Chunks, i, c)
	return nil
}

// A Closure is a fact, with the way to the graphs that it only refers to.
type Closure struct {
	*Fact
	Open func(holder string) (*Fact, error)
}

func (c Closure) graph(chunk Chunk) (*ir.Package, error) {
	if chunk.Failure != "" {
		return nil, errors.New(chunk.Failure)
	}
	if chunk.Holder != "" {
		holder, err := c.Open(chunk.Holder)
		if err != nil {
			return nil, fmt.Errorf("reading the flow graph of %s: %w", chunk.Path, err)
		}
		i, ok := holder.find(chunk.Path)
		if !ok {
			return nil, errDamaged
		}
		chunk = holder.Chunks[i]
	}
	return ir.Decode(chunk.Graph)
}

// Solve finds the flows in the closure.
func (c Closure) Solve(cfg *config.Config) (*finding.Result, error) {
	var own []*ir.Package
	for _, chunk := range c.Chunks {
		if chunk.Own {
			graph, err := c.graph(chunk)
			if err != nil {
				return nil, err
			}
			own = append(own, graph)
		}
	}
	return engine.Solve(cfg, own, func(path string) (*ir.Package, error) {
		if i, ok := c.find(path); ok {
			return c.graph(c.Chunks[i])
		}
		return nil, nil
	}, dataflow.Options{Settled: func(pos finding.Position, rule sinks.Rule) bool {
		_, reported := slices.BinarySearch(c.Reported, reportedAs(pos, rule))
		return reported
	}})
}

func reportedAs(pos finding.Position, rule sinks.Rule) string {
	return fmt.Sprintf("%s:%d:%s", pos.File, pos.Line, rule)
}

// Report returns the findings that block and are not yet in f.Reported, and adds
// them there. The paths in their messages are relative to dir.
func (f *Fact) Report(g Gate, findings []finding.Finding, dir string) (list []Diagnostic) {
	var fresh []verdict.Judged
	before := len(f.Reported)
	for _, j := range verdict.Judge(g.Config, g.Baseline, findings) {
		place := reportedAs(j.Pos, j.Rule)
		if _, done := slices.BinarySearch(f.Reported[:before], place); j.Blocks && !done {
			if f.Reported = append(f.Reported, place); j.CoversPath() {
				f.Reported = append(f.Reported, reportedAs(j.Pos, sinks.HTTPPath))
			}
			fresh = append(fresh, j)
		}
	}
	for i, message := range report.Diagnostics(dir, fresh...) {
		list = append(list, Diagnostic{fresh[i].Pos, model.PackageOf(fresh[i].Func), fresh[i].Rule.String(), message})
	}
	slices.Sort(f.Reported)
	return list
}
