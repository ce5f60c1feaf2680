package goopenai

import (
	"context"
	"os"

	openai "github.com/sashabaranov/go-openai"

	"example.com/sdk/untrusted"
)

func Reply(ctx context.Context, c *openai.Client) {
	reply, _ := c.CreateChatCompletion(ctx, openai.ChatCompletionRequest{})
	os.Remove(reply.Choices[0].Message.Content) // want "file-write"
	os.Remove(reply.ID)                         // ok metadata
}

func Stream(ctx context.Context, c *openai.Client) {
	stream, _ := c.CreateChatCompletionStream(ctx, openai.ChatCompletionRequest{})
	chunk, err := stream.Recv()
	os.Remove(chunk.Choices[0].Delta.Content) // want "file-write"
	os.Remove(err.Error())                    // ok the source's own error
}

func Endpoint() openai.ClientConfig {
	return openai.ClientConfig{BaseURL: untrusted.Text()} // want "http-url"
}
