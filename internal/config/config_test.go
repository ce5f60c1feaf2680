package config

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

var update = flag.Bool("update", false, "rewrite the JSON Schema")

func parse(t *testing.T, text string, o Overrides) *Config {
	t.Helper()
	c, err := Parse("c.yaml", []byte(text), o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
		t.Errorf("%q: got %v, want %s", input, err, want)
	}
}

func TestKinds(t *testing.T) {
	usual, file := sources.All&^sources.Of(sources.Request, sources.Process), sources.Of(sources.File)
	for _, tt := range []struct {
		text string
		o    Overrides
		rule sinks.Rule
		want sources.Kinds
	}{
		{"", Overrides{}, sinks.Exec, usual},
		{"# only a comment\n---\n", Overrides{}, sinks.SQL, usual &^ file},
		{"rules:\nsinks:\n", Overrides{}, sinks.Log, 0},
		{"\ufeffprofile: Strict\r\n", Overrides{}, sinks.Log, sources.All},
		{"profile: strict", Overrides{Profile: "default"}, sinks.Exec, usual},
		{"rules: {exec: off}", Overrides{}, sinks.Exec, 0},
		{"rules: {http-url: warn, http: OFF}", Overrides{}, sinks.HTTPURL, usual},
		{"rules: {http-url: warn, http: OFF}", Overrides{}, sinks.HTTPPath, 0},
		{`{"rules": {"log": {"sources": ["request"]}}}`, Overrides{}, sinks.Log, sources.Of(sources.Request)},
		{"distrust: [request, process]\ntrust: file", Overrides{}, sinks.Exec, sources.All &^ file},
		{"rules: {sql: {sources: [llm, file, web]}}\ntrust: [web]", Overrides{Trust: []string{"llm"}}, sinks.SQL, file},
	} {
		if got := parse(t, tt.text, tt.o).Policy().Kinds[tt.rule]; got != tt.want {
			t.Errorf("%q: %s has %v, want %v", tt.text, tt.rule, got.List(), tt.want.List())
		}
	}
}

