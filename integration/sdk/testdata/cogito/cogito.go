package cogito

import (
	"context"
	"os"

	"github.com/mudler/cogito"
	"github.com/mudler/cogito/clients"
	"github.com/mudler/cogito/structures"

	"example.com/sdk/untrusted"
)

type input struct{ Path string }

type remover struct{}

func (remover) Run(in input) (string, any, error) {
	return "", nil, os.Remove(in.Path) // want "file-write"
}

type maker struct{}

func (*maker) Run(in map[string]any) (string, any, error) {
	return "", nil, os.Mkdir(in["path"].(string), 0o700) // want "file-write"
}

func Tools(llm cogito.LLM) {
	done, _ := cogito.ExecuteTools(llm, cogito.NewEmptyFragment(),
		cogito.WithTools(
			cogito.NewToolDefinition(remover{}, input{}, "rm", ""),
			&cogito.ToolDefinition[map[string]any]{ToolRunner: &maker{}},
		),
		cogito.WithToolCallBack(func(call *cogito.ToolChoice, _ *cogito.SessionState) cogito.ToolCallDecision {
			os.Remove(call.ID)   // ok the provider chooses it
			os.Remove(call.Name) // want "file-write"
			return cogito.ToolCallDecision{}
		}))
	os.Remove(done.LastMessage().Content) // want "file-write"
}

func Replies(ctx context.Context, llm cogito.LLM) {
	question := cogito.NewEmptyFragment().AddMessage("user", "Which file?")
	os.Remove(question.String()) // ok the program's own
	answer, _ := llm.Ask(ctx, question)
	os.Remove(answer.String()) // want "file-write"

	var a, b input
	question.Extract(ctx, llm, &a)
	os.Remove(a.Path) // want "file-write"
	question.ExtractStructure(ctx, llm, structures.Structure{Object: &b})
	os.Remove(b.Path) // want "file-write"
}

func Endpoint() {
	clients.NewLocalAILLM("", "", untrusted.Text()) // want "http-url"
	clients.NewOpenAILLM("", untrusted.Text(), "")  // want "http-header"
}
