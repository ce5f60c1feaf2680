// Package roomy grows the solver's large tables.
package roomy

import "slices"

// For returns s with room for n more elements. It doubles, since append adds a
// quarter, and so would copy a large table five times over.
func For[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) {
		return s
	}
	return slices.Grow(s, max(n, len(s)))
}
