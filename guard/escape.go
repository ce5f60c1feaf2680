package guard

import (
	"strconv"
	"strings"
	"unicode"
)

// quote returns s as a Go string literal in which every character is visible.
func quote(s string) string {
	var b strings.Builder
	for _, r := range strconv.Quote(s) {
		// Quote takes these for printable, but they draw nothing.
		if unicode.In(r, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

// escape is quote without the outer quotation marks.
func escape(s string) string {
	q := quote(s)
	return q[1 : len(q)-1]
}
