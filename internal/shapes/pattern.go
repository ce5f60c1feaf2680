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

// These stand in a pattern for any text inside one element, and for any at all.
const (
	anyName = "\x01"
	anyPath = "\x02"
)

// PatternOf returns the pattern of a path. The holes that are open may be anything, as may a deep one.
// The others match only a hole.
func PatternOf(s model.Shape, open func(model.Piece) bool) Pattern {
	return Pattern(strings.ToValidUTF8(path.Clean(spellPath(s, func(p model.Piece) string {
		switch {
		case p.Kind == model.EnvVar && p.Text != "":
			return "$" + p.Text
		case p.Deep:
			return anyPath
		case open(p):
			return anyName
		}
		return hole
	})), "?"))
}

// Matcher returns a test for the paths that a pattern may name, or nil if it has no open hole.
func (p Pattern) Matcher() func(Pattern) bool {
	if !strings.ContainsAny(string(p), anyName+anyPath) {
		return nil
	}
	expr := strings.NewReplacer(anyName, "[^/]*", anyPath, ".*", hole, "["+hole+anyName+"]").Replace(regexp.QuoteMeta(string(p)))
	re := regexp.MustCompile("^" + expr + "$")
	return func(file Pattern) bool { return re.MatchString(string(file)) }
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
