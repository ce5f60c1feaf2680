package shapes

import (
	"slices"
	"strings"
)

// A Cut says what a library function leaves out of its first argument. A second one says where.
type Cut uint8

// The cuts.
const (
	OfSpace  Cut = iota + 1 // white space, at both ends
	OfPrefix                // the start, if it is that text
	OfRunes                 // any of those characters, at the start and perhaps the end
	OfEnd
	AtSeparator // all but a piece, which may be any
	AtSpace     // the same, between white space
)

// cuts holds, by function, the cut that makes each result.
var cuts = map[string][]Cut{
	"TrimSpace": {OfSpace}, "TrimPrefix": {OfPrefix}, "CutPrefix": {OfPrefix}, "Trim": {OfRunes}, "TrimLeft": {OfRunes},
	"TrimSuffix": {OfEnd}, "CutSuffix": {OfEnd}, "TrimRight": {OfEnd}, "Cut": {OfEnd, AtSeparator}, "CutLast": {OfEnd, AtSeparator},
	"Split": {AtSeparator}, "SplitN": {AtSeparator}, "SplitSeq": {AtSeparator},
	"SplitAfter": {AtSeparator}, "SplitAfterN": {AtSeparator}, "SplitAfterSeq": {AtSeparator},
	"Fields": {AtSpace}, "FieldsSeq": {AtSpace}, "Lines": {AtSpace},
}

// CutsOf returns the cuts that make a function's first results.
func CutsOf(function string) []Cut {
	if name, ok := strings.CutPrefix(function, "strings."); ok {
		return cuts[name]
	}
	return nil
}

// escapeMarks holds the characters without which a function changes nothing.
var escapeMarks = map[string]string{
	"net/url.PathUnescape": "%", "net/url.QueryUnescape": "%+", "os.Expand": "$", "os.ExpandEnv": "$", "strconv.Unquote": "\"'`", "html.UnescapeString": "&",
}

// Decodes reports whether a function that unescapes can change a text, given a test for the characters that this may hold.
func Decodes(function string, mayHold func(rune) bool) bool {
	marks, ok := escapeMarks[function]
	return !ok || slices.ContainsFunc([]rune(marks), mayHold)
}

// MakesAbsolute reports whether a function puts the working directory before a path.
func MakesAbsolute(function string) bool { return function == "path/filepath.Abs" }

// KeepsRelative reports whether a function that confines a path puts no root before it.
func KeepsRelative(function string) bool { return function == "path/filepath.Localize" }
