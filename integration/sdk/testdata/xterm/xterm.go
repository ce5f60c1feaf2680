package xterm

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"

	"golang.org/x/term"

	"example.com/sdk/untrusted"
)

func Console() {
	t := term.NewTerminal(os.Stdin, "> ")
	t.Write([]byte(untrusted.Text()))
	fmt.Fprintln(t, untrusted.Text())
	line, _ := t.ReadLine()
	exec.Command("sh", "-c", line).Run() // ok the operator typed it
}

func Replayed() {
	line, _ := term.NewTerminal(bytes.NewBufferString(untrusted.Text()), "> ").ReadLine()
	exec.Command("sh", "-c", line).Run() // want "exec"
}
