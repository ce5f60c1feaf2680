package finding

import (
	"cmp"
	"slices"
)

// Compare orders positions by file, line and column.
func (p Position) Compare(q Position) int {
	return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// Add adds the result for other packages under the same config.
func (r *Result) Add(other *Result) {
	r.Sinks, r.Allowed = r.Sinks+other.Sinks, r.Allowed+other.Allowed
	r.Findings = merged(r.Findings, other.Findings, func(f Finding) Position { return f.Pos })
	r.Accepted = merged(r.Accepted, other.Accepted, func(f Finding) Position { return f.Pos })
	r.Sources = merged(r.Sources, other.Sources, func(s Source) Position { return s.Pos })
	r.Reviews = merged(r.Reviews, other.Reviews, func(r Review) Position { return r.Pos })
	r.Unasked = merged(r.Unasked, other.Unasked, func(g Guard) Position { return g.Pos })
	known := r.Exceptions
	var fresh []Exception
	for _, e := range other.Exceptions {
		if i := slices.IndexFunc(known, func(k Exception) bool { return k.Pos == e.Pos && k.Subject == e.Subject }); i >= 0 {
			known[i].Used, known[i].Hidden = known[i].Used || e.Used, known[i].Hidden+e.Hidden
		} else {
			fresh = append(fresh, e)
		}
	}
	r.Exceptions = merged(known, fresh, func(e Exception) Position { return e.Pos })
}

func merged[T any](a, b []T, pos func(T) Position) []T {
	if len(a) == 0 || len(b) == 0 {
		return append(a, b...)
	}
	a = append(a, b...)
	slices.SortStableFunc(a, func(x, y T) int { return pos(x).Compare(pos(y)) })
	return a
}

// Move replaces each position. No two of the result's lists may share memory.
func (r *Result) Move(to func(Position) Position) {
	for _, list := range [][]Finding{r.Findings, r.Accepted} {
		for i := range list {
			f := &list[i]
			f.Pos = to(f.Pos)
			move(f.Sources, to, func(s *Source) *Position { return &s.Pos })
			move(f.Trace, to, func(s *Step) *Position { return &s.Pos })
			move(f.Misses, to, func(m *Miss) *Position { return &m.Pos })
		}
	}
	for i := range r.Reviews {
		review := &r.Reviews[i]
		review.Pos = to(review.Pos)
		move(review.Sources, to, func(s *Source) *Position { return &s.Pos })
		move(review.Guards, to, func(g *Guard) *Position { return &g.Pos })
	}
	move(r.Exceptions, to, func(e *Exception) *Position { return &e.Pos })
	move(r.Sources, to, func(s *Source) *Position { return &s.Pos })
	move(r.Unasked, to, func(g *Guard) *Position { return &g.Pos })
}

func move[T any](list []T, to func(Position) Position, pos func(*T) *Position) {
	for i := range list {
		*pos(&list[i]) = to(*pos(&list[i]))
	}
}
