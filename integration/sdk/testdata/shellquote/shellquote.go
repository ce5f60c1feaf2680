package shellquote

import (
	"os/exec"

	"github.com/kballard/go-shellquote"

	"example.com/sdk/untrusted"
)

func Quote() {
	exec.Command("sh", "-c", "echo "+shellquote.Join(untrusted.Text())).Run() // ok one word
	words, _ := shellquote.Split(untrusted.Text())
	exec.Command(words[0]).Run() // want "exec"
}

func Words() {
	exec.Command("sh", "-c", shellquote.Join("cat", untrusted.Text())) // ok an operand
	exec.Command("sh", "-c", shellquote.Join(untrusted.Text(), "a"))   // want "exec"
}
