package config

import (
	"reflect"
	"testing"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

var (
	onFunc   = ir.Directive{On: ir.OnFunc, Name: "p.F", Params: []string{"ctx", "line"}, Results: 1}
	onMethod = ir.Directive{On: ir.OnFunc, Name: "p.I.M", Params: []string{"ctx", "line"}}
	onField  = ir.Directive{On: ir.OnField, Name: "p.T.F", Bool: true}
	onAssign = ir.Directive{Assigns: true}
)

func directives(d ir.Directive, text string) (*model.Set, error) {
	d.Pos, d.Line, d.Text = ir.Pos{File: 1, Line: 3, Column: 1}, 4, text
	return Directives(&ir.Package{Files: []string{"p.go"}, Funcs: []*ir.Func{{Name: "p.F"}}, Directives: []ir.Directive{d}})
}

func TestDirectives(t *testing.T) {
	o, line := model.Origin{File: "p.go", Line: 3, Column: 1}, []model.Path{{Root: model.Arg, Index: 1}}
	for _, tt := range []struct {
		on   ir.Directive
		text string
		want model.Set
	}{
		{onFunc, "source web\r", model.Set{Sources: []model.Source{{Origin: o, Func: "p.F", Kind: sources.Web}}}},
		{onFunc, "source LLM line", model.Set{Sources: []model.Source{{Origin: o, Func: "p.F", Kind: sources.LLM, Inside: true, At: line}}}},
		{onMethod, "source llm line", model.Set{Sources: []model.Source{{Origin: o, Implements: "p.I.M", Kind: sources.LLM, At: line}}}},
		{onAssign, "source file // why", model.Set{Sources: []model.Source{{Origin: o, Line: 4, Kind: sources.File}}}},
		{onFunc, "sink exec\tline", model.Set{Sinks: []model.Sink{{Origin: o, Func: "p.F", Rule: sinks.Exec, At: line}}}},
		{onFunc, "sanitizer sql, file", model.Set{Sanitizers: []model.Sanitizer{{Origin: o, Func: "p.F", Rules: sinks.Of(sinks.SQL, sinks.FileRead, sinks.FileWrite)}}}},
		{onFunc, "confirm all", model.Set{Confirmations: []model.Confirmation{{Origin: o, Func: "p.F", CoversAll: true}}}},
		{onField, "trusted ours", model.Set{Trusted: []model.Trusted{{Origin: o, Field: "p.T.F", Reason: "ours"}}}},
		{onField, "bypass a flag", model.Set{Bypasses: []model.Bypass{{Origin: o, Field: "p.T.F", Reason: "a flag"}}}},
		{onAssign, "ignore exec, sql see https://a.test // note", model.Set{Accept: []model.Accept{{Origin: o, Rules: sinks.Of(sinks.Exec, sinks.SQL), Line: 4, Reason: "see https://a.test"}}}},
	} {
		if got, err := directives(tt.on, tt.text); err != nil || !reflect.DeepEqual(*got, tt.want) {
			t.Errorf("%q: got %+v, %v", tt.text, got, err)
		}
	}
}

var badDirectives = []struct {
	on         ir.Directive
	text, want string
}{
	{onFunc, "sanitiser exec", `^p.go:3:1: unknown directive "sanitiser"; did you mean "sanitizer"`},
	{onFunc, "", "unknown directive"},
	{onFunc, "source", "name a kind"},
	{onFunc, "sink exec lien", `did you mean "line"`},
	{onFunc, "sanitizer", "name the rules"},
	{onFunc, "sanitizer side-effect", "only a confirmation"},
	{onFunc, "confirm al", `did you mean "all"`},
	{onFunc, "trusted", "needs a reason"},
	{onFunc, "bypass why", "bool"},
	{onMethod, "source llm", "no results"},
	{onField, "source llm", "move it"},
	{onAssign, "confirm", "move it"},
	{onAssign, "ignore exec // note", "needs a reason"},
	{onAssign, "ignore because it is safe", "unknown rule"},
}

func TestBadDirectives(t *testing.T) {
	for _, tt := range badDirectives {
		_, err := directives(tt.on, tt.text)
		wantError(t, tt.text, err, tt.want)
	}
}

func FuzzDirective(f *testing.F) {
	for _, tt := range badDirectives {
		f.Add(uint8(tt.on.On), tt.text)
	}
	f.Fuzz(func(t *testing.T, on uint8, text string) {
		d := onFunc
		d.On = ir.Target(on % 4)
		if set, err := directives(d, text); err != nil {
			wantError(t, text, err, `^p\.go:3:1: `)
		} else if reflect.DeepEqual(*set, model.Set{}) {
			t.Errorf("%q is accepted, and does nothing", text)
		}
	})
}
