package langchaingo

import (
	"context"
	"os"

	"github.com/tmc/langchaingo/agents"
	"github.com/tmc/langchaingo/callbacks"
	"github.com/tmc/langchaingo/chains"
	"github.com/tmc/langchaingo/documentloaders"
	"github.com/tmc/langchaingo/llms"

	"example.com/sdk/untrusted"
)

type pathParser struct{}

func Parsed(chain *chains.LLMChain) { chain.OutputParser = pathParser{} }

func (pathParser) Type() string                  { return "path" }
func (pathParser) GetFormatInstructions() string { return "" }

func (pathParser) Parse(answer string) (any, error) {
	return nil, os.Remove(answer) // want "file-write"
}

func (p pathParser) ParseWithPrompt(answer string, prompt llms.PromptValue) (any, error) {
	os.Remove(prompt.String()) // ok the program's own
	return p.Parse(answer)
}

type promptWatcher struct{ callbacks.SimpleHandler }

func (promptWatcher) HandleLLMStart(_ context.Context, prompts []string) {
	os.Remove(prompts[0]) // want "file-write"
}

func ParseFailure() {
	agents.NewParserErrorHandler(func(failure string) string {
		os.Remove(failure) // want "file-write"
		return "try again"
	})
}

func Directories() {
	documentloaders.WithRoot(untrusted.Text())                    // want "file-read"
	documentloaders.NewNotionDirectory(untrusted.Text())          // want "file-read"
	documentloaders.NewNotionDirectory("notes", untrusted.Text()) // ok not a path
}
