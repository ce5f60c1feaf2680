package taint

import (
	"cmp"
	"maps"
	"slices"

	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

func (s *solver) report() *finding.Result {
	all := sites{}
	for _, sink := range s.marks[link.Sink] {
		for _, w := range s.wantsOf(sink) {
			if s.policy.Kinds[w.rule] != 0 {
				s.examine(all, sink, w)
			}
			if w.rule == sinks.FileWrite && len(s.policy.Protected) > 0 && s.policy.Kinds[sinks.ProtectedPath] != 0 {
				s.protect(all, sink)
			}
		}
	}
	s.examineAliases(all)
	s.askHosts()
	s.freeze()
	s.findCore()
	s.findChoosers()
	s.sequels = sequels{map[finding.Source]bool{}, map[int][]finding.Source{}}
	result := &finding.Result{Sources: s.listSources()}
	lines := map[fileLine]bool{}
	var hosts fileLine // the last line whose http-url finding covers its path
	for _, key := range slices.SortedFunc(maps.Keys(all), func(a, b siteKey) int {
		return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line), cmp.Compare(a.rule, b.rule))
	}) {
		lines[key.fileLine] = true
		if key.rule == sinks.HTTPPath && hosts == key.fileLine {
			continue // K3
		}
		if s.judge(result, all[key]) == finding.Reported && result.Findings[len(result.Findings)-1].CoversPath() {
			hosts = key.fileLine
		}
	}
	s.sequels.lower(result.Findings)
	lowerScripts(result.Findings)
	result.Sinks = len(lines)
	for _, e := range s.listed {
		result.Exceptions = append(result.Exceptions, *e)
	}
	slices.SortStableFunc(result.Exceptions, func(a, b finding.Exception) int { return a.Pos.Compare(b.Pos) })
	if s.Audit {
		result.Unasked = s.unasked()
	}
	return result
}

func compareSources(a, b finding.Source) int {
	return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Entry, b.Entry))
}

func distinct(list []finding.Source) []finding.Source {
	slices.SortStableFunc(list, compareSources)
	return slices.CompactFunc(list, func(a, b finding.Source) bool { return compareSources(a, b) == 0 })
}

// judge adds what there is to say about a site.
func (s *solver) judge(result *finding.Result, site *site) finding.Status {
	review := finding.Review{Rule: site.rule, Pos: site.pos, Sink: site.api, Status: finding.Unreached}
	if s.Audit {
		review.Sources = entriesOf(s.survey(site.covered).sources)
	}
	found := s.survey(site.starts)
	found.sources = s.counted(site, found.sources)
	if s.Audit {
		review.Sources = distinct(append(review.Sources, entriesOf(found.sources)...))
	}
	some := func(test func(want) bool) bool {
		return slices.ContainsFunc(found.sources, func(r reached) bool { return test(r.want) })
	}
	switch {
	case some(want.open) || site.protected:
		review.Status, result.Findings = finding.Reported, append(result.Findings, s.findingOf(site, found, want.open))
		s.sequels.note(len(result.Findings)-1, &result.Findings[len(result.Findings)-1], found.sources, site.plants)
	case some(want.accepted):
		review.Status, result.Accepted = finding.Guarded, append(result.Accepted, s.findingOf(site, found, want.accepted))
	case site.allowed || some(func(w want) bool { return w.has(allowed) }):
		review.Status = finding.Allowed
		result.Allowed++
	case len(found.sources)+len(site.guards) > 0:
		review.Status = finding.Guarded
	}
	for _, l := range append(found.labels, site.guards...) {
		g := s.describe(s.guards[l])
		if slices.Contains(review.Guards, g) {
			continue
		}
		review.Guards = append(review.Guards, g)
		for _, e := range s.byPlace[originOf(s.guards[l])] {
			e.Used, e.Hidden = true, e.Hidden+1
		}
	}
	if s.Audit {
		result.Reviews = append(result.Reviews, review)
	}
	return review.Status
}

// counted returns the flows to a site that count, as they are rated there.
func (s *solver) counted(site *site, flows []reached) []reached {
	flows = slices.DeleteFunc(flows, func(r reached) bool { return s.isRewritten(site, r) })
	for i, r := range flows {
		if !r.mayBeIssued() || r.has(issued) && !s.isService(r.node) {
			flows[i].flags &^= issued
		}
	}
	return flows
}

// isRewritten reports whether a flow only takes a file's content back into that file.
func (s *solver) isRewritten(site *site, r reached) bool {
	if site.rule != sinks.FileContent || r.kind != sources.File || instrAt(site.at).Op != link.Sink {
		return false
	}
	read := s.filesOf(s.pointAt(r.node))
	return len(read) > 0 && slices.Equal(read, s.filesOf(site.at))
}

