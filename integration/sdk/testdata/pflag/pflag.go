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
