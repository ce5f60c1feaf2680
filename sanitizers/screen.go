package sanitizers

import (
	"slices"
	"strings"
	"unicode"

	"github.com/taintvet/taintvet/internal/model"
)

// punctuation holds the characters that can do harm.
const punctuation = "/; \t\r\n!\"#$%&'()*+,-.:<=>?@[\\]^_`{|}~"

// Passing returns the hazards that a text cannot have if each of its characters passes a test.
func Passing(passes func(rune) bool) model.Hazards {
	if passes('/') && passes(';') { // as for most loops, which are no test at all
		return 0
	}
	var l language
	for _, r := range punctuation {
		if passes(r) {
			l.runes, l.dashFirst, l.parent = append(l.runes, r, r), l.dashFirst || r == '-', l.parent || r == '.'
		}
	}
	return l.clears()
}

// QualifiedName returns what a pattern screens if it admits only such a name of SQL. It can still pick another schema.
func QualifiedName(pattern string) model.Hazards {
	if _, l, anchored := parse(pattern); anchored && l.runes.within(unicode.MaxRune, "_.") {
		return model.IsQuery
	}
	return 0
}

// Lacking returns the hazards that a text cannot have if it contains none of some strings, and equals none of others.
// A lone dot counts as ".." here: it names the whole directory.
func Lacking(absent, unequal []string, relative bool) (h model.Hazards) {
	noDots := slices.Contains(absent, ".")
	noParent := noDots || slices.Contains(absent, "..")
	if noParent {
		h = model.Climbs
	}
	oneElement := slices.Contains(absent, "/") && (noParent || slices.Contains(absent, `\`))
	if oneElement || noParent && relative {
		h |= model.Escapes
	}
	if oneElement && (noDots || slices.Contains(unequal, ".") && (noParent || slices.Contains(unequal, ".."))) {
		h |= model.IsParent
	}
	return h
}

// A Replacement is what stands for every match of a string.
type Replacement struct{ Old, New string }

// Absent returns the strings that a text lacks after some replacements, given those that it lacked before.
func Absent(absent []string, replacements []Replacement) []string {
	for _, r := range replacements {
		absent = slices.DeleteFunc(slices.Clone(absent), func(s string) bool { return strings.ContainsAny(r.New, s) || r.New == "" && len(s) > 1 })
		// What is left on either side of a longer match can make a new one, unless it is a run of dots.
		if !strings.ContainsAny(r.New, r.Old) && (r.New != "" || len(r.Old) == 1 || r.Old == "..") {
			absent = append(absent, r.Old)
		}
	}
	return absent
}

// Enclosed returns the hazards that a text cannot have behind a quote, if it
// lacks some strings, or the last replacement in it has escaped the quote.
func Enclosed(quote string, absent []string, last Replacement) (h model.Hazards) {
	escapes := func(as ...string) bool {
		return slices.Contains(absent, quote) || last.Old == quote && slices.Contains(as, last.New)
	}
	if quote == "'" && escapes(`'\''`, `'"'"'`) {
		h = model.SplitsWord | model.BreaksQuote
	}
	// In a literal, MySQL takes a backslash for an escape.
	if escapes(quote+quote) && (quote != "'" || slices.Contains(absent, `\`)) {
		h |= model.IsQuery
	}
	return h
}

// InLayout returns the hazards that a text cannot have if a parser has accepted it in some layout.
func InLayout(layout string) model.Hazards {
	if strings.ContainsAny(layout, `/\`) || strings.Contains(layout, "..") {
		return 0
	}
	return model.Escapes | model.IsParent | model.Climbs
}
