package config

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/model/decode"
	"github.com/taintvet/taintvet/sinks"
)

// A directive is one comment that is being turned into an entry of set.
type directive struct {
	ir.Directive
	pkg    *ir.Package
	set    *model.Set
	origin model.Origin
}

// A verb adds an entry, given the text that follows it.
type verb func(d directive, rest string) error

var verbs = decode.Enum[verb]{Noun: "directive", Words: []decode.Word[verb]{
	{Text: "source", Value: directive.source},
	{Text: "sink", Value: directive.sink},
	{Text: "sanitizer", Value: directive.sanitizer},
	{Text: "confirm", Value: directive.confirm},
	{Text: "trusted", Value: directive.trusted},
	{Text: "bypass", Value: directive.bypass},
	{Text: "ignore", Value: directive.ignore},
}}

// Directives returns the entries that a package's //taintvet: comments make.
// The error lists every comment that is malformed or misplaced.
func Directives(pkg *ir.Package) (*model.Set, error) {
	set := new(model.Set)
	var errs []error
	for _, comment := range pkg.Directives {
		d := directive{comment, pkg, set, model.Origin{Line: int(comment.Pos.Line), Column: int(comment.Pos.Column)}}
		if comment.Pos.File > 0 {
			d.origin.File = pkg.Files[comment.Pos.File-1]
		}
		if err := d.add(); err != nil {
			errs = append(errs, &decode.Error{Origin: d.origin, Err: err})
		}
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return set, nil
}

func (d directive) add() error {
	text, _, _ := strings.Cut(strings.Join(strings.Fields(d.Text), " "), " //")
	word, rest, _ := strings.Cut(text, " ")
	add, err := verbs.Parse(word)
	if err != nil {
		return err
	}
	if err := add(d, rest); err != nil {
		return fmt.Errorf("//taintvet:%s: %w", word, err)
	}
	return nil
}

var errNotOnFunc = errors.New("move it to the comment directly above a function or a method")

func (d directive) source(rest string) error {
	args := words(rest)
	if len(args) == 0 {
		return errors.New("name a kind, as in //taintvet:source external")
	}
	kind, err := decode.Kind.Parse(args[0])
	if err != nil {
		return err
	}
	e := model.Source{Origin: d.origin, Kind: kind}
	switch params := args[1:]; {
	case d.On == ir.OnFunc && len(params) > 0:
		if e.At, err = d.paths(params); err != nil {
			return err
		}
		// An interface's method has no body: its implementations have.
		if slices.ContainsFunc(d.pkg.Funcs, func(f *ir.Func) bool { return f.Name == d.Name }) {
			e.Func, e.Inside = model.Name(d.Name), true
		} else {
			e.Implements = model.Name(d.Name)
		}
	case d.On == ir.OnFunc && d.Results == 0:
		return errors.New("the function has no results; name the parameters that are untrusted")
	case d.On == ir.OnFunc:
		e.Func = model.Name(d.Name)
	case !d.Assigns:
		return errors.New("move it to a function, a method or an assignment's line")
	case len(params) > 0:
		return fmt.Errorf("an assignment has no parameters; remove %q", strings.Join(params, " "))
	default:
		e.Line = int(d.Line)
	}
	d.set.Sources = append(d.set.Sources, e)
	return nil
}

func (d directive) sink(rest string) error {
	args := words(rest)
	if d.On != ir.OnFunc {
		return errNotOnFunc
	}
	if len(args) == 0 {
		return errors.New("name a rule, as in //taintvet:sink exec")
	}
	rule, ruleErr := decode.Rule.Parse(args[0])
	at, err := d.paths(args[1:])
	if ruleErr == nil && len(d.Params) == 0 && rule != sinks.SideEffect {
		return errors.New("the function has no parameters, so only side-effect can apply; for its receiver, write at: recv in the config")
	}
	d.set.Sinks = append(d.set.Sinks, model.Sink{Origin: d.origin, Func: model.Name(d.Name), Rule: rule, At: at})
	return cmp.Or(ruleErr, err)
}

func (d directive) sanitizer(rest string) error {
	if d.On != ir.OnFunc {
		return errNotOnFunc
	}
	rules, err := union(decode.Rules, words(rest))
	if err == nil && rules == 0 {
		return errors.New("name the rules that it clears, as in //taintvet:sanitizer exec,sql")
	}
	d.set.Sanitizers = append(d.set.Sanitizers, model.Sanitizer{Origin: d.origin, Func: model.Name(d.Name), Rules: rules})
	return cmp.Or(err, decode.Sanitizable(rules))
}

func (d directive) confirm(rest string) error {
	if d.On != ir.OnFunc {
		return errNotOnFunc
	}
	all, err := decode.Covers.Parse(cmp.Or(rest, "shown"))
	d.set.Confirmations = append(d.set.Confirmations, model.Confirmation{Origin: d.origin, Func: model.Name(d.Name), CoversAll: all})
	return err
}

func (d directive) trusted(rest string) error {
	if d.On != ir.OnFunc && d.On != ir.OnField {
		return errors.New("move it to a function, a method or a struct field")
	}
	reason, err := decode.Reason(rest)
	d.set.Trusted = append(d.set.Trusted, model.Trusted{Origin: d.origin, Func: d.on(ir.OnFunc), Field: d.on(ir.OnField), Reason: reason})
	return err
}

func (d directive) bypass(rest string) error {
	if d.On == ir.OnLine || !d.Bool {
		return errors.New("move it to a bool field, a bool package variable or a function that returns one bool")
	}
	reason, err := decode.Reason(rest)
	d.set.Bypasses = append(d.set.Bypasses, model.Bypass{
		Origin: d.origin, Func: d.on(ir.OnFunc), Field: d.on(ir.OnField), Var: d.on(ir.OnVar), Reason: reason,
	})
	return err
}

func (d directive) ignore(rest string) error {
	list, rest, _ := strings.Cut(rest, " ")
	for strings.HasSuffix(list, ",") && rest != "" {
		var more string
		more, rest, _ = strings.Cut(rest, " ")
		list += more
	}
	rules, err := union(decode.Rules, words(list))
	if err == nil && rules == 0 {
		return errors.New("name a rule and a reason, as in //taintvet:ignore exec runs in a sandbox")
	}
	if d.Line == 0 {
		return errors.New("move it to the end of a line of code, or directly above one")
	}
	reason, reasonErr := decode.Reason(rest)
	d.set.Accept = append(d.set.Accept, model.Accept{Origin: d.origin, Rules: rules, Line: int(d.Line), Reason: reason})
	return cmp.Or(err, reasonErr)
}

// on returns the name of what the directive stands on, if that is such a target.
func (d directive) on(target ir.Target) model.Name {
	if d.On != target {
		return ""
	}
	return model.Name(d.Name)
}

// paths turns the names of parameters into their positions.
func (d directive) paths(params []string) (paths []model.Path, _ error) {
	for _, name := range params {
		i := slices.Index(d.Params, name)
		if i < 0 {
			return nil, decode.Unknown("parameter", name, d.Params)
		}
		paths = append(paths, model.Path{Root: model.Arg, Index: i})
	}
	return paths, nil
}

// words splits a list at commas and spaces.
func words(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

func union[T ~uint16](e decode.Enum[T], words []string) (set T, _ error) {
	for _, word := range words {
		one, err := e.Parse(word)
		if err != nil {
			return 0, err
		}
		set |= one
	}
	return set, nil
}
