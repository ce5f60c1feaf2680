package roomy

// A Seen is the set of elements that one search has come to.
type Seen[I ~int32] struct {
	// rounds holds, by element, the last search that came to it.
	rounds []uint32
	round  uint32
}

// Add reports whether an element is new.
func (s *Seen[I]) Add(i I) bool {
	if short := int(i) + 1 - len(s.rounds); short > 0 {
		s.rounds = append(s.rounds, make([]uint32, short)...)
	}
	added := s.rounds[i] != s.round
	s.rounds[i] = s.round
	return added
}

// Searches lends sets, which spares each search a map. One search may start another.
type Searches[I ~int32] struct{ spare []*Seen[I] }

// Start returns an empty set.
func (p *Searches[I]) Start() (s *Seen[I]) {
	if len(p.spare) == 0 {
		return &Seen[I]{round: 1}
	}
	s, p.spare = p.spare[len(p.spare)-1], p.spare[:len(p.spare)-1]
	s.round++
	return s
}

// End takes a set back.
func (p *Searches[I]) End(s *Seen[I]) { p.spare = append(p.spare, s) }
