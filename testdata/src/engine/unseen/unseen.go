// Package unseen covers a program whose name nothing that is read supplies.
package unseen

import (
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func source() string { return "" }

func Shifted() {
	program := os.Args[1]
	os.Args = append(os.Args[1:], "cat")
	cmd := exec.Command(program)
	cmd.Stdin = strings.NewReader(source()) // want "exec"
	cmd.Run()
}

// The linker sets it.
var shell string

func Linked() {
	cmd := exec.Command(shell)
	cmd.Stdin = strings.NewReader(source()) // want "exec"
	cmd.Run()
}

type Runner struct{ Program string }

func (r *Runner) Run() {
	cmd := exec.Command(r.Program)
	cmd.Stdin = strings.NewReader(source()) // want "exec"
	cmd.Run()
}

var filter = "cat"

func Set() {
	cmd := exec.Command(filter)
	cmd.Stdin = strings.NewReader(source()) // ok
	cmd.Run()
}
