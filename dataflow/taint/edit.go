package taint

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sanitizers"
	"github.com/taintvet/taintvet/sinks"
)

// This file notes the edits that can undo a check, which the search has yet to come to (G2).

// A cut is an instruction that leaves out a part of a text.
type cut struct {
	pointsto.Point
	link.Cut
	// where is the text of By, if it is known, or what stands for the characters that are cut off.
	where string
}

// undone returns the hazards that a clearance does not cover, given what happens to its data on the way to the sink.
func (s *solver) undone(c check.Clearance, w want) (hazards model.Hazards) {
	if c.OfHost && w.has(pastHost) {
		hazards |= model.Hosts
	}
	if w.has(respelled) && s.checks.AdmitsEscapes(c) || c.OfAbs && w.has(underRoot) {
		hazards |= model.Escapes | model.IsParent
	}
	if w.edits != 0 {
		hazards |= s.checks.Undone(c, w.edits)
	}
	return hazards
}

// isUndone reports whether a witness gets past a clearance because its data is edited.
func (s *solver) isUndone(c check.Clearance, path []visit) bool {
	return slices.ContainsFunc(path, func(v visit) bool {
		w := s.wantAt(v)
		return w.hazards&c.Hazards&s.undone(c, w) != 0
	})
}

// edit notes what a Concat or a Derive does to operand i.
func (s *solver) edit(m *move, at pointsto.Point, i int) {
	f, instr, w := at.In.Func, instrAt(at), &m.want
	first := w.has(firstPiece)
	w.flags &^= firstPiece
	if c, ok := s.cutAt(at); ok {
		if first {
			c.Kind = model.OfEnd
		}
		s.cutPath(w, c)
		s.cutWord(m, c)
		if w.hazards&model.ChoosesHost != 0 && s.passesHost(c) {
			w.flags |= pastHost
		}
		return
	}
	if w.flags &^= midWord; w.hazards&(model.IsArgument|model.SplitsWord) != 0 && !w.has(loose) && s.continuesWord(at, i) {
		w.flags |= midWord
	}
	if i >= len(instr.Args) {
		return
	}
	switch arg := &f.Instrs[instr.Args[i]]; {
	case arg.Type.Kind == ir.Interface && arg.Op != ir.Box && m.scope != nil:
		if m.scope.Clears(s.ValueOf(at.In, instr.Args[i], 0), w.hazards).IfText {
			w.edits |= check.Unseen
		}
	case arg.Op == ir.Load && arg.Type.Kind == ir.Slice && instr.Op == ir.Concat: // the search goes from bytes straight to their memory
		s.pickPiece(w, pointsto.Point{In: at.In, At: instr.Args[i]})
	case instr.Op == ir.Concat:
		if w.edits != 0 && s.IsPartOf(instr, model.Roots) {
			w.edits &^= check.AtStart
		}
	case instr.Note != nil:
		if instr.Proof == model.Parent && w.rule == sinks.FileWrite && w.flags&(tree|enclosing|loose) == tree && slices.ContainsFunc(s.shapes.Of(at.In, instr.Args[i]), endsInData) {
			w.edits |= check.Raised
		}
	case s.IsPartOf(instr, model.Unescapes):
		if slices.ContainsFunc(s.checks.Patterns(at, instr.Args[i], m.scope, w.hazards), func(pattern string) bool {
			return s.Decodes(instr, func(r rune) bool { return sanitizers.MayHold(pattern, string(r), false) })
		}) {
			w.edits |= check.Unseen
		}
	}
}

// continuesWord reports whether operand i of a Concat comes right after the start of a word, as in "v" + x.
func (s *solver) continuesWord(at pointsto.Point, i int) bool {
	instr := instrAt(at)
	if _, _, joins := shape.Joined(at.In.Func, instr); joins || i == 0 || instr.Op != ir.Concat || instr.Flags&link.Head != 0 {
		return false
	}
	return all(s.around(at, 0, i), func(prefix model.Shape) bool {
		n := len(prefix)
		return n > 0 && prefix[n-1].Kind == model.Constant && startedWord.MatchString(prefix[n-1].Text)
	})
}

var startedWord = regexp.MustCompile(`[\w/][-.:=@]*$`)

// endsInData reports whether all of a path's last element is unknown, and a root stands before it.
func endsInData(path model.Shape) bool {
	n := len(path)
	return n > 1 && path[n-1].Kind == model.Hole && strings.HasSuffix(path[n-2].Text, "/")
}

func (s *solver) cutAt(at pointsto.Point) (c cut, ok bool) {
	f, instr := at.In.Func, instrAt(at)
	if instr.Op == ir.Derive && instr.Text == ir.Tail {
		n, _ := strconv.Atoi(f.Instrs[instr.Args[1]].Text)
		c = cut{at, link.Cut{Kind: model.OfPrefix, Text: instr.Args[0], By: link.None}, strings.Repeat(sanitizers.AnyRune, min(n, longestTail))}
		if n == 1 && s.checks.FindsSlash(at, c.Text) {
			c.where = "/"
		}
		return c, true
	}
	if c.Cut, ok = f.Cuts[at.At]; !ok {
		return c, false
	}
	if c.Point, c.where = at, " "; c.By != link.None {
		c.where, _ = s.shapes.Const(at.In, c.By)
	}
	return c, true
}

