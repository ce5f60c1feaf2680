package link

import "github.com/taintvet/taintvet/internal/shapes"

// A Cut is a call that leaves out a part of Text. By says where, or is None.
type Cut struct {
	Kind     shapes.Cut
	Text, By Value
}

// noteCuts records the results that are cut from an argument, since their instructions do not say where.
func (c *call) noteCuts(args, results []Value) {
	for i, kind := range shapes.CutsOf(c.Name) {
		cut := Cut{kind, args[0], None}
		if len(args) > 1 {
			cut.By = args[1]
		}
		if c.f.Cuts == nil {
			c.f.Cuts = map[Value]Cut{}
		}
		c.f.Cuts[results[i]] = cut
	}
}
