package azopenai

import (
	"context"
	"os"

	"github.com/Azure/azure-sdk-for-go/sdk/ai/azopenai"
)

func Reply(ctx context.Context, c *azopenai.Client) {
	reply, _ := c.GetChatCompletions(ctx, azopenai.ChatCompletionsOptions{}, nil)
	os.Remove(*reply.Choices[0].Message.Content) // want "file-write"
	os.Remove(*reply.ID)                         // ok metadata
}
