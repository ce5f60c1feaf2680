package check

import (
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// Ambient returns what is cleared for everything that an instance does,
// because every chain of calls that leads to it was approved (C2, K6).
func (c *Checker) Ambient(in *pointsto.Instance) Clearance {
	if !c.anyAsks {
		return Clearance{}
	}
	if c.ambient == nil {
		c.ambient = make([]Clearance, len(c.g.Instances))
		for i := range c.ambient {
			c.ambient[i].Hazards = model.AllHazards
		}
		for _, root := range c.g.Roots {
			c.limit(root, Clearance{})
		}
	}
	return c.ambient[in.ID]
}

// limit notes that an instance can be reached with no more than a clearance.
func (c *Checker) limit(in *pointsto.Instance, to Clearance) {
	known := c.ambient[in.ID]
	if to.Hazards, to.Unless = to.Hazards&known.Hazards, union(known.Unless, to.Unless); to.Hazards == 0 {
		to.Unless = nil
	}
	if to.Hazards == known.Hazards && len(to.Unless) == len(known.Unless) && known.By.In != nil {
		return
	}
	if c.ambient[in.ID] = to; to.Hazards == 0 {
		c.ambient[in.ID].By = pointsto.Point{In: in} // only marks it as reached
	}
	for _, v := range in.Func.Marks {
		inner := to
		if c.asks[in.ID] && len(in.Calls(v)) > 0 {
			inner.merge(c.At(in, v).Everything(model.AllHazards), model.AllHazards)
		}
		for _, call := range in.Calls(v) {
			c.limit(call.Callee, inner)
		}
	}
}
