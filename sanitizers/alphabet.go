package sanitizers

import (
	"slices"
	"strings"
	"unicode"

	"github.com/taintvet/taintvet/internal/model"
)

// An alphabet is a set of runes, as the two ends of each of its ranges. The
// ranges may overlap.
type alphabet []rune

func (a alphabet) hasAny(runes string) bool {
	for ends := range slices.Chunk(a, 2) {
		if strings.ContainsFunc(runes, func(r rune) bool { return ends[0] <= r && r <= ends[1] }) {
			return true
		}
	}
	return false
}

// within reports whether every rune is a letter or digit up to limit, or one of others.
func (a alphabet) within(limit rune, others string) bool {
	for ends := range slices.Chunk(a, 2) {
		for r := ends[0]; r <= ends[1]; r++ {
			alphanumeric := r <= limit && unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number)
			// A match that ignores case lets in the Kelvin sign and the long s.
			if !alphanumeric && !strings.ContainsRune(others, r) && r != '\u212a' && r != '\u017f' {
				return false
			}
		}
	}
	return true
}

// A language is what is known of a set of strings.
type language struct {
	runes alphabet
	// One of the strings may start with a dash; one may be "..".
	dashFirst, parent bool
}

// clears returns the hazards that none of the strings has.
func (l language) clears() (h model.Hazards) {
	if !l.dashFirst && l.runes.within(unicode.MaxRune, "_-./:@%+=,") {
		h |= model.IsArgument | model.SplitsWord | model.BreaksQuote
	}
	if l.runes.within(0, "0123456789.") {
		h |= model.IsSetting
	}
	// Where separators remain, any element could be "..", not only the whole.
	if !l.runes.hasAny(`/\`) {
		h |= model.Escapes
		if !l.parent {
			h |= model.IsParent
			if !l.runes.hasAny("?#&%") {
				h |= model.AltersPath
			}
		}
	}
	if l.runes.within(unicode.MaxRune, "_") {
		h |= model.IsQuery
	}
	if l.runes.within(unicode.MaxASCII, "!#$%&'*+-.^_`|~") { // a token of RFC 9110
		h |= model.IsHeader
	}
	return h
}
