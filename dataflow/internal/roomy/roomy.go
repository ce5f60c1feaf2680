// Package roomy holds the solver's large tables, and its scratch space.
package roomy

const pageSize = 1 << 10

// A Table is a list that grows by pages. A slice that doubles would make as
// much garbage as it holds, and would move its elements.
type Table[I ~int32, T any] struct {
	pages []*[pageSize]T
	len   I
}

// Len returns the index of the next element.
func (t *Table[I, T]) Len() I { return t.len }

// At returns an element.
func (t *Table[I, T]) At(i I) *T { return &t.pages[uint32(i)/pageSize][uint32(i)%pageSize] }

// Reach is At, in a table that grows as far as it is asked.
func (t *Table[I, T]) Reach(i I) *T {
	if i >= t.len {
		t.Grow(int(i + 1 - t.len))
	}
	return t.At(i)
}

// Grow adds n zero elements, and returns the index of the first.
func (t *Table[I, T]) Grow(n int) I {
	first := t.len
	for t.len += I(n); int(t.len) > len(t.pages)*pageSize; {
		t.pages = append(t.pages, new([pageSize]T))
	}
	return first
}

// Add adds an element, and returns its index.
func (t *Table[I, T]) Add(v T) I {
	i := t.Grow(1)
	*t.At(i) = v
	return i
}

// Reuse empties a table that grows only by Add, and keeps its pages.
func (t *Table[I, T]) Reuse() { t.len = 0 }
