package driver

import (
	"fmt"
	"go/types"
	"slices"
	"testing"
)

func TestHollow(t *testing.T) {
	for src, want := range map[string]string{
		"func f() { if x { g('}', \"\\\"}\", `}\\`) } /* } */ // }\n}": "func f() {}",
		"func f() struct{ a int } { return }":                          "func f() struct{ a int } {}",
		"type I interface /* { */ { M() } // c\nconst N = 4 / 2":       "type I interface   { M() } \nconst N = 4 / 2",
		"var m = map[string]T{\"a\": {1}}":                             "var m = map[string]T{}",
		"var a, b = [ ... ]struct{ n int }{{1}, 5: {2}}, []int{3}":     "var a, b = [ ... ]struct{ n int }{{}, 5: {}}, []int{}",
		"type T struct{ a int `x:\"{\"` }":                             "type T struct{ a int `x:\"{\"` }",
		"const s = \"// \\":                                            "const s = \"// \\",
	} {
		if got := string(hollow(nil, []byte(src))); got != want {
			t.Errorf("hollow(%q)\n = %q,\nwant %q", src, got, want)
		}
	}
}

// TestOutlinesKeepTheAPI compares outlines with whole files, on real code.
func TestOutlinesKeepTheAPI(t *testing.T) {
	dir := write(t, "", "-- go.mod --\nmodule m\ngo 1.27\n-- m.go --\npackage m\nimport (_ \"net/http\"; _ \"go/types\"; _ \"log/slog\")\n")
	l, err := newLoader(t.Context(), Options{Dir: dir}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"net/http", "go/types", "go/token", "log/slog", "reflect", "syscall", "time", "unicode", "sync/atomic", "slices"} {
		p := l.byPath[path]
		outline, err := l.outline(p, true)
		if err != nil {
			t.Fatal(err)
		}
		whole, _, err := l.check(p)
		if err != nil {
			t.Fatal(err)
		}
		l.release()
		if got, want := describe(outline.types), describe(whole.Types); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s: the outline has\n%q\nand the package\n%q", path, got, want)
		}
	}
}

func describe(pkg *types.Package) (lines []string) {
	for _, name := range pkg.Scope().Names() {
		if obj := pkg.Scope().Lookup(name); obj.Exported() {
			line := fmt.Sprint(obj, types.NewMethodSet(types.NewPointer(obj.Type())))
			if c, ok := obj.(*types.Const); ok {
				line += c.Val().ExactString()
			}
			lines = append(lines, line)
		}
	}
	return lines
}