func (s *solver) describe(g guard) finding.Guard {
	if origin := originOf(g); origin != (model.Origin{}) || g.at.In == nil {
		return finding.Guard{Kind: finding.ByException, Pos: finding.Position(origin)}
	}
	instr := instrAt(g.at)
	described := finding.Guard{Kind: finding.BySanitizer, Func: instr.Text}
	if instr.Op == link.Check && instr.Guard >= link.Confirms {
		described.Kind = finding.ByConfirmation
	}
	if at, ok := ownCall(g.at.In); ok && !g.at.In.Func.Own {
		g.at = at
	}
	described.Pos = positionOf(g.at)
	return described
}

func entriesOf(found []reached) (list []finding.Source) {
	seen := map[*finding.Source]bool{}
	for _, r := range found {
		if !seen[r.entry] {
			seen[r.entry], list = true, append(list, *r.entry)
		}
	}
	return distinct(list)
}

// compareFlows puts the surest first, and then the worst.
func compareFlows(a, b reached) int {
	return cmp.Or(cmp.Compare(a.hazards&model.Decides, b.hazards&model.Decides), cmp.Compare(a.flags&bulk, b.flags&bulk),
		cmp.Compare(b.severity(b.kind), a.severity(a.kind)), cmp.Compare(a.flags&sequel, b.flags&sequel), cmp.Compare(a.kind, b.kind))
}

// findingOf describes the first, and then the shortest, of the flows in a site's survey that pass a test.
func (s *solver) findingOf(site *site, found explored, test func(want) bool) finding.Finding {
	f := finding.Finding{Rule: site.rule, Severity: sinks.Medium, Pos: site.pos, Func: site.at.In.Func.Declared(), Sink: site.api}
	passing := func(flows []reached) []reached {
		fails := func(r reached) bool { return !test(r.want) }
		if !slices.ContainsFunc(flows, fails) {
			return flows
		}
		return slices.DeleteFunc(slices.Clone(flows), fails)
	}
	flows := passing(found.sources)
	if len(flows) == 0 {
		f.Trace = []finding.Step{{Kind: finding.SinkStep, Pos: site.pos, Func: f.Func, Target: site.api}}
		return f
	}
	worst := slices.MinFunc(flows, compareFlows)
	if found.atCore != nil {
		nearest := s.walk(site.starts, course{until: func(r reached) bool {
			return slices.ContainsFunc(s.counted(site, []reached{r}), func(r reached) bool { return test(r.want) && compareFlows(r, worst) <= 0 })
		}})
		worst = slices.MinFunc(passing(s.counted(site, nearest.sources)), compareFlows)
	}
	way := slices.Collect(s.path(worst.visit))
	first, _ := s.entryOf(way)
	f.Severity, f.Decided, f.Trace = worst.severity(worst.kind), worst.hazards == model.Decides, s.trace(way, site)
	if site.unsure || f.Severity == sinks.High && s.needsDeadCode(site, flows) {
		f.Severity = min(f.Severity, sinks.Medium)
	}
	f.Sources = append([]finding.Source{first}, slices.DeleteFunc(entriesOf(flows), func(other finding.Source) bool { return compareSources(other, first) == 0 })...)
	if first.Pos.File == "" { // a library makes the data and takes it, under this call
		f.Sources[0].Pos, f.Trace[0].Pos = site.pos, site.pos
	}
	f.Sources = slices.DeleteFunc(f.Sources, func(source finding.Source) bool { return source.Pos.File == "" })
	f.Misses = s.missesOf(way, site)
	return f
}

// listSources counts a dependency's source, at the program's call, only if it reaches a sink.
func (s *solver) listSources() (list []finding.Source) {
	reaching := map[pointsto.Point]bool{}
	for id := range s.states.Len() {
		if st := s.states.At(id); st.source {
			reaching[s.pointAt(st.node)] = true
		}
	}
	for _, at := range s.marks[link.Source] {
		instr, places := instrAt(at), []pointsto.Point{at}
		if instr.Pos.File == 0 && at.In.Func.Wrapper { // an SDK's method, behind an interface or a func value
			places = nil
			for _, call := range at.In.Callers {
				places = append(places, pointsto.Point{In: call.Caller, At: call.At})
			}
		} else if call, ok := ownCall(at.In); ok && !at.In.Func.Own && reaching[at] {
			places[0] = call
		}
		for _, p := range places {
			if isOwn(p.In) && instrAt(p).Pos.File != 0 && s.kinds.Has(instr.Kind) && s.isUntrusted(at) {
				list = append(list, finding.Source{Kind: instr.Kind, Pos: positionOf(p), API: instr.Text, Entry: p.In.Func.Declared()})
			}
		}
	}
	return distinct(list)
}
