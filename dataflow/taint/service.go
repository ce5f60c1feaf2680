package taint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// Most of what comes from the web is no page and no model's answer, but the
// bookkeeping of a service that the operator has chosen: the ID that it issues,
// the URL of its next request. That is untrusted, but only the service can forge it.

// A request is a call that sends one.
type request struct {
	in  *pointsto.Instance
	pos ir.Pos
}

func requestAt(at pointsto.Point) request { return request{at.In, instrAt(at).Pos} }

// A chooser is who can pick the host of a request, which the zero one does not show.
type chooser uint8

const (
	operator chooser = iota + 1
	aFile
	anyone
)

// askHosts starts the searches for what chooses the host of each request.
func (s *solver) askHosts() {
	s.hosts, s.choosers = map[request][]start{}, map[request]chooser{}
	for _, sink := range s.marks[link.Sink] {
		instr := instrAt(sink)
		if instr.Rule != sinks.HTTPURL {
			continue
		}
		var starts []start
		for _, w := range s.wantsOf(sink) {
			if w.rule == sinks.HTTPURL {
				starts = append(starts, s.ask(sink, instr.Args[0], w))
			}
		}
		sent := []pointsto.Point{sink}
		for _, use := range s.usesOf(sink) {
			sent = append(sent, use.Point)
		}
		for _, at := range sent {
			s.hosts[requestAt(at)] = append(s.hosts[requestAt(at)], starts...)
		}
	}
}

// findChoosers notes who chooses the host of each request whose reply reaches a sink.
func (s *solver) findChoosers() {
	for id := range s.states.Len() {
		if !s.states.At(id).source {
			continue
		}
		sent := s.requestOf(s.states.At(id).node)
		starts, isShown := s.hosts[sent]
		if !isShown || s.choosers[sent] != 0 {
			continue
		}
		by, onlyFiles := operator, !slices.ContainsFunc(starts, func(first start) bool { return s.states.At(first.id).reach == anySource })
		s.walk(starts, course{until: func(r reached) bool {
			switch {
			case !r.open() || r.kind == sources.Web && r.has(issued):
			case r.kind == sources.File:
				by = aFile
			default:
				by = anyone
			}
			return by == anyone || by == aFile && onlyFiles
		}})
		s.choosers[sent] = by
	}
}

func (s *solver) requestOf(source flow.Node) request {
	return requestAt(s.pointAt(source))
}

// isService reports whether a source is the reply of a service. An SDK shows no
// request, and may fetch pages, so only what it must have assigned counts.
func (s *solver) isService(source flow.Node) bool {
	switch field := s.fieldAt(source); s.choosers[s.requestOf(source)] {
	case operator:
		return true
	case aFile: // which is most often a config, but may list pages
		return !shapes.IsHeader(field)
	case anyone:
		return false
	default:
		return shapes.IsAssigned(field)
	}
}

// fieldAt returns the name of the innermost field or key that a node is, or "".
func (s *solver) fieldAt(n flow.Node) (name string) {
	for path := s.Key(n).Path; path != 0; {
		var sel link.Sel
		if sel, path = s.Pop(path); s.Selector(sel).Kind != link.Encoded {
			name = cmp.Or(s.Selector(sel).Name, name)
		}
	}
	return name
}

// isIssued reports whether a node is, by the names on the way to it, a service's bookkeeping.
func (s *solver) isIssued(n flow.Node) bool {
	return s.liesIn(n, shapes.IsServiceRecord) || shapes.Issued(s.fieldAt(n))
}

// liesIn reports whether the name of some field or key on the way to a node passes a test.
func (s *solver) liesIn(n flow.Node, test func(field string) bool) bool {
	for path := s.Key(n).Path; path != 0; {
		var sel link.Sel
		if sel, path = s.Pop(path); test(s.Selector(sel).Name) {
			return true
		}
	}
	return false
}

// isToolArgument reports whether a part of a decoder's data may lie in the arguments of a tool call,
// which some providers send as an object. A model has written those, whatever their names.
func (s *solver) isToolArgument(n flow.Node) bool {
	at, field := s.pointAt(n), s.fieldAt(n)
	var work []pointsto.Cell
	for _, data := range s.PointsTo(at.In, at.At) {
		work = append(work, slices.DeleteFunc(slices.Clone(s.Object(data).Parts()), func(c pointsto.Cell) bool { return s.nameOf(c) != field })...)
	}
	for seen := map[pointsto.Cell]bool{0: true}; len(work) > 0; work = work[1:] {
		if c := work[0]; shapes.IsArgumentList(s.nameOf(c)) {
			return true
		} else if parent, _ := s.Parent(c); !seen[c] {
			seen[c], work = true, append(append(work, parent), s.Holders(c)...)
		}
	}
	return s.liesIn(n, shapes.IsArgumentList)
}

// isAssetName reports whether a part of a decoder's data is a name in the description of a release.
// The same reply picks the program that is downloaded, so the name gives its sender nothing more.
func (s *solver) isAssetName(n flow.Node) bool {
	at := s.pointAt(n)
	return strings.EqualFold(s.fieldAt(n), "name") && at.In.Func.Fills(at.At) && slices.ContainsFunc(s.Targets(at.In, at.At+1), func(release pointsto.Cell) bool {
		return slices.ContainsFunc(s.Children(release), func(field pointsto.Cell) bool { return shapes.IsAssetList(s.nameOf(field)) })
	})
}

// nameOf returns the name of the field or key that a cell is, or "".
func (s *solver) nameOf(c pointsto.Cell) string {
	_, sel := s.Parent(c)
	return s.Selector(sel).Name
}

// nearestReply bounds the nodes between a reply and its decoder.
const nearestReply = 400

// decodesReply reports whether all that a decoder reads is made nearby.
// Behind a decoder on a message bus lies the whole program, which would be searched a second time.
func (s *solver) decodesReply(at pointsto.Point) bool {
	near, known := s.replies[at]
	if known {
		return near
	}
	work := []flow.Node{s.DeepOf(at.In, instrAt(at).Args[0], at.At)}
	for i := 0; i < len(work) && len(work) <= nearestReply; i++ {
		if instr := s.Instr(work[i]); instr != nil && instr.Flags&(link.Decodes|link.Encodes) != 0 {
			continue
		}
		for _, e := range s.Inputs(work[i]) {
			if !slices.Contains(work, e.To) {
				work = append(work, e.To)
			}
		}
	}
	s.replies[at] = len(work) <= nearestReply
	return s.replies[at]
}
