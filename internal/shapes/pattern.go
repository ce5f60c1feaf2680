package shapes

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

// A Pattern is a path in which holes are not told apart.
type Pattern string

// deep stands for a hole that may span directories.
const deep = "\x01"

// PatternOf returns the pattern of a path.
func PatternOf(s model.Shape) Pattern {
	return Pattern(strings.ToValidUTF8(path.Clean(spellPath(s, func(p model.Piece) string {
		switch {
		case p.Kind == model.EnvVar && p.Text != "":
			return "$" + p.Text
		case p.Deep:
			return deep
		}
		return hole
	})), "?"))
}

// Among returns the files that a path with holes may name, as those of a listing do.
// A hole stays within one element, unless it is deep. A path with no hole names none.
func (p Pattern) Among(files []Pattern) (named []Pattern) {
	if !strings.ContainsAny(string(p), hole+deep) {
		return nil
	}
	re := regexp.MustCompile("^" + strings.NewReplacer(hole, "[^/]*", deep, ".*").Replace(regexp.QuoteMeta(string(p))) + "$")
	return slices.DeleteFunc(slices.Clone(files), func(file Pattern) bool { return !re.MatchString(string(file)) })
}

// Filling returns a test for the files that a path may be, by what fills the hole at an index.
func Filling(s model.Shape, index int) func(Pattern) bool {
	const mark = "\x02"
	marked, spans := slices.Clone(s), s[index].Deep
	marked[index] = model.Piece{Kind: model.Constant, Text: mark}
	before, after, found := strings.Cut(string(PatternOf(marked)), mark)
	return func(file Pattern) bool {
		rest, starts := strings.CutPrefix(string(file), before)
		filling, ends := strings.CutSuffix(rest, after)
		return found && starts && ends && filling != "" && (spans || !strings.Contains(filling, "/"))
	}
}

// Splits calls f with each directory that a path is known to lie in, and the rest of the path.
func Splits(s model.Shape, f func(dir, rest model.Shape)) {
	for i, p := range s {
		for j := 0; p.Kind == model.Constant && j < len(p.Text); j++ {
			if p.Text[j] != '/' {
				continue
			}
			dir, rest := slices.Clone(s[:i+1]), slices.Clone(s[i:])
			dir[i].Text, rest[0].Text = p.Text[:j], p.Text[j:]
			if i > 0 || j > 0 {
				f(dir, rest)
			}
		}
	}
}
