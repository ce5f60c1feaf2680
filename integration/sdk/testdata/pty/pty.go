package pty

import (
	"os/exec"

	"github.com/creack/pty"

	"example.com/sdk/untrusted"
)

func Shell() {
	terminal, _ := pty.Start(exec.Command("bash"))
	terminal.WriteString(untrusted.Text()) // want "exec"
}

func Pager() {
	terminal, _ := pty.Start(exec.Command("cat"))
	terminal.WriteString(untrusted.Text()) // ok not an interpreter
}
