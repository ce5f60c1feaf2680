package decode

import (
	"fmt"
	"slices"

	"github.com/taintvet/taintvet/internal/model"
)

// The engine follows a path into a func or a method in a few ways only, which
// depend on the use. Any other path would match nothing, and so hide flows.

// path is read at a call.
func path(dst *model.Path) Value { return used(dst, readable) }

func paths(dst *[]model.Path) Value { return appended(dst, path) }

// targets get data from a call.
func targets(dst *[]model.Path) Value {
	return appended(dst, func(p *model.Path) Value { return used(p, writable) })
}

// place is a value that exists after a call.
func place(dst *model.Path) Value {
	return used(dst, func(p model.Path) string {
		if isComputed(p) {
			return onlyRead
		} else if callsAs(p) {
			return ""
		}
		return "this one cannot go into a func or a method"
	})
}

// used is a path to which fault, which says what is wrong, has no objection.
func used(dst *model.Path, fault func(model.Path) string) Value {
	return Text(into(dst, func(text string) (model.Path, error) {
		p, err := Path(text)
		if err == nil && fault(p) != "" {
			err = fmt.Errorf("unsupported path %q; %s", text, fault(p))
		}
		return p, err
	}))
}

func readable(p model.Path) string {
	switch {
	case p.Under != nil && readable(*p.Under) != "":
		return readable(*p.Under)
	case p.Root == model.Result || p.Root == model.Results:
		return "a call's own results cannot be read, so start at what they are made from, such as arg0 or recv"
	case callsAs(p), callsAs(p, model.ResultStep), callsAs(p, model.ResultsStep), callsAs(p, model.ParamStep, model.ParamStep), callsMethod(p):
		return ""
	}
	return "to read from a callback, end in .result0, .results, .param0.param1 or .Method().param0"
}

func writable(p model.Path) string {
	switch {
	case isComputed(p):
		return onlyRead
	case p.Root == model.Literal:
		return "nothing can flow to a constant"
	case callsAs(p), callsAs(p, model.ParamStep), callsAs(p, model.ParamsStep), callsAs(p, model.MethodStep, model.ParamStep),
		p.Root == model.Result && len(p.Steps) == 1 && callsAs(p, model.ResultStep),
		p.Root == model.Result && len(p.Steps) == 2 && callsAs(p, model.ParamStep, model.ParamStep) && p.Steps[0].Index == 0:
		return ""
	}
	return "to pass data to a callback, end in .param0, .params or .Method().param0; for a returned func, write result0.result0, and for a returned sequence result0.param0.param0"
}

const onlyRead = "a path with a slash or shape() can only be read"

func isComputed(p model.Path) bool { return p.Under != nil || p.OnlyShape }

// callsAs reports whether these are the path's steps, from the first into a func or a method.
func callsAs(p model.Path, kinds ...model.StepKind) bool {
	first := slices.IndexFunc(p.Steps, func(s model.Step) bool { return s.Kind >= model.ParamStep })
	if first < 0 {
		first = len(p.Steps)
	}
	return slices.EqualFunc(p.Steps[first:], kinds, func(s model.Step, kind model.StepKind) bool { return s.Kind == kind })
}

func callsMethod(p model.Path) bool {
	return callsAs(p, model.MethodStep, model.ParamStep) && p.Steps[len(p.Steps)-1].Index == 0
}
