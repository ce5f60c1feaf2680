package shellescape

import (
	"os/exec"

	"al.essio.dev/pkg/shellescape"

	"example.com/sdk/untrusted"
)

func Quote() {
	exec.Command("sh", "-c", "echo "+shellescape.Quote(untrusted.Text())).Run()       // ok one word
	exec.Command("sh", "-c", "echo "+shellescape.StripUnsafe(untrusted.Text())).Run() // want "exec"
}
