package openai

import (
	"context"
	"os"

	"github.com/openai/openai-go"
)

func Reply(ctx context.Context, c openai.Client) {
	reply, _ := c.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{})
	call := reply.Choices[0].Message.ToolCalls[0]
	os.Remove(call.Function.Arguments) // want "file-write"
	os.Remove(call.ID)                 // ok the provider chooses it
}
