// Package addedenv covers an environment that is extended, and the input of a sandbox (K2).
package addedenv

import (
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func Extended() {
	cmd, other := exec.Command("notify"), exec.Command("notify")
	cmd.Env = append(os.Environ(), "TEXT="+model()) // want "exec"
	cmd.Env = append(cmd.Env, "QUIET=1")
	cmd.Env = append(cmd.Env, "MORE="+model()) // want "exec"
	other.Env = append(cmd.Env, "QUIET=1")     // want "exec"
	cmd.Run()
	other.Run()
}

func Sandboxed(worker string) {
	unknown := exec.Command("bwrap", "--unshare-all", "--", worker)
	unknown.Stdin = strings.NewReader(model()) // want "exec"
	unknown.Run()

	filter := exec.Command("bwrap", "--unshare-all", "--", "sort")
	filter.Stdin = strings.NewReader(model())
	filter.Run()
}
