package roomy

// A Slab is where many short lists are cut from a few long ones, which spares
// the allocator most of its work. A list keeps its neighbours alive, so they should all last as long.
type Slab[T any] struct {
	free []T
	// size is that of the last long list. It doubles, so that a small program stays small.
	size int
}

// Make returns n zero elements, with no room behind them.
func (s *Slab[T]) Make(n int) []T {
	if n > len(s.free) {
		if s.size = min(2*s.size+32, pageSize); n > s.size/4 {
			return make([]T, n)
		}
		s.free = make([]T, s.size)
	}
	list := s.free[:n:n]
	s.free = s.free[n:]
	return list
}

// New returns a zero element.
func (s *Slab[T]) New() *T { return &s.Make(1)[0] }

// Clone returns a copy of a list, or nil if that is empty.
func (s *Slab[T]) Clone(list []T) []T {
	if len(list) == 0 {
		return nil
	}
	clone := s.Make(len(list))
	copy(clone, list)
	return clone
}

// Append is append, for a list that will most likely stay short.
func (s *Slab[T]) Append(list []T, v T) []T {
	if n := len(list); n == cap(list) && n <= longestCut {
		list = append(s.Make(max(2*n, 1))[:0], list...)
	}
	return append(list, v)
}

// longestCut bounds what a list that grows leaves behind in a slab.
const longestCut = 8
