package lower_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/lower"
)

// These packages use every construct of the language between them.
var samples = []string{"net/http", "slices", "maps", "iter", "go/types", "reflect", "sync/atomic"}

func TestGraphsAreWellFormedAndSurviveEncoding(t *testing.T) {
	pkgs, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, samples...)
	if err != nil || packages.PrintErrors(pkgs) > 0 {
		t.Fatal("cannot load the samples: ", err)
	}
	for _, pkg := range pkgs {
		var encoded [2][]byte
		for i := range encoded {
			graph, err := lower.Package(pkg.Fset, pkg.Types, pkg.Syntax, pkg.TypesInfo, true)
			if err != nil {
				t.Fatal(err)
			}
			encoded[i] = ir.Encode(graph)
		}
		if !bytes.Equal(encoded[0], encoded[1]) {
			t.Errorf("%s: two lowerings differ", pkg.PkgPath)
		}
		graph, err := ir.Decode(encoded[0])
		if err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(ir.Encode(graph), encoded[0]) {
			t.Errorf("%s: decoding changes the graph", pkg.PkgPath)
		}
		var reader ir.Reader
		for _, fn := range graph.Funcs {
			body, err := graph.Body(fn)
			if err != nil {
				t.Fatal(err)
			}
			if reused, err := reader.Body(graph, fn); err != nil || !slices.Equal(reused.Results, body.Results) ||
				!reflect.DeepEqual(reused.Instrs, body.Instrs) || !reflect.DeepEqual(reused.Blocks, body.Blocks) {
				t.Errorf("%s: an earlier body shows through", fn.Name)
			}
			for v, in := range body.Instrs {
				for _, arg := range in.Args {
					if in.Op != ir.Phi && in.Op != ir.RunDefer && (arg < 0 || int(arg) >= v) {
						t.Errorf("%s: instruction %d uses %d", fn.Name, v, arg)
					}
				}
			}
		}
	}
}
