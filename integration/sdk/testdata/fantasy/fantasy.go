package fantasy

import (
	"context"
	"os"

	"charm.land/fantasy"
	"charm.land/fantasy/providers/google"
	"charm.land/fantasy/providers/openai"

	"example.com/sdk/untrusted"
)

func Stream(ctx context.Context, agent fantasy.Agent) {
	agent.Stream(ctx, fantasy.AgentStreamCall{
		Prompt: untrusted.Text(), // ok a prompt
		OnToolCall: func(call fantasy.ToolCallContent) error {
			os.Remove(call.ToolCallID)   // ok the provider chooses it
			return os.Remove(call.Input) // want "file-write"
		},
	})
}

func Tool() fantasy.AgentTool {
	return fantasy.NewAgentTool("rm", "", func(_ context.Context, in struct{ Path string }, _ fantasy.ToolCall) (fantasy.ToolResponse, error) {
		return fantasy.ToolResponse{}, os.Remove(in.Path) // want "file-write"
	})
}

func Endpoint() {
	openai.WithBaseURL(untrusted.Text())      // want "http-url"
	google.WithGeminiAPIKey(untrusted.Text()) // want "http-header"
}
