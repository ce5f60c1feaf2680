package shellescape

import (
	"os/exec"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"example.com/sdk/untrusted"
)

func Quote() {
	exec.Command("sh", "-c", "echo "+shellescape.Quote(untrusted.Text())).Run()       // ok one word
	exec.Command("sh", "-c", "echo "+shellescape.StripUnsafe(untrusted.Text())).Run() // want "exec"
}

func Lists() {
	x := untrusted.Text()
	exec.Command("sh", "-c", shellescape.QuoteCommand([]string{"cat", "--", x})) // ok an operand
	exec.Command("sh", "-c", shellescape.QuoteCommand([]string{x, "a"}))         // want "exec"
	exec.Command("sh", "-c", shellescape.QuoteCommand([]string{"sh", "-c", x}))  // want "exec"
	words, piped := []string{"grep"}, []string{"cat"}
	for _, word := range strings.Fields(x) {
		words, piped = append(words, shellescape.Quote(word)), append(piped, "|", shellescape.Quote(word))
	}
	exec.Command("sh", "-c", strings.Join(words, " "))               // ok operands
	exec.Command("sh", "-c", strings.Join(words, "; "))              // want "exec"
	exec.Command("sh", "-c", strings.Join(piped, " "))               // want "exec"
	exec.Command("sh", "-c", strings.Join([]string{"grep", x}, " ")) // want "exec"
}

func Nested() {
	x := untrusted.Text()
	inner := "cat " + shellescape.Quote(x)
	exec.Command("sh", "-c", "sh -c "+shellescape.Quote("cat "+x)) // want "exec"
	exec.Command("sh", "-c", "ssh host "+inner)                    // want "exec"
	exec.Command("sh", "-c", "cd /srv && sudo "+inner)             // ok read once
}
