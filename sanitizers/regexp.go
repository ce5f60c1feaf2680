package sanitizers

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"github.com/taintvet/taintvet/internal/model"
)

// Match returns what a successful match against the pattern clears.
//
// The pattern must be anchored at both ends of the text, on every path through
// it. One that spells out its few strings, as ^(get|list)$ does, is an allow-list.
func Match(pattern string) model.Hazards {
	tree, l, anchored := parse(pattern)
	switch {
	case !anchored:
		return 0
	case count(tree, len(pattern)) < len(pattern):
		return model.AllHazards &^ model.NeedsPerson
	}
	var err error
	if l.parent, err = regexp.MatchString(pattern, ".."); err != nil {
		return 0
	}
	return l.clears()
}

// Group returns what is cleared in group n of a match, if the pattern is anchored at both ends.
func Group(pattern string, n int) model.Hazards {
	tree, _, anchored := parse(pattern)
	if !anchored {
		return 0
	}
	for todo := []*syntax.Regexp{tree}; len(todo) > 0; todo = append(todo[1:], todo[0].Sub...) {
		// Alone, a test of what stands around the group would refuse more than it does there.
		if group := todo[0]; group.Op == syntax.OpCapture && group.Cap == n && !strings.Contains(strings.ToLower(group.String()), `\b`) {
			return Match(`^(?:` + group.String() + `)$`)
		}
	}
	return 0
}

// parse returns a pattern's tree and language, if it is valid and anchored at both ends.
func parse(pattern string) (tree *syntax.Regexp, l language, anchored bool) {
	tree, prog, err := compile(pattern)
	if err != nil {
		return nil, l, false
	}
	l, anchored = explore(prog)
	return tree, l, anchored
}

func compile(pattern string) (*syntax.Regexp, *syntax.Prog, error) {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, nil, err
	}
	prog, err := syntax.Compile(tree.Simplify())
	return tree, prog, err
}

// explore walks every path through the program. It lets all other assertions
// pass, which can only make the language larger.
func explore(prog *syntax.Prog) (l language, anchored bool) {
	type state struct {
		pc                     uint32
		begun, consumed, ended bool
	}
	seen := map[state]bool{}
	for todo := []state{{pc: uint32(prog.Start)}}; len(todo) > 0; {
		s := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if seen[s] {
			continue
		}
		seen[s] = true
		inst := &prog.Inst[s.pc]
		switch inst.Op {
		case syntax.InstFail:
			continue
		case syntax.InstMatch:
			if !s.begun || !s.ended {
				return l, false
			}
			continue
		case syntax.InstAlt, syntax.InstAltMatch:
			todo = append(todo, state{inst.Arg, s.begun, s.consumed, s.ended})
		case syntax.InstEmptyWidth:
			s.begun = s.begun || syntax.EmptyOp(inst.Arg)&syntax.EmptyBeginText != 0
			s.ended = s.ended || syntax.EmptyOp(inst.Arg)&syntax.EmptyEndText != 0
		case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
			runes := runesOf(inst.Rune, syntax.Flags(inst.Arg))
			l.runes = append(l.runes, runes...)
			l.dashFirst = l.dashFirst || !s.consumed && runes.hasAny("-")
			s.consumed = true
		}
		s.pc = inst.Out
		todo = append(todo, s)
	}
	return l, true
}

// runesOf returns what a class, or a single rune, matches.
func runesOf(class []rune, flags syntax.Flags) alphabet {
	if len(class) != 1 {
		return class
	}
	r := class[0]
	runes := alphabet{r, r}
	for other := unicode.SimpleFold(r); flags&syntax.FoldCase != 0 && other != r; other = unicode.SimpleFold(other) {
		runes = append(runes, other, other)
	}
	return runes
}

// count returns how many strings the tree matches, letter case aside, up to
// limit. The parser turns a|b into a class, so classes are counted too.
func count(tree *syntax.Regexp, limit int) (n int) {
	switch tree.Op {
	case syntax.OpStar, syntax.OpPlus, syntax.OpRepeat, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return limit
	case syntax.OpCharClass:
		for ends := range slices.Chunk(tree.Rune, 2) {
			// A wide range is not spelled out.
			if n += int(ends[1]-ends[0]) + 1; ends[1]-ends[0] > 5 {
				return limit
			}
		}
	case syntax.OpQuest:
		n = 1 + count(tree.Sub[0], limit)
	case syntax.OpAlternate:
		for _, sub := range tree.Sub {
			n += count(sub, limit)
		}
	default:
		n = 1
		for _, sub := range tree.Sub {
			n = min(n*count(sub, limit), limit)
		}
	}
	return min(n, limit)
}

// Replace returns what is cleared in the result of replacing every match of the
// pattern with repl. The pattern must be a class, alone or under + or *.
func Replace(pattern, repl string) model.Hazards {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	// A $ can put the match back.
	if err != nil || strings.Contains(repl, "$") {
		return 0
	}
	for tree = tree.Simplify(); tree.Op != syntax.OpCharClass; tree = tree.Sub[0] {
		greedyStar := tree.Op == syntax.OpStar && tree.Flags&syntax.NonGreedy == 0
		if tree.Op != syntax.OpCapture && tree.Op != syntax.OpPlus && !greedyStar {
			return 0
		}
	}
	var kept alphabet
	var next rune
	for ends := range slices.Chunk(tree.Rune, 2) { // sorted
		kept, next = append(kept, next, ends[0]-1), ends[1]+1
	}
	kept = append(kept, next, unicode.MaxRune)
	for _, r := range repl {
		kept = append(kept, r, r)
	}
	return language{runes: kept, dashFirst: kept.hasAny("-"), parent: kept.hasAny(".")}.clears()
}
