package readline

import (
	"io"
	"os"
	"strings"

	"github.com/chzyer/readline"

	"example.com/sdk/untrusted"
)

func Typed() {
	console, _ := readline.NewEx(&readline.Config{Prompt: untrusted.Text()})
	console.SetPrompt(untrusted.Text())
	line, _ := console.Readline()
	os.Remove(line) // ok the operator typed it
	line, _ = console.ReadlineWithDefault(untrusted.Text())
	os.Remove(line) // want "file-write"
}

func Replayed() {
	console, _ := readline.NewEx(&readline.Config{Stdin: io.NopCloser(strings.NewReader(untrusted.Text()))})
	line, _ := console.Readline()
	os.Remove(line) // want "file-write"
}
