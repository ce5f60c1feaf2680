// Package flagnames covers flags that are set or read by name (S2, K7).
package flagnames

import (
	"flag"
	"os"
	"os/exec"
)

//taintvet:source llm
func model() string { return "" }

type word struct{ text string }

func (w *word) String() string { return w.text }
func (w *word) Set(s string) error {
	w.text = s
	return nil
}

func ConstantName() {
	var a, b word
	set := flag.NewFlagSet("", flag.ContinueOnError)
	set.Var(&a, "a", "")
	set.Var(&b, "b", "")
	set.Func("c", "", func(s string) error { return os.Remove(s) }) // want "file-write" // high
	set.Func("d", "", func(s string) error { return os.Remove(s) }) // ok
	set.Set("a", model())
	set.Set("c", model())
	os.Remove(a.text) // want "file-write" // high
	os.Remove(b.text) // ok
}

func UnknownName() {
	var a word
	set := flag.NewFlagSet("", flag.ContinueOnError)
	set.Var(&a, "a", "")
	set.Func("b", "", func(s string) error { return os.Remove(s) }) // want "file-write" // high
	set.Set(os.Args[1], model())
	os.Remove(a.text) // want "file-write" // high
}

func RegisteredUnderUnknownName() {
	var a, b word
	set := flag.NewFlagSet("", flag.ContinueOnError)
	set.Var(&a, os.Args[1], "")
	set.Var(&b, os.Args[2], "")
	set.Set("a", model())
	os.Remove(a.text) // want "file-write" // high
	os.Remove(b.text) // want "file-write" // high
}

func CommandLine() {
	var a, b word
	flag.Var(&a, "first", "")
	flag.Var(&b, "second", "")
	flag.Func("third", "", func(s string) error { return os.Remove(s) })  // want "file-write" // high
	flag.Func("fourth", "", func(s string) error { return os.Remove(s) }) // ok
	flag.Set("first", model())
	flag.Set("third", model())
	os.Remove(a.text) // want "file-write" // high
	os.Remove(b.text) // ok
}

func LookedUp(set *flag.FlagSet) {
	a, _ := os.ReadFile(flag.Lookup("manifest").Value.String())
	exec.Command(string(a)).Run() // want "exec" // medium
	b, _ := os.ReadFile(set.Lookup("manifest").Value.String())
	exec.Command(string(b)).Run() // want "exec" // medium
	c, _ := os.ReadFile(set.Lookup("project").Value.String() + "/tools.json")
	exec.Command(string(c)).Run() // want "exec" // high
}
