package decode

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// This file holds the entries that say where taint starts, moves and ends.

func (d *Decoder) source() Value {
	var of subjects
	e := model.Source{Kind: sources.External}
	return each(Mapping([]Key{
		d.subject(&of, "func", funcDoc),
		d.subject(&of, "implements", "An interface's method: its parameters are untrusted in every implementation."),
		d.subject(&of, "field", "A field: what is read from it is untrusted."),
		d.subject(&of, "type", "A type: such parameters are untrusted in functions that the program never calls itself."),
		{"kind", "The kind of data; external by default.", Kind.Into(&e.Kind)},
		{"at", "What is untrusted; the results by default.", targets(&e.At)},
		{"inside", "The parameters under at are untrusted in the function's own body.", flag(&e.Inside)},
		{"file", "The path of the file that was read.", path(&e.File)},
		d.when(&e.When),
	}, Need{"func", "implements", "field", "type"}), &of, &d.Set.Sources, func(m Mention) (model.Source, error) {
		e.Origin, e.Func, e.Implements, e.Field, e.Type = m.Origin, m.under("func"), m.under("implements"), m.under("field"), m.under("type")
		if (e.Inside && e.Func != "" || e.Implements != "") && len(e.At) == 0 {
			e.At = []model.Path{{Root: model.Args}}
		}
		return e, fit(m, e.At)
	})
}

// Requests returns a top-level key that only the catalogue has.
func (d *Decoder) Requests() Key {
	text := func(dst *string) Value { return Text(func(s string) error { *dst = s; return nil }) }
	return Key{Name: "requests", Value: appended(&d.Set.Requests, func(e *model.Request) Value {
		return Mapping([]Key{
			{Name: "method", Value: appended(&e.Methods, text)},
			{Name: "member", Value: text(&e.Member)},
			{Name: "kind", Value: Kind.Into(&e.Kind)},
		}, Need{"method"}, Need{"member"}, Need{"kind"})
	})}
}

// A form is a value of the key as, with the rules that know it.
type form struct {
	as    model.Form
	rules sinks.Rules
}

var forms = Enum[form]{"form", []Word[form]{
	{"program", form{model.Program, 1 << sinks.Exec}},
	{"argv", form{model.Argv, 1 << sinks.Exec}},
	{"line", form{model.Line, 1 << sinks.Exec}},
	{"env", form{model.Env, 1 << sinks.Exec}},
	{"dir", form{model.Dir, 1 << sinks.Exec}},
	{"stdin", form{model.Stdin, 1 << sinks.Exec}},
	{"tree", form{model.Tree, 1<<sinks.FileWrite | 1<<sinks.FileRead}},
	{"host", form{model.Host, 1 << sinks.HTTPURL}},
	{"page", form{model.Page, 1 << sinks.HTTPURL}},
}}

func (d *Decoder) sink() Value {
	var of subjects
	var e model.Sink
	f := form{rules: sinks.All}
	return each(Mapping([]Key{
		d.subject(&of, "func", funcDoc),
		d.subject(&of, "field", "A field: what is stored in it, or below it, is a sink."),
		d.subject(&of, "type", "A map type: what is stored in such a map is a sink."),
		{"rule", "The rule to report.", Rule.Into(&e.Rule)},
		{"at", "What is a sink; every argument by default.", paths(&e.At)},
		{"as", "How the operation reads the data.", forms.Into(&f)},
		{"program", "The program that gets argv or stdin.", path(&e.Program)},
		{"file", "The path of the file that gets the content.", path(&e.File)},
		{"mode", "The mode of that file.", path(&e.Mode)},
		{"until", "The command or request that holds the data until it is used.", place(&e.Until)},
		{"by", "The client that sends the request.", path(&e.By)},
		d.when(&e.When),
	}, Need{"func", "field", "type"}, Need{"rule"}), &of, &d.Set.Sinks, func(m Mention) (model.Sink, error) {
		e.Origin, e.Func, e.Field, e.Type, e.As = m.Origin, m.under("func"), m.under("field"), m.under("type"), f.as
		if !f.rules.Has(e.Rule) {
			return e, fmt.Errorf("this value of as belongs to the rule %s, not to %s", f.rules.List()[0], e.Rule)
		}
		return e, fit(m, e.At)
	})
}

var keeps = Enum[model.Keep]{"value of keep", []Word[model.Keep]{
	{"part", model.Part}, {"whole", model.Whole}, {"same", model.Same}, {"text", model.Text}, {"format", model.Format},
	{"encoded", model.Encoded}, {"decoded", model.Decoded}, {"typed", model.Typed}, {"start", model.Start}, {"replaced", model.Replaced},
}}

func (d *Decoder) flow() Value {
	var of subjects
	var e model.Flow
	return each(Mapping([]Key{
		d.subject(&of, "func", funcDoc),
		{"from", "Where the data comes from.", paths(&e.From)},
		{"to", "Where it goes.", targets(&e.To)},
		{"keep", "How much of the value survives; part by default.", keeps.Into(&e.Keep)},
		{"sep", "What stands between the pieces of a text.", path(&e.Sep)},
		{"tag", "The key of the struct tags that a decoder or an encoder goes by.", constant(&e.Tag)},
		{"clears", "Rules for which the data has been reported already.", Union(Rules, &e.Clears)},
		d.when(&e.When),
	}, Need{"func"}, Need{"from"}, Need{"to"}), &of, &d.Set.Flows, func(m Mention) (model.Flow, error) {
		e.Origin, e.Func = m.Origin, m.Name
		return e, cmp.Or(fit(m, e.From), fit(m, e.To))
	})
}

