package driver

import (
	"fmt"
	"strings"
	"testing"
)

// TestCycleOfVariables has sinks that share one large cycle of memory. Each must get just the kinds of source that its rule reports.
func TestCycleOfVariables(t *testing.T) {
	t.Setenv("TAINTVET_CACHE", "off")
	const size = 100
	var cycle strings.Builder
	for i := range size {
		fmt.Fprintf(&cycle, "var v%d string\nfunc Pass%[1]d() { v%[1]d = v%d + v%d }\n", i, (i+1)%size, (i+7)%size)
	}
	dir := write(t, "", `-- go.mod --
module example.com/m
go 1.27
-- m.go --
package m

import ("database/sql"; "net/http"; "os")

//taintvet:source llm
func ask() string { return "" }

func Send(r *http.Request) { r.SetBasicAuth(v1, "") }
func Query(db *sql.DB)     { db.Query(v2) }

func Ask()  { v50 = ask() }
func Load() { b, _ := os.ReadFile("notes"); v70 = string(b) }
`+cycle.String())
	out := expect(t, Options{Dir: dir}, "m.go:8 m.go:9")
	for i, want := range []int{2, 1} {
		if got := out.Result.Findings[i].Sources; len(got) != want {
			t.Errorf("finding %d has the sources %v, want %d", i, got, want)
		}
	}
}
