// Package flags covers package flag (S2, P2).
package flags

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

type list []string

func (l *list) String() string { return "" }
func (l *list) Set(s string) error {
	*l = append(*l, s)
	return nil
}

func Parsed() {
	set := flag.NewFlagSet("", flag.ContinueOnError)
	path, count := set.String("path", "notes.txt", ""), set.Int("count", 1, "")
	var bound, called string
	var values, more list
	set.StringVar(&bound, "bound", "", "")
	set.Var(&values, "value", "")
	set.Var(&more, "more", "")
	set.Func("called", "", func(s string) error {
		called = s
		return nil
	})
	os.Remove(*path) // ok
	set.Parse(strings.Fields(model()))
	os.Remove(*path)                             // want "file-write"
	os.Remove(fmt.Sprint(*count))                // want "file-write"
	os.Remove(bound)                             // want "file-write"
	os.Remove(values[0])                         // want "file-write"
	os.Remove(called)                            // want "file-write"
	os.Remove(set.Arg(0))                        // want "file-write"
	os.Remove(set.Lookup("path").Value.String()) // want "file-write"
}

func Operators() {
	var set flag.FlagSet
	path, other := set.String("path", "", ""), set.String("other", model(), "")
	set.Parse(os.Args[1:])
	os.Remove(*path)      // ok
	os.Remove(set.Arg(0)) // ok
	os.Remove(*other)     // want "file-write"
}

func SetByName() {
	a, b := flag.String("a", "", ""), flag.String("b", "", "")
	flag.Set("a", model())
	os.Remove(*a) // want "file-write"
	os.Remove(*b) // ok
}

var rules = flag.String("rules", "AGENTS.md", "")

func DefaultPath() {
	var script string
	flag.StringVar(&script, "script", "run.sh", "")
	notes := flag.String("notes", "notes.txt", "")
	flag.Parse()
	os.WriteFile(*rules, []byte(model()), 0o600) // want "file-content"
	os.WriteFile(script, []byte(model()), 0o600) // want "file-content"
	os.WriteFile(*notes, []byte(model()), 0o600) // ok
}

func NotOnlyDefault() {
	config, pager := flag.String("config", "/etc/app.conf", ""), flag.String("pager", "cat", "")
	base := flag.String("base", "https://h.example/", "")
	flag.Parse()
	data, _ := os.ReadFile(*config)
	exec.Command(string(data)).Run() // want "exec"
	cmd := exec.Command(*pager)
	cmd.Stdin = strings.NewReader(model()) // want "exec"
	cmd.Run()
	http.Get(*base + model()) // want "http-url"
}
