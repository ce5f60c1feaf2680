// Package idioms covers common ways to build a request or to search a list (K3, G4).
package idioms

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func Printed() {
	var b strings.Builder
	fmt.Fprintf(&b, "%s/search?q=", os.Args[1])
	b.WriteString(url.QueryEscape(model()))
	http.Get(b.String()) // ok

	var open strings.Builder
	open.WriteString(model())
	fmt.Fprintf(&open, "/search?q=%d", 1)
	http.Get(open.String()) // want "http-url"
}

func Copied(r *http.Request, w http.ResponseWriter) {
	maps.Copy(r.Header, http.Header{"A": {model()}})   // want "http-header"
	maps.Copy(w.Header(), http.Header{"A": {model()}}) // ok
	http.DefaultClient.Do(r)
}

var programs = []string{"ls", "date"}

func Searched() {
	name := model()
	if slices.Index(programs, name) >= 0 {
		exec.Command(name).Run() // ok
	} else {
		exec.Command(name).Run() // want "exec"
	}
	if slices.Index(programs, name) < 0 {
		exec.Command(name).Run() // want "exec"
		return
	}
	exec.Command(name).Run() // ok
}
