package sdk

import (
	"bytes"
	"cmp"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/taintvet/taintvet/internal/model"
)

var update = flag.Bool("update", false, "rewrite docs/libraries.md")

type row struct {
	Name, Path             string
	Sources, Sinks, Checks []string
	Tested                 bool
}

func TestDocs(t *testing.T) {
	const page = "../../docs/libraries.md"
	var data struct {
		Rows     []row
		Standard []string
	}
	files := readCases(t, modules[0])
	for _, library := range libraries(t) {
		// The model named interface is about methods of any package.
		if isStandard(library) && library.Path != "interface" {
			data.Standard = append(data.Standard, "`"+library.Path+"`")
		}
		if !isThirdParty(library) {
			continue
		}
		r := summarise(library.Set)
		r.Name, r.Path, r.Tested = cmp.Or(library.Name, library.Path), library.Path, hasCases(library, files)
		data.Rows = append(data.Rows, r)
	}
	slices.SortFunc(data.Rows, func(a, b row) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })

	var want bytes.Buffer
	layout := template.New("libraries.md.tmpl").Funcs(template.FuncMap{"list": func(words []string) string { return strings.Join(words, ", ") }})
	if err := template.Must(layout.ParseFiles("libraries.md.tmpl")).Execute(&want, data); err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(page, want.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(page); err != nil || !bytes.Equal(got, want.Bytes()) {
		t.Errorf("%s is out of date (%v); run go test -run TestDocs -update in integration/sdk", page, err)
	}
}

func summarise(set *model.Set) (r row) {
	for _, source := range set.Sources {
		r.Sources = append(r.Sources, source.Kind.String())
	}
	for _, sink := range set.Sinks {
		r.Sinks = append(r.Sinks, sink.Rule.String())
	}
	if len(set.Sanitizers) > 0 {
		r.Checks = append(r.Checks, "sanitizer")
	}
	if len(set.Confirmations) > 0 {
		r.Checks = append(r.Checks, "confirmation")
	}
	slices.Sort(r.Sources)
	slices.Sort(r.Sinks)
	r.Sources, r.Sinks = slices.Compact(r.Sources), slices.Compact(r.Sinks)
	return r
}