func TestEntries(t *testing.T) {
	c := parse(t, `sinks:
- func: ["(*a.io/p.T[X]).M", "a.io/p.{F,G}"]
  rule: exec
  as: argv
  at: "arg1.#f.elem.[arg0].*.Write().param0"
  program: "'a.out'"
  when: {at: recv, has: 0o111}
`, Overrides{})
	first := model.Sink{
		Origin: model.Origin{File: c.File, Line: 2, Column: 10}, Func: "a.io/p.T.M", Rule: sinks.Exec, As: model.Argv,
		At: []model.Path{{Root: model.Arg, Index: 1, Steps: []model.Step{
			{Kind: model.FieldStep, Name: "#f"}, {Kind: model.ElemStep}, {Kind: model.KeyedStep}, {Kind: model.DerefStep},
			{Kind: model.MethodStep, Name: "Write"}, {Kind: model.ParamStep},
		}}},
		Program: model.Path{Root: model.Literal, Text: "a.out"},
		When:    []model.Condition{{At: model.Path{Root: model.Recv}, Test: model.Has, Bits: 0o111}},
	}
	second := first
	second.Origin.Column, second.Func = 30, "a.io/p.{F,G}"
	if got, want := c.Policy().User.Sinks, []model.Sink{first, second}; !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

var mistakes = map[string]string{
	"\nprofle: strict":                               `^c.yaml:2:1: unknown key "profle"; did you mean "profile"`,
	"rules: {exce: off}":                             `did you mean "exec"`,
	"rules: {exec: no}":                              `unknown action "no"`,
	"rules: {exec: {sources: []}}":                   `write off`,
	"trust: [fiel]":                                  `did you mean "file"`,
	"trust: [process]\ndistrust: [process]":          `:2:.*both`,
	"scope: run\nscope: run":                         `:2:1: .*already on line 1`,
	"scope: run\n---\nscope: run":                    `:2:.*second YAML document`,
	"rules:\n\texec: off":                            `^c.yaml:2: not valid YAML.*spaces`,
	"- a":                                            `key: value pairs`,
	"version: 2":                                     `upgrade`,
	"exclude: ['[a']":                                `bad glob`,
	"sinks: [{func: a.F}]":                           `needs the key rule`,
	"sinks: [{func: Run, rule: exec}]":               `whole import path`,
	"sinks: [{func: a.F, field: a.T.F, rule: exec}]": `exclude each other`,
	"sinks: [{func: a.F, rule: exec, at: arg}]":      `did you mean "arg0"`,
	"sinks: [{func: a.F, rule: exec, at: []}]":       `empty`,
	"sinks: [{field: a.T.F, rule: exec, at: arg0}]":  `start the path at value`,
	"sinks: [{func: a.F, rule: sql, as: argv}]":      `belongs to the rule exec`,
	"sanitizers: [{func: a.F}]":                      `needs the key rules`,
	"sanitizers: [{func: a.F, rules: [sql], when: {at: arg1, has: 1}}]": `only a sanitizer with proof: escaped`,
	"sanitizers: [{func: a.F, rules: [side-effect]}]":                   `only a confirmation`,
	"flows: [{func: a.F, from: result0, to: arg0}]":                     `own results cannot be read`,
	"flows: [{func: a.F, from: arg0.param0, to: result0}]":              `to read from a callback`,
	"sinks: [{func: a.F, rule: exec, at: arg0.result0.Name}]":           `to read from a callback`,
	"sinks: [{func: a.F, rule: exec, until: arg0.result0}]":             `cannot go into a func`,
	"sources: [{func: a.F, at: arg0.param0.param0}]":                    `to pass data to a callback`,
	"sources: [{func: a.F, at: arg0.Write().result0}]":                  `to pass data to a callback`,
	"sinks: [{func: a.F, rule: sql, when: {at: arg0, type: text}}]":     `whole import path`,
	"sinks: [{func: a.F, rule: sql, when: {at: arg0, type: any}}]":      `is an interface`,
	"stores: [{put: a.F}]":                               `both put and get`,
	"traits: [{func: a.F, is: inert}]":                   `about a type`,
	"traits: [{func: a.F, is: cuts}]":                    `go together`,
	"traits: [{func: a.F, is: pure, cut: end}]":          `go together`,
	"traits: [{func: a.F, is: pure, marks: x}]":          `only the trait unescapes`,
	"trusted: [{func: a.F}]":                             `needs the key reason`,
	"bypasses: [{var: a.V, reason: ' '}]":                `needs a reason`,
	"accept: [{rule: exec, through: a.F, reason: a, b}]": `needs quotes`,
}

func TestMistakes(t *testing.T) {
	for text, want := range mistakes {
		_, err := Parse("c.yaml", []byte(text), Overrides{})
		wantError(t, text, err, want)
	}
	for _, o := range []Overrides{{Profile: "x"}, {FailOn: "x"}, {Trust: []string{"x"}}} {
		if _, err := Parse("", nil, o); !errors.Is(err, ErrUsage) {
			t.Errorf("%v gives %v", o, err)
		}
	}
}

func TestGate(t *testing.T) {
	const text = "fail-on: medium\nrules: {sql: warn}\nexclude: [./examples/, '**/*_gen.go']"
	c, open := parse(t, text, Overrides{}), parse(t, text, Overrides{FailOn: "never"})
	if !c.Blocks(sinks.Exec, sinks.Medium) || c.Blocks(sinks.Exec, sinks.Low) || c.Blocks(sinks.SQL, sinks.High) || open.Blocks(sinks.Exec, sinks.High) {
		t.Error("Blocks does not follow the action and fail-on")
	}
	if c.Hash() == open.Hash() || c.Hash() == parse(t, "\n"+text, Overrides{}).Hash() || c.Hash() != parse(t, text, Overrides{}).Hash() {
		t.Error("Hash does not follow the text and the flags")
	}
	for name, want := range map[string]bool{"examples/a/b.go": true, "x/y_gen.go": true, "examples2/a.go": false, "x/examples/a.go": false} {
		if c.Excludes(filepath.Join(c.Root, name)) != want {
			t.Errorf("Excludes(%s) is not %v", name, want)
		}
	}
}

func TestLoad(t *testing.T) {
	t.Setenv("TAINTVET_CONFIG", "")
	outer := t.TempDir()
	repo := filepath.Join(outer, "my repo")
	dir := filepath.Join(repo, "pkg")
	write := func(dir, name string) string {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(path, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
		return path
	}
	want := func(named, file, root string) {
		t.Helper()
		if c, err := Load(dir, named, Overrides{}); err != nil || c.File != file || c.Root != root {
			t.Errorf("got %+v, %v; want %q in %q", c, err, file, root)
		}
	}
	other := write(dir, "other.yaml")
	write(repo, ".git")
	beyond := write(outer, ".taintvet.yaml")
	want("", "", repo)
	want("", write(repo, ".taintvet.yml"), repo)
	write(repo, ".taintvet.yaml")
	_, err := Load(dir, "", Overrides{})
	wantError(t, "two files", err, "merge them")
	t.Setenv("TAINTVET_CONFIG", beyond)
	want("", beyond, outer)
	want("other.yaml", other, dir)
	_, err = Load(dir, "missing.yaml", Overrides{})
	wantError(t, "no file", err, "cannot read the config")
}

func TestCheckNames(t *testing.T) {
	own := []*ir.Package{{
		Path:    "a.io/app",
		Names:   []string{"a.io/app.Run", "a.io/app.T", "a.io/app.T.Field", "a.io/app.T.Method"},
		Aliases: []ir.Alias{{Name: "a.io/app.A", Type: "a.io/app.T"}},
	}}
	for entry, want := range map[string]string{
		"func: (*a.io/app.T).Method": "", "func: a.io/app.A.Method": "", "func: a.io/app.R*": "", "func: a.io/app/sub.F": "",
		"func: a.io/app.v2.F": "", "field: a.io/app.T.Field.Host": "",
		"func: a.io/app.run":     `c.yaml:1:\d+: a.io/app.run does not exist; did you mean a.io/app.Run\?`,
		"func: a.io/app.A.Metod": `did you mean a.io/app.T.Method`,
		"func: a.io/app.X*":      `does not exist`,
		"func: app.Run":          `lacks its import path`,
	} {
		if err := parse(t, "sources: [{"+entry+"}]", Overrides{}).CheckNames(own); want != "" {
			wantError(t, entry, err, want)
		} else if err != nil {
			t.Error(err)
		}
	}
}

func TestSchema(t *testing.T) {
	const file = "../../docs/taintvet.schema.json"
	want, err := json.MarshalIndent(new(settings).grammar().Schema("taintvet configuration"), "", "  ")
	if want = append(want, '\n'); err == nil && *update {
		err = os.WriteFile(file, want, 0o644)
	}
	got, readErr := os.ReadFile(file)
	if err := errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(got), "\r", "") != string(want) {
		t.Error("the schema is stale; run go test ./internal/config -update")
	}
}

func TestDocs(t *testing.T) {
	for _, page := range []string{"configuration", "rules", "sanitizers"} {
		text, err := os.ReadFile("../../docs/" + page + ".md")
		fences := regexp.MustCompile("(?s)```yaml\r?\n(.*?)```").FindAllSubmatch(text, -1)
		if len(fences) == 0 {
			t.Errorf("%s has no example (%v)", page, err)
		}
		for _, fence := range fences {
			if _, err := Parse(page, fence[1], Overrides{}); err != nil {
				t.Errorf("%v, in:\n%s", err, fence[1])
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range mistakes {
		f.Add(text)
	}
	f.Add("sources: &a [*a]")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse("c.yaml", []byte(text), Overrides{}); err != nil {
			wantError(t, text, err, `^c\.yaml:`)
		}
	})
}
