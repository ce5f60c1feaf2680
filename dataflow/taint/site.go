package taint

import (
	"cmp"
	"slices"

	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sinks"
)

// A site is one first-party line and rule, with the searches that start there (K2).
type site struct {
	at     pointsto.Point
	pos    finding.Position
	rule   sinks.Rule
	api    string
	starts []start
	// covered holds the searches whose command or request is guarded at its uses, and guards those guards.
	covered []start
	guards  []label
	// protected is set for a write under a protected path that nobody approved.
	protected bool
	// unsure is set if each search comes through a dependency's shared memory, or a coarse dependency, where objects are soon merged.
	unsure bool
	// allowed is set where untrusted data arrives in a way that is no sink (K1).
	allowed bool
	// plants is set for a write whose untrusted path stands for its untrusted, runnable content too (K4).
	plants bool
}

type siteKey struct {
	fileLine
	rule sinks.Rule
}

type sites map[siteKey]*site

func (all sites) of(at pointsto.Point, rule sinks.Rule, api string) *site {
	pos := positionOf(at)
	if pos.File == "" {
		pos = at.In.Func.Position(at.In.Func.Pos)
	}
	key := siteKey{fileLine{pos.File, pos.Line}, rule}
	if all[key] == nil {
		all[key] = &site{at: at, pos: pos, rule: rule, api: api}
	}
	return all[key]
}

// examine asks one thing of one sink, and files the search.
func (s *solver) examine(all sites, sink pointsto.Point, w want) {
	instr := instrAt(sink)
	if s.Audit {
		w.flags |= curious
	}
	if s.Settled != nil && (w.has(allowed) || sink.In.Func.Own && s.Settled(positionOf(sink), w.rule)) {
		return
	}
	if sink.In.Func.Own {
		all.of(sink, w.rule, instr.Text)
	}
	if s.NeverRuns(sink.In, sink.At) {
		return
	}
	if w.has(allowed) {
		at, own := sink, sink.In.Func.Own
		if sink.In.Func.Wrapper {
			at, own = ownCall(sink.In)
		}
		if own {
			site := all.of(at, w.rule, instrAt(at).Text)
			site.allowed = site.allowed || s.mayBeUntrusted(s.DeepOf(sink.In, instr.Args[0], sink.At), s.policy.Kinds[w.rule])
		}
		return
	}
	first := s.askLater(sink, w, s.ask(sink, instr.Args[0], w))
	if !s.states.At(first.id).live() || s.IsOptedOut(sink) {
		return
	}
	if s.pathIsTainted(sink, first) {
		if sink.In.Func.Own && !w.has(ratings) {
			all.of(sink, sinks.FileWrite, instr.Text).plants = true
		}
		return
	}
	guards, covered := s.coveredAtUses(sink, w, first)
	s.fileSearch(all, sink, instr.Text, w, first, guards, covered)
}

// fileSearch files a sink's search under the first-party lines through which its data comes.
func (s *solver) fileSearch(all sites, sink pointsto.Point, name string, w want, first start, guards []label, covered bool) {
	file := func(at pointsto.Point, api string, start start, unsure bool) {
		site := all.of(at, w.rule, api)
		if len(site.starts) == 0 || positionOf(at).Compare(site.pos) < 0 && positionOf(at).File != "" {
			if site.at, site.api = at, api; positionOf(at).File != "" {
				site.pos = positionOf(at)
			}
		}
		if covered {
			site.covered, site.guards = append(site.covered, start), append(site.guards, guards...)
		} else {
			site.unsure = unsure && (site.unsure || len(site.starts) == 0)
			site.starts = append(site.starts, start)
		}
	}
	if sink.In.Func.Own {
		file(sink, name, first, false)
		return
	}
	readers := s.readers[:0]
	defer func() { s.readers = readers }()
	s.walk([]start{first}, course{goOn: func(i visitID) bool {
		v, before := s.visit(i), reader{in: sink.In, handed: true}
		if i > 0 {
			before = readers[s.visits[i].from]
		}
		readers = append(readers, s.readerAt(v, before))
		if n := s.states.At(v.id).node; n == 0 || s.Instance(n) == nil || !s.Instance(n).Func.Own {
			return true
		}
		if _, placed := s.pointOf(v.id); !placed && v.by.kind != leaves {
			return true
		}
		at := s.lastOwnFrame(v, before)
		api := cmp.Or(instrAt(at).Text, name)
		file(at, api, start{v.id, v.held, max(v.by.label, s.states.At(v.id).label)}, readers[i].jumped || sink.In.Coarse())
		return false
	}})
}

// protect files a write under a protected path, unless a person has approved it.
func (s *solver) protect(all sites, sink pointsto.Point) {
	if !slices.ContainsFunc(s.shapes.Of(sink.In, instrAt(sink).Args[0]), func(path model.Shape) bool { return shapes.Protected(path, s.policy.Protected) }) {
		return
	}
	seen := map[pointsto.Point]bool{}
	var visit func(at pointsto.Point, site *site)
	visit = func(at pointsto.Point, site *site) {
		if site == nil && at.In.Func.Own {
			site = all.of(at, sinks.ProtectedPath, instrAt(at).Text)
		}
		if seen[at] {
			return
		}
		seen[at] = true
		var by guard
		for _, a := range s.accepts(at.In.Func, instrAt(at)) {
			if a.Rules.Has(sinks.ProtectedPath) {
				by.origin = a.Origin
			}
		}
		if by.origin.File == "" && s.checks.Asks(at.In) {
			if c := s.checks.At(at.In, at.At).Everything(model.IsProtected); s.settable(c) == noSource {
				by.at = c.By
			}
		}
		switch {
		case site != nil && by != guard{}:
			site.guards = append(site.guards, s.labelOf(by))
		case site != nil && len(at.In.Callers) == 0:
			site.protected = true
		default:
			for _, call := range at.In.Callers {
				visit(pointsto.Point{In: call.Caller, At: call.At}, site)
			}
		}
	}
	visit(sink, nil)
}
