package roomy

import "math/bits"

// An Index finds the elements of a table by their hash. It holds no keys, so it
// is a quarter of a map's size and a look-up misses the cache once. Element 0 is none.
type Index[I ~int32] struct {
	// slots is open addressed, and its length is a power of two.
	slots []slot[I]
	len   int
}

type slot[I ~int32] struct {
	hash    Hash
	element I
}

// A Hash stands for a key.
type Hash uint32

// HashOf mixes the numbers that make up a key.
func HashOf(parts ...int32) Hash {
	var h uint64
	for _, part := range parts {
		h = (h<<23 | h>>41 ^ uint64(uint32(part))) * 0x9e3779b97f4a7c15
	}
	return Hash(h >> 32)
}

// Find returns the element with some hash that passes a test, or 0.
func (x *Index[I]) Find(hash Hash, is func(I) bool) I {
	for i := int(hash); x.len > 0; i++ {
		if s := x.slots[i&(len(x.slots)-1)]; s.element == 0 || s.hash == hash && is(s.element) {
			return s.element
		}
	}
	return 0
}

// Add adds an element that is not there yet.
func (x *Index[I]) Add(hash Hash, element I) {
	if x.len++; 3*x.len > 2*len(x.slots) {
		old := x.slots
		x.slots = make([]slot[I], max(64, 2*len(old)))
		for _, s := range old {
			if s.element != 0 {
				x.put(s)
			}
		}
	}
	x.put(slot[I]{hash, element})
}

// Reuse empties the index, and gives it room for n elements.
func (x *Index[I]) Reuse(n int) { x.slots, x.len = Zeroed(x.slots, 2<<bits.Len(uint(n))), 0 }

func (x *Index[I]) put(s slot[I]) {
	i := int(s.hash)
	for x.slots[i&(len(x.slots)-1)].element != 0 {
		i++
	}
	x.slots[i&(len(x.slots)-1)] = s
}
