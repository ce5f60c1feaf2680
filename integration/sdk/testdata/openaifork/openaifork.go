package openaifork

import (
	"context"
	"os"

	openai "github.com/charmbracelet/openai-go"
)

func Reply(ctx context.Context, c openai.Client) {
	reply, _ := c.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{})
	os.Remove(reply.Choices[0].Message.Content) // want "file-write"
	os.Remove(reply.Model)                      // ok metadata
}
