package roomy

import "slices"

// Zeroed returns n zero elements, in a list that is no longer needed if that has the room.
func Zeroed[T any](spare []T, n int) []T {
	spare = slices.Grow(spare[:0], n)[:n]
	clear(spare)
	return spare
}

// A Pool lends scratch space. One borrower may start another.
type Pool[T any] struct{ spare []*T }

// Get returns one that is new, or as its last borrower has left it.
func (p *Pool[T]) Get() (v *T) {
	if len(p.spare) == 0 {
		return new(T)
	}
	v, p.spare = p.spare[len(p.spare)-1], p.spare[:len(p.spare)-1]
	return v
}

// Put takes it back.
func (p *Pool[T]) Put(v *T) { p.spare = append(p.spare, v) }
