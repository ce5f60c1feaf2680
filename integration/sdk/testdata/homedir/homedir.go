package homedir

import (
	"os"
	"os/exec"

	"github.com/mitchellh/go-homedir"

	"example.com/sdk/untrusted"
)

func Files() {
	path, _ := homedir.Expand(untrusted.Text())
	os.Remove(path) // want "file-write"

	home, _ := homedir.Dir()
	program, _ := os.ReadFile(home + "/.app/editor")
	exec.Command(string(program)).Run() // ok the operator's own file
}
