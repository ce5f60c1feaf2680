package pflag

import (
	"os"
	"os/exec"
	"strings"

	"github.com/spf13/pflag"

	"example.com/sdk/untrusted"
)

func Parsed() {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	path, names := set.StringP("path", "p", "", ""), set.StringSlice("name", nil, "")
	var bound []string
	set.StringArrayVarP(&bound, "bound", "b", nil, "")
	os.Remove(*path) // ok nothing is parsed yet
	set.Parse(strings.Fields(untrusted.Text()))
	os.Remove(*path)       // want "file-write"
	os.Remove((*names)[0]) // want "file-write"
	os.Remove(bound[0])    // want "file-write"
	os.Remove(set.Arg(0))  // want "file-write"
	got, _ := set.GetString("path")
	os.Remove(got) // want "file-write"
}

func CommandLine() {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	a, b := set.String("a", "", ""), set.String("b", "", "")
	set.Parse(os.Args[1:])
	set.Set("a", untrusted.Text())
	os.Remove(*a) // want "file-write"
	os.Remove(*b) // ok another flag
}

func NotOnlyDefault() {
	var config string
	pflag.StringVarP(&config, "config", "c", "/etc/app.conf", "")
	pflag.Parse()
	data, _ := os.ReadFile(config)
	exec.Command(string(data)).Run() // want "exec"
}

type word struct{ text string }

func (w *word) String() string { return w.text }
func (w *word) Type() string   { return "word" }
func (w *word) Set(s string) error {
	w.text = s
	return nil
}

func ConstantName() {
	var a, b, c word
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.VarP(&a, "a", "", "")
	set.Var(&b, "b", "")
	set.FuncP("f", "", "", func(s string) error { return os.Remove(s) }) // want "file-write"
	set.Func("g", "", func(s string) error { return os.Remove(s) })      // ok another flag
	pflag.Var(&c, "global", "")
	set.Set("a", untrusted.Text())
	set.Set("f", untrusted.Text())
	pflag.Set("global", untrusted.Text())
	os.Remove(a.text) // want "file-write"
	os.Remove(b.text) // ok another flag
	os.Remove(c.text) // want "file-write"
}

func UnknownName() {
	var a word
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.Var(&a, "a", "")
	set.Set(os.Args[1], untrusted.Text())
	os.Remove(a.text) // want "file-write"
}

func LookedUp(set *pflag.FlagSet) {
	data, _ := os.ReadFile(set.Lookup("manifest").Value.String())
	exec.Command(string(data)).Run() // want "exec" // medium
}
