package sdk

import (
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

// A claim is what an entry assumes of its library: that a name is declared, and
// that some paths can be followed from that declaration.
type claim struct {
	// key is the field of the entry that holds the name.
	key   string
	name  model.Name
	paths []labelledPath
}

// A labelledPath is a path, and the field of the entry that holds it.
type labelledPath struct {
	label string
	model.Path
}

// claims goes by reflection, so that a new kind of entry is checked unasked.
func claims(set *model.Set) (all []claim) {
	for _, section := range reflect.ValueOf(*set).Fields() {
		for _, entry := range section.Seq2() {
			paths := pathsIn(entry.Type().Name(), entry)
			for field, value := range entry.Fields() {
				if name, ok := value.Interface().(model.Name); ok && name != "" {
					all = append(all, claim{field.Name, name, slices.DeleteFunc(slices.Clone(paths), func(p labelledPath) bool {
						return field.Name == "Put" && p.label == "GetAt" || field.Name == "Get" && p.label == "At"
					})})
				}
			}
		}
	}
	return all
}

func pathsIn(label string, v reflect.Value) (paths []labelledPath) {
	if path, ok := v.Interface().(model.Path); ok {
		return []labelledPath{{label, path}}
	}
	switch v.Kind() {
	case reflect.Slice:
		for _, element := range v.Seq2() {
			paths = append(paths, pathsIn(label, element)...)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			inner := field.Name
			if label == "When" {
				inner = label
			}
			paths = append(paths, pathsIn(inner, value)...)
		}
	}
	return paths
}

// selects reports whether a condition picks among what a wildcard matches, so
// that a path need only fit some of the declarations.
func (c claim) selects() bool {
	return strings.Contains(string(c.name), "*") && slices.ContainsFunc(c.paths, func(p labelledPath) bool { return p.label == "When" })
}

// accepts reports whether obj is the sort of thing that the claim can name.
func (c claim) accepts(obj types.Object) bool {
	switch obj := obj.(type) {
	case *types.Func:
		return c.key != "Field" && c.key != "Type"
	case *types.TypeName:
		_, callable := obj.Type().Underlying().(*types.Signature)
		return c.key == "Type" || c.key == "Func" && callable // a call of a library's value goes by its type
	case *types.Var:
		return c.key == "Client" || obj.IsField() == (c.key == "Field") && c.key != "Type"
	}
	return false
}

// follows reports whether the path leads somewhere from the declaration.
func follows(path model.Path, obj types.Object) bool {
	t, ok := root(path, obj)
	for _, step := range path.Steps {
		if !ok || t == nil {
			break
		}
		t, ok = take(step, t)
	}
	return ok
}

// root and take return a nil type where declarations cannot say what comes next.
func root(path model.Path, obj types.Object) (types.Type, bool) {
	sig, isFunc := obj.Type().Underlying().(*types.Signature)
	field, _ := obj.(*types.Var)
	switch isField := field != nil && field.IsField(); {
	case path.Root == model.Value:
		return obj.Type(), isField
	case path.Root == model.Recv && isField:
		return nil, true
	case path.Root == model.Recv:
		if _, isType := obj.(*types.TypeName); isType {
			return obj.Type(), true // the func that is called, or the map
		}
		if !isFunc || sig.Recv() == nil {
			return nil, false
		}
		return sig.Recv().Type(), true
	case path.Root == model.Arg && isFunc:
		return nth(sig.Params(), path.Index)
	case path.Root == model.Result && isFunc:
		return nth(sig.Results(), path.Index)
	}
	return nil, path.Root != model.Arg && path.Root != model.Result
}

func take(step model.Step, t types.Type) (types.Type, bool) {
	if step.Kind == model.FieldStep && !token.IsExported(step.Name) {
		return nil, true // invented
	}
	if step.Kind == model.FieldStep || step.Kind == model.MethodStep {
		// An embedded field must be spelled out.
		member, index, _ := types.LookupFieldOrMethod(t, true, nil, step.Name)
		if member != nil && (len(index) == 1 || step.Kind == model.MethodStep) {
			return member.Type(), true
		}
	}
	switch t := t.Underlying().(type) {
	case *types.Interface:
		return nil, true
	case *types.Signature:
		switch step.Kind {
		case model.ParamStep:
			return nth(t.Params(), step.Index)
		case model.ResultStep:
			return nth(t.Results(), step.Index)
		}
		return nil, step.Kind == model.ParamsStep || step.Kind == model.ResultsStep
	case *types.Pointer:
		if step.Kind == model.DerefStep {
			return t.Elem(), true
		}
		return take(step, t.Elem())
	case *types.Map:
		if step.Kind == model.KeyStep {
			return t.Key(), true
		}
		if step.Kind == model.DerefStep {
			return t, true
		}
		return t.Elem(), step.Kind == model.ElemStep || step.Kind == model.KeyedStep
	case interface{ Elem() types.Type }:
		return t.Elem(), step.Kind == model.ElemStep || step.Kind == model.KeyedStep
	}
	// A model may treat any struct as a container.
	_, isStruct := t.Underlying().(*types.Struct)
	return nil, isStruct && (step.Kind == model.ElemStep || step.Kind == model.KeyStep || step.Kind == model.KeyedStep)
}

func nth(tuple *types.Tuple, i int) (types.Type, bool) {
	if i >= tuple.Len() {
		return nil, false
	}
	return tuple.At(i).Type(), true
}
