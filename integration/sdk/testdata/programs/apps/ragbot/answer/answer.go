// Package answer asks the model about retrieved passages.
package answer

import (
	"context"
	"encoding/json"
	"strings"
	"text/template"

	"github.com/tmc/langchaingo/llms"

	"example.com/sdk/programs/apps/ragbot/index"
)

// Answer is the model's structured reply.
type Answer struct {
	Title, Text string
	Links       []string
	Chart       string
	FollowUp    string
}

// Searcher finds passages.
type Searcher interface {
	Search(ctx context.Context, question string) ([]index.Passage, error)
}

// Engine answers questions.
type Engine struct {
	Model    llms.Model
	Searcher Searcher
}

var prompt = template.Must(template.New("prompt").Parse("{{range .Passages}}{{.Text}}\n{{end}}Answer as JSON: {{.Question}}"))

// K1: passages go into the prompt, which is not a sink.
func (e *Engine) Ask(ctx context.Context, question string) (*Answer, []index.Passage, error) {
	passages, err := e.Searcher.Search(ctx, question)
	if err != nil {
		return nil, nil, err
	}
	var text strings.Builder
	if err := prompt.Execute(&text, map[string]any{"Passages": passages, "Question": question}); err != nil {
		return nil, nil, err
	}
	reply, err := llms.GenerateFromSinglePrompt(ctx, e.Model, text.String()) // ok a prompt
	if err != nil {
		return nil, nil, err
	}
	a := new(Answer)
	err = json.Unmarshal([]byte(reply), a)
	return a, passages, err
}
