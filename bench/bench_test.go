//go:build unix

package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// The tool notes what it finds at each run, in place of both taintvet and gosec.
const fixture = `
-- m/go.mod --
module m
go 1.27
require example.com/dep v1.0.0
replace example.com/dep => ../dep
-- m/m.go --
package m
import _ "example.com/dep"
func F() {}
-- dep/go.mod --
module example.com/dep
-- dep/dep.go --
package dep
-- tool --
#!/bin/sh
test -d "$TAINTVET_CACHE" && cache=warm || cache=cold
mkdir -p "$TAINTVET_CACHE"
echo "$1 $cache $(grep -c println m.go) $(grep -c "" m.go)" >>"$0.log"
`

func TestRows(t *testing.T) {
	dir := t.TempDir()
	files, err := txtar.FS(txtar.Parse([]byte(fixture)))
	if err != nil {
		t.Fatal(err)
	}
	tool := filepath.Join(dir, "tool")
	if err := os.CopyFS(dir, files); err != nil || os.Chmod(tool, 0o755) != nil {
		t.Fatal("cannot write the fixture: ", err)
	}
	var table strings.Builder
	o := options{dir: filepath.Join(dir, "m"), rows: "cold,edit", gosec: tool, taintvet: tool, runs: 1}
	if err := run(t.Context(), o, &table, io.Discard); err != nil {
		t.Fatal(err)
	}
	const want = "./... cold 0 3\n-quiet cold 0 3\n" + "./... warm 0 3\n-quiet warm 0 3\n./... warm 1 4\n-quiet warm 1 5\n"
	if log, _ := os.ReadFile(tool + ".log"); string(log) != want {
		t.Errorf("the runs saw\n%swant\n%s", log, want)
	}
	if n := strings.Count(table.String(), "| gosec |"); n != 2 {
		t.Errorf("%d rows in\n%s", n, &table)
	}
	if text, _ := os.ReadFile(filepath.Join(o.dir, "m.go")); !strings.HasSuffix(string(text), "func F() {}\n") {
		t.Errorf("the user's file became\n%s", text)
	}
}
