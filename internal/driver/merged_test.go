package driver

import (
	"strings"
	"testing"
)

// TestMergedLoader calls a loader of the operator's files too often for each call to get a context.
// What it returns must be untrusted only for the caller that gives it an untrusted name.
func TestMergedLoader(t *testing.T) {
	t.Setenv("TAINTVET_CACHE", "off")
	dir := write(t, "", `-- go.mod --
module example.com/m
go 1.27
-- m.go --
package m

import "os"

//taintvet:source llm
func ask() string { return "" }

func load(name string) string {
	data, _ := os.ReadFile(os.Getenv("HOME") + "/.app/" + name)
	return string(data)
}

func Run() {
	`+strings.Repeat(`load("default");`, 2000)+`
	os.Remove(load(ask()))
	os.Remove(load(os.Args[1]))
}
`)
	expect(t, Options{Dir: dir}, "m.go:9 m.go:15")
}
