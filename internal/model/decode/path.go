package decode

import (
	"cmp"
	"errors"
	"fmt"
	"go/token"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

// Path parses the notation that [model.Path] describes.
func Path(text string) (model.Path, error) {
	if inner, ok := strings.CutPrefix(text, "shape("); ok && strings.HasSuffix(inner, ")") {
		p, err := Path(strings.TrimSuffix(inner, ")"))
		p.OnlyShape = true
		return p, err
	}
	if above, last, ok := strings.CutLast(text, "/"); ok && above != "" && text[0] != '\'' {
		dir, dirErr := Path(above)
		p, err := Path(last)
		p.Under = &dir
		return p, cmp.Or(dirErr, err)
	}
	if quoted, ok := strings.CutPrefix(text, "'"); ok {
		literal, closed := strings.CutSuffix(quoted, "'")
		if !closed {
			return model.Path{}, fmt.Errorf("the constant %q has no closing quote", text)
		}
		return model.Path{Root: model.Literal, Text: literal}, nil
	}
	words := strings.Split(text, ".")
	p, err := root(words[0])
	if err != nil {
		return model.Path{}, err
	}
	for _, word := range words[1:] {
		s, ok := step(word)
		if !ok {
			return model.Path{}, fmt.Errorf("bad step %q in the path %q; want a field, a Method(), elem, key, [arg0], *, param0, params, result0 or results", word, text)
		}
		p.Steps = append(p.Steps, s)
	}
	return p, nil
}

func root(word string) (model.Path, error) {
	switch word {
	case "recv":
		return model.Path{Root: model.Recv}, nil
	case "args":
		return model.Path{Root: model.Args}, nil
	case "results":
		return model.Path{Root: model.Results}, nil
	case "value":
		return model.Path{Root: model.Value}, nil
	case "new":
		return model.Path{Root: model.New}, nil
	case "@":
		return model.Path{}, errors.New("a name must follow @")
	}
	if i, ok := numbered(word, "arg", ""); ok {
		return model.Path{Root: model.Arg, Index: i}, nil
	}
	if i, ok := numbered(word, "result", ""); ok {
		return model.Path{Root: model.Result, Index: i}, nil
	}
	if name, ok := strings.CutPrefix(word, "@"); ok {
		return model.Path{Root: model.Global, Text: name}, nil
	}
	// Suggest the position that was written.
	n := strings.TrimLeftFunc(word, func(r rune) bool { return r < '0' || r > '9' })
	if _, ok := numbered(n, "", ""); !ok {
		n = "0"
	}
	return model.Path{}, Unknown("start of a path", word, []string{"arg" + n, "args", "recv", "result" + n, "results", "value"})
}

func step(word string) (model.Step, bool) {
	switch word {
	case "elem":
		return model.Step{Kind: model.ElemStep}, true
	case "key":
		return model.Step{Kind: model.KeyStep}, true
	case "*":
		return model.Step{Kind: model.DerefStep}, true
	case "params":
		return model.Step{Kind: model.ParamsStep}, true
	case "results":
		return model.Step{Kind: model.ResultsStep}, true
	}
	if i, ok := numbered(word, "param", ""); ok {
		return model.Step{Kind: model.ParamStep, Index: i}, true
	}
	if i, ok := numbered(word, "result", ""); ok {
		return model.Step{Kind: model.ResultStep, Index: i}, true
	}
	if i, ok := numbered(word, "[arg", "]"); ok {
		return model.Step{Kind: model.KeyedStep, Index: i}, true
	}
	if method, ok := strings.CutSuffix(word, "()"); ok {
		return model.Step{Kind: model.MethodStep, Name: method}, token.IsIdentifier(method)
	}
	field := strings.TrimPrefix(word, "#")
	return model.Step{Kind: model.FieldStep, Name: word}, token.IsIdentifier(field) || token.IsKeyword(field)
}

// numbered returns the number that stands between prefix and suffix.
func numbered(word, prefix, suffix string) (int, bool) {
	rest, starts := strings.CutPrefix(word, prefix)
	digits, ends := strings.CutSuffix(rest, suffix)
	n, err := strconv.ParseUint(digits, 10, 8)
	return int(n), starts && ends && err == nil
}

// appended is a list whose items are appended to dst.
func appended[T any](dst *[]T, item func(*T) Value) Value {
	return filled(func() Value {
		var one T
		return item(&one).Then(func() error {
			*dst = append(*dst, one)
			return nil
		})
	})
}
