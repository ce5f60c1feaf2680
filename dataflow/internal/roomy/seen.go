package roomy

// A Seen is the set of elements that one search has come to.
type Seen[I ~int32] struct {
	words []uint64
	// used holds the indexes of the words that are not zero.
	used []uint32
}

// Has reports whether an element has been added.
func (s *Seen[I]) Has(i I) bool {
	return int(uint32(i)/64) < len(s.words) && s.words[uint32(i)/64]&(1<<(uint32(i)%64)) != 0
}

// Add reports whether an element is new.
func (s *Seen[I]) Add(i I) bool {
	at, bit := uint32(i)/64, uint64(1)<<(uint32(i)%64)
	if int(at) >= len(s.words) {
		s.words = append(s.words, make([]uint64, at+1)...)
	}
	word := s.words[at]
	if word == 0 {
		s.used = append(s.used, at)
	}
	s.words[at] = word | bit
	return word&bit == 0
}

// Clear empties the set, in as little time as it took to fill.
func (s *Seen[I]) Clear() {
	for _, at := range s.used {
		s.words[at] = 0
	}
	s.used = s.used[:0]
}

// Searches lends sets, which spares each search a map.
type Searches[I ~int32] struct{ pool Pool[Seen[I]] }

// Start returns an empty set.
func (p *Searches[I]) Start() *Seen[I] { return p.pool.Get() }

// End takes a set back.
func (p *Searches[I]) End(s *Seen[I]) {
	s.Clear()
	p.pool.Put(s)
}