var spaces = Enum[model.Space]{"space", []Word[model.Space]{{"tables", model.Tables}, {"files", model.Files}, {"rows", model.Rows}}}

func (d *Decoder) store() Value {
	var puts, gets subjects
	var e model.Store
	return Mapping([]Key{
		d.subject(&puts, "put", "The function that stores data."),
		d.subject(&gets, "get", "The function that reads it back."),
		{"at", "What is stored; every argument by default.", paths(&e.At)},
		{"get-at", "Where it comes back; by default the results, or the pointer arguments if there is only a verdict.", targets(&e.GetAt)},
		{"space", "A family of stores, where put and get meet through key.", spaces.Into(&e.Space)},
		{"key", "The SQL statement, the file's path, or the row.", path(&e.Key)},
	}).Then(func() error {
		switch {
		case e.Space == 0 && (len(puts) == 0 || len(gets) == 0):
			return errors.New("a store needs both put and get")
		case e.Space != 0 && (len(puts) == 0) == (len(gets) == 0):
			return errors.New("a store with a space needs put or get; write one entry for each")
		case (e.Space == 0) != e.Key.IsZero():
			return errors.New("the keys space and key go together; give both or neither")
		}
		for _, put := range orBlank(puts) {
			for _, get := range orBlank(gets) {
				e.Origin, e.Put, e.Get = cmp.Or(put.Origin, get.Origin), put.Name, get.Name
				d.Set.Stores = append(d.Set.Stores, e)
			}
		}
		return nil
	})
}

func orBlank(s subjects) subjects {
	if len(s) == 0 {
		return subjects{{}}
	}
	return s
}

// A quality is a value of the key is, with the key of what it can be said of.
type quality struct {
	is model.Quality
	of string
}

var qualities = Enum[quality]{"trait", []Word[quality]{
	{"clean", quality{model.Clean, "func"}},
	{"pure", quality{model.Pure, "func"}},
	{"sync", quality{model.Sync, "func"}},
	{"no-return", quality{model.NoReturn, "func"}},
	{"non-nil", quality{model.NonNil, "func"}},
	{"joins", quality{model.Joins, "func"}},
	{"ends", quality{model.Ends, "func"}},
	{"uses", quality{model.Uses, "func"}},
	{"runs", quality{model.Runs, "func"}},
	{"self", quality{model.Self, "func"}},
	{"moves", quality{model.Moves, "func"}},
	{"home", quality{model.Home, "func or field"}},
	{"config", quality{model.Config, "func"}},
	{"temp", quality{model.Temp, "func"}},
	{"getenv", quality{model.Getenv, "func"}},
	{"flag", quality{model.Flag, "func or type"}},
	{"letters", quality{model.Letters, "func"}},
	{"stable", quality{model.Stable, "func"}},
	{"thorough", quality{model.Thorough, "func"}},
	{"unescapes", quality{model.Unescapes, "func"}},
	{"parses", quality{model.Parses, "func"}},
	{"cuts", quality{model.Cuts, "func"}},
	{"roots", quality{model.Roots, "func"}},
	{"rootless", quality{model.Rootless, "func"}},
	{"method", quality{model.Method, "func"}},
	{"waits", quality{model.Waits, "func"}},
	{"metadata", quality{model.Metadata, "field"}},
	{"host", quality{model.HostName, "field"}},
	{"past-host", quality{model.PastHost, "func or field"}},
	{"inert", quality{model.Inert, "type"}},
	{"handle", quality{model.Handle, "type"}},
}}

var cuts = Enum[model.Cut]{"cut", []Word[model.Cut]{
	{"space", model.OfSpace}, {"prefix", model.OfPrefix}, {"runes", model.OfRunes},
	{"end", model.OfEnd}, {"piece", model.AtSeparator}, {"word", model.AtSpace},
}}

func (d *Decoder) trait() Value {
	var of subjects
	var e model.Trait
	var q quality
	return each(Mapping([]Key{
		d.subject(&of, "func", funcDoc),
		d.subject(&of, "field", "A field, or a list of them."),
		d.subject(&of, "type", "A type, or a list of them."),
		{"is", "The fact.", qualities.Into(&q)},
		{"at", "The command, request, file, variable, errors or context that the fact is about.", path(&e.At)},
		{"by", "The client that sends the request, or the new name of a file that moves.", path(&e.By)},
		{"cut", "How each result is cut from the first argument.", appended(&e.Cuts, cuts.Into)},
		{"marks", "The characters that start an escape; any by default.", constant(&e.Marks)},
		d.when(&e.When),
	}, Need{"func", "field", "type"}, Need{"is"}), &of, &d.Set.Traits, func(m Mention) (model.Trait, error) {
		e.Origin, e.Func, e.Field, e.Type, e.Is = m.Origin, m.under("func"), m.under("field"), m.under("type"), q.is
		switch {
		case !strings.Contains(q.of, m.Key):
			return e, fmt.Errorf("this trait is about a %s, not a %s", q.of, m.Key)
		case e.At.IsZero() && slices.Contains([]model.Quality{model.Uses, model.Runs, model.Moves, model.Getenv, model.Joins, model.Ends}, e.Is):
			return e, errors.New("this trait needs the key at")
		case e.By.IsZero() && e.Is == model.Moves:
			return e, errors.New("this trait needs the key by")
		case (len(e.Cuts) > 0) != (e.Is == model.Cuts):
			return e, errors.New("the key cut and the trait cuts go together; give both or neither")
		case e.Marks != "" && e.Is != model.Unescapes:
			return e, errors.New("only the trait unescapes has marks")
		}
		return e, nil
	})
}
