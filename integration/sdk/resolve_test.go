package sdk

import (
	"fmt"
	"go/types"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/model"
)

const unresolvedFile = "testdata/unresolved.txt"

// TestEntriesResolve checks the catalogue against the real declarations. What
// does not resolve must be listed, with the reason, in unresolvedFile.
func TestEntriesResolve(t *testing.T) {
	w, err := loadWorld()
	if err != nil {
		t.Fatal(err)
	}
	faults := map[string]bool{}
	for _, library := range libraries(t) {
		declared := w.below(library.Path)
		if len(declared) == 0 {
			faults[library.Path] = true
			continue
		}
		for _, c := range claims(library.Set) {
			for _, fault := range declared.check(c) {
				faults[fault] = true
			}
		}
	}
	list, err := os.ReadFile(unresolvedFile)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(list)) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' && !faults[line] {
			t.Errorf("%s resolves now; remove it from %s", line, unresolvedFile)
		}
		delete(faults, line)
	}
	for _, fault := range slices.Sorted(maps.Keys(faults)) {
		t.Errorf("does not resolve: %s", fault)
	}
}

func TestFaultsAreFound(t *testing.T) {
	w, err := loadWorld()
	if err != nil {
		t.Fatal(err)
	}
	declared := w.below("net/http")
	at := func(index int, steps ...model.Step) []labelledPath {
		return []labelledPath{{"At", model.Path{Root: model.Arg, Index: index, Steps: steps}}}
	}
	when := func(index int) []labelledPath { return []labelledPath{{"When", at(index)[0].Path}} }
	for _, test := range []struct {
		claim claim
		want  string
	}{
		{claim{"Func", "net/http.{Get,Head}", at(0)}, ""},
		{claim{"Func", "net/http.{Get,Haed}", nil}, "net/http.Haed"},
		{claim{"Func", "net/http.Request.URL", nil}, "net/http.Request.URL"},
		{claim{"Field", "net/http.Request.URL.Host", nil}, ""},
		{claim{"Field", "net/http.Request.URL.Hots", nil}, "net/http.Request.URL.Hots"},
		{claim{"Func", "net/http.{Get,Post}", at(1)}, "net/http.Get At"},
		{claim{"Func", "net/http.Client.Post*", when(2)}, ""},
		{claim{"Func", "net/http.Client.Post*", when(3)}, "net/http.Client.Post* When"},
		{claim{"Func", "net/http.Client.Do", at(0, model.Step{Kind: model.FieldStep, Name: "Url"})}, "net/http.Client.Do At"},
		{claim{"Func", "net/http.HandleFunc", at(1, model.Step{Kind: model.ParamStep, Index: 2})}, "net/http.HandleFunc At"},
	} {
		if got := strings.Join(declared.check(test.claim), ", "); got != test.want {
			t.Errorf("%s: got the faults %q, want %q", test.claim.name, got, test.want)
		}
	}
}

// check returns the alternatives of the name that match nothing, and the
// declarations from which a path leads nowhere in any release.
func (s symbols) check(c claim) (faults []string) {
	matched := s.matching(c)
	names := slices.Collect(maps.Keys(matched))
	for _, name := range alternatives(c.name) {
		if !slices.ContainsFunc(names, name.Matches) {
			faults = append(faults, string(name))
		}
	}
	if c.selects() {
		matched = symbols{string(c.name): slices.Concat(slices.Collect(maps.Values(matched))...)}
	}
	for name, releases := range matched {
		for _, path := range c.paths {
			leads := func(obj types.Object) bool { return follows(path.Path, obj) }
			if !slices.ContainsFunc(releases, leads) {
				faults = append(faults, fmt.Sprint(name, " ", path.label))
			}
		}
	}
	return faults
}

func (s symbols) matching(c claim) symbols {
	matched := symbols{}
	try := func(name string, obj types.Object) {
		if c.name.Matches(name) && c.accepts(obj) {
			matched[name] = append(matched[name], obj)
		}
	}
	for name, releases := range s {
		for _, obj := range releases {
			try(name, obj)
		}
	}
	if c.key != "Field" || len(matched) > 0 {
		return matched
	}
	// A field's name may go on through further fields.
	outer := c
	outer.name = c.name[:max(0, strings.LastIndexByte(string(c.name), '.'))]
	if strings.Contains(model.Short(string(outer.name)), ".") {
		for name, releases := range s.matching(outer) {
			for _, obj := range releases {
				for _, field := range fieldsOf(obj.Type()) {
					try(name+"."+field.Name(), field)
				}
			}
		}
	}
	return matched
}

func fieldsOf(t types.Type) []*types.Var {
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		return fieldsOf(t.Elem())
	case *types.Struct:
		return slices.Collect(t.Fields())
	}
	return nil
}

var braces = regexp.MustCompile(`\{[^{}]*\}`)

// alternatives returns the name once for each choice in each pair of braces.
func alternatives(name model.Name) (names []model.Name) {
	for _, at := range braces.FindAllStringIndex(string(name), -1) {
		for choice := range strings.SplitSeq(string(name[at[0]+1:at[1]-1]), ",") {
			names = append(names, name[:at[0]]+model.Name(choice)+name[at[1]:])
		}
	}
	if names == nil {
		return []model.Name{name}
	}
	return names
}
