package liner

import (
	"os"

	"github.com/peterh/liner"

	"example.com/sdk/untrusted"
)

func Typed() {
	console := liner.NewLiner()
	line, _ := console.Prompt(untrusted.Text())
	os.Remove(line) // ok the operator typed it
	line, _ = console.PromptWithSuggestion("> ", untrusted.Text(), -1)
	os.Remove(line) // want "file-write"
}
