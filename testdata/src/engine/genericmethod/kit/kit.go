// Package kit has generic methods for another package to call.
package kit

import "encoding/json"

// A Server holds tools by name.
type Server struct{ tools map[string]func([]byte) }

func (s *Server) Add[In any](name string, handle func(In)) {
	if s.tools == nil {
		s.tools = map[string]func([]byte){}
	}
	s.tools[name] = func(data []byte) {
		var in In
		if json.Unmarshal(data, &in) == nil {
			handle(in)
		}
	}
}

func (s *Server) Call(name, arguments string) { s.tools[name]([]byte(arguments)) }

// A List has type parameters of its own, beside those of its methods.
type List[T any] struct{ Items []T }

func (l List[T]) Map[U any](f func(T) U) List[U] {
	var out List[U]
	for _, item := range l.Items {
		out.Items = append(out.Items, f(item))
	}
	return out
}

func (l List[T]) Feed[R interface{ Run(T) }]() {
	var r R
	for _, item := range l.Items {
		r.Run(item)
	}
}

func (l List[T]) Later[R interface{ Run(T) }]() func() {
	return func() { l.Feed[R]() }
}

func (l List[T]) Boxed[R any](r R) any { return r }
