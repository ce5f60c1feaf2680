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
