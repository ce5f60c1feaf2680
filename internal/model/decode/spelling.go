package decode

import (
	"fmt"
	"strings"
)

// Unknown returns the error for a word that is none of the valid ones.
func Unknown(noun, word string, valid []string) error {
	if len(valid) == 0 {
		return fmt.Errorf("unknown %s %q; there are none", noun, word)
	}
	nearest, edits := Nearest(word, valid)
	if edits <= max(2, len(word)/3) {
		return fmt.Errorf("unknown %s %q; did you mean %q?", noun, word, nearest)
	}
	return fmt.Errorf("unknown %s %q; want %s", noun, word, alternatives(valid))
}

// Nearest returns the first of the candidates that the fewest edits make of
// word, whatever the letter case.
func Nearest(word string, candidates []string) (nearest string, edits int) {
	for i, c := range candidates {
		if d := distance(strings.ToLower(word), strings.ToLower(c)); i == 0 || d < edits {
			nearest, edits = c, d
		}
	}
	return nearest, edits
}

// distance is Levenshtein's.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// alternatives returns "a, b or c".
func alternatives(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
