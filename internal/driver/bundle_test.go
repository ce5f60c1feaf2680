package driver

import (
	"fmt"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/cache"
)

// Long lists of shared memory are searched in bundles. Lists that differ in one object must stay apart.
func TestLongSharedLists(t *testing.T) {
	t.Setenv(cache.Env, "off")
	const objects = 400
	for _, tainted := range []int{0, objects / 2, objects - 1} {
		var code strings.Builder
		code.WriteString(`-- go.mod --
module m
go 1.27
-- m.go --
package m
import ("fmt"; "os")
type message struct{ text string }
var all, others []*message
//taintvet:source llm
func model() string { return "" }
func All()    { os.Remove(fmt.Sprint(&all)) }
func Others() { os.Remove(fmt.Sprint(&others)) }
func init() {
all, others = make([]*message, 1), make([]*message, 1)
`)
		for i := range objects {
			if i == tainted {
				code.WriteString("all[0] = &message{model()}\n")
			} else {
				fmt.Fprintf(&code, "m%d := &message{os.Args[0]}; all[0], others[0] = m%[1]d, m%[1]d\n", i)
			}
		}
		expect(t, Options{Dir: write(t, "", code.String()+"}\n")}, "m.go:7")
	}
}
