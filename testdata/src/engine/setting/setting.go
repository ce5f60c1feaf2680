// Package setting covers the places where a plain word does harm: an option's name, and the environment (G4).
package setting

import (
	"os"
	"os/exec"
	"regexp"
)

//taintvet:source llm
func model() string { return "" }

var (
	word   = regexp.MustCompile(`^\w[\w./-]*$`)
	digits = regexp.MustCompile(`^[0-9]+$`)
)

func Options() {
	name, count := model(), model()
	if !word.MatchString(name) || !digits.MatchString(count) {
		return
	}
	exec.Command("git", "fetch", "--"+name, "origin").Run() // want "exec"
	exec.Command("sh", "-c", "git fetch --"+name).Run()     // want "exec"
	exec.Command("git", "log", "--author="+name).Run()      // ok
	exec.Command("git", "log", "-"+count).Run()             // ok
	exec.Command("sh", "-c", "git log -- "+name).Run()      // ok
}

func Environment(cmd *exec.Cmd) {
	text := model()
	if !word.MatchString(text) {
		return
	}
	os.Setenv(text, "1")          // want "exec"
	os.Setenv("PATH", text)       // want "exec"
	os.Setenv("APP_REGION", text) // ok

	exec.Command("make").Env = []string{text + "=1"}          // want "exec"
	exec.Command("make").Env = []string{"LD_PRELOAD=" + text} // want "exec"
	exec.Command("make").Env = []string{"APP_REGION=" + text} // ok
}