// longestTail bounds the characters that are counted off a pattern.
const longestTail = 256

// pickPiece notes which piece of a split text a Load reads, if its index is constant.
func (s *solver) pickPiece(w *want, load pointsto.Point) {
	f := load.In.Func
	addr := &f.Instrs[instrAt(load).Args[0]]
	if addr.Op != ir.FieldAt || len(addr.Args) != 2 || f.Instrs[addr.Args[1]].Op != ir.Const {
		return
	}
	const afterHost = 3 // in scheme://host/path
	c, isCut := s.cutAt(pointsto.Point{In: load.In, At: addr.Args[0]})
	switch n, _ := strconv.Atoi(f.Instrs[addr.Args[1]].Text); {
	case isCut && n == 0:
		w.flags |= firstPiece
	case isCut && n >= afterHost && c.where == "/" && w.hazards&model.ChoosesHost != 0:
		w.flags |= pastHost
	}
}

// cutPath notes what a cut does to a path. An unknown prefix or separator is taken for a root.
func (s *solver) cutPath(w *want, c cut) {
	onlySlashes := strings.Trim(c.where, `/\`) == ""
	if w.hazards&(model.Escapes|model.IsParent) == 0 || c.where != "" && onlySlashes && (c.Kind == model.OfPrefix || c.Kind == model.OfRunes) {
		return
	}
	betweenElements := strings.TrimRight(c.where, `/\`) != c.where
	var edit check.Edits
	switch {
	case c.Kind == model.OfEnd:
		if w.has(tree|enclosing) && (c.where == "" || !onlySlashes) {
			w.edits |= check.Shortened
		}
	case c.where == "":
	case c.Kind == model.OfSpace:
		edit = check.Spaced
	case c.Kind == model.OfRunes:
		if strings.Trim(c.where, `./\`) != "" {
			edit = check.Trimmed
		}
	case c.Kind == model.OfPrefix && c.where == "./" && w.has(underRoot), betweenElements && s.checks.IsTidy(c.In, c.Text):
	case c.Kind == model.OfPrefix:
		edit = check.Trimmed
	default:
		edit = check.Split
	}
	// A check of such a path stands for one under a root, unless the path itself is used.
	if edit == check.Trimmed && s.checks.IsMadeRelative(c.In, c.Text) {
		edit = check.Split
	}
	if w.edits |= edit; w.edits&check.Split != 0 {
		w.edits &^= check.AtStart | check.Shortened | check.Raised
	}
}

// placePath notes what stands around operand i of a path: an edit at one end reaches only the data there.
func (s *solver) placePath(w *want, at pointsto.Point, i int, prefixes, suffixes []model.Shape) {
	isText := func(s model.Shape) bool { return len(s) > 0 }
	if all(suffixes, isText) {
		w.edits &^= check.Shortened | check.Raised
	}
	if all(prefixes, isText) {
		w.edits &^= check.AtStart
	}
	if i == 1 && !w.has(loose) && s.checks.LacksSeparator(at.In, instrAt(at).Args[0]) {
		w.edits |= check.Glued
	}
}

// cutWord notes whether a cut can leave an option, or "..", of a word that a pattern has matched.
func (s *solver) cutWord(m *move, c cut) {
	var harm string
	switch w := m.want; {
	case w.hazards&(model.IsArgument|model.SplitsWord) != 0 && !w.has(midWord) && c.Kind != model.OfEnd && (c.Kind != model.OfRunes || !strings.Contains(c.where, "-")):
		harm = "-"
	case w.hazards&model.IsParent != 0 && w.has(tree|enclosing):
		harm = ".."
	default:
		return
	}
	if slices.ContainsFunc(s.checks.Patterns(c.Point, c.Text, m.scope, m.want.hazards), func(pattern string) bool {
		switch c.Kind {
		case model.OfEnd:
			return sanitizers.MayHold(pattern, harm, true)
		case model.OfRunes:
			return strings.ContainsFunc(c.where, func(r rune) bool { return sanitizers.MayHold(pattern, string(r)+harm, false) })
		}
		return sanitizers.MayHold(pattern, c.where+harm, c.Kind == model.OfPrefix || c.Kind == model.OfSpace)
	}) {
		m.want.edits |= check.Unseen
	}
}

// passesHost reports whether what a cut leaves of a URL starts behind its host.
func (s *solver) passesHost(c cut) bool {
	switch c.Kind {
	case model.OfPrefix:
		return c.By != link.None && c.where != "/" && all(s.shapes.Of(c.In, c.By), shapes.EndsHost)
	case model.AtSeparator, model.AtSpace:
		return strings.Trim(c.where, ":/.") != "" && !strings.HasSuffix(c.where, "://")
	}
	return false
}
