package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
)

// A function is idle if the program does not call it and no other module can: only tests do.
// It is analysed all the same (S5), but the path that it would get does not make the operator's config untrusted.

// isIdle reports whether a path starts with a parameter of an idle function.
func (s *solver) isIdle(path model.Shape) bool {
	return path[0].Kind == model.Hole && path[0].ID != 0 && s.startsIdle(s.Instance(flow.Node(path[0].ID)))
}

// startsIdle reports whether an instance is the outside world's call of an idle function.
func (s *solver) startsIdle(root *pointsto.Instance) bool {
	return root.Func.Wrapper && len(root.Callers) == 0 && slices.ContainsFunc(root.Func.Marks, func(v link.Value) bool {
		return slices.ContainsFunc(root.Calls(v), func(call *pointsto.Call) bool {
			f := call.Callee.Func
			return f.Own && f.Decl != nil && f.Decl.Recv == 0 && !s.IsPublic(f)
		})
	})
}

// readsOperatorsInUse reports whether a source, in some instance that is under no idle function, reads an operator's file.
func (s *solver) readsOperatorsInUse(source pointsto.Point) bool {
	reads, known := s.inUse[instrAt(source)]
	if !known {
		reads = slices.ContainsFunc(s.marks[link.Source], func(at pointsto.Point) bool {
			return instrAt(at) == instrAt(source) && !s.startsIdle(firstRoot(at.In)) && slices.ContainsFunc(s.shapes.Of(at.In, instrAt(at).Key), shapes.OperatorFile)
		})
		s.inUse[instrAt(source)] = reads
	}
	return reads
}

func firstRoot(in *pointsto.Instance) *pointsto.Instance {
	for len(in.Callers) > 0 && in.Callers[0].Caller.ID < in.ID {
		in = in.Callers[0].Caller
	}
	return in
}
