package openrouter

import (
	"context"
	"io"
	"os"

	openrouter "github.com/OpenRouterTeam/go-sdk"
	"github.com/OpenRouterTeam/go-sdk/models/components"
	"github.com/OpenRouterTeam/go-sdk/models/operations"

	"example.com/sdk/untrusted"
)

func Reply(ctx context.Context, c *openrouter.OpenRouter) {
	reply, _ := c.Chat.Send(ctx, components.ChatRequest{}, nil)
	message := reply.ChatResult.Choices[0].Message
	content, _ := message.Content.Get()
	os.Remove(*content.Str)                            // want "file-write"
	os.Remove(message.ToolCalls[0].Function.Arguments) // want "file-write"
	os.Remove(reply.ChatResult.ID)                     // ok metadata
}

func Streamed(ctx context.Context, c *openrouter.OpenRouter) {
	reply, _ := c.Chat.Send(ctx, components.ChatRequest{Stream: new(true)}, nil)
	for reply.EventStream.Next() {
		chunk := reply.EventStream.Value().Data
		text, _ := chunk.Choices[0].Delta.Content.GetOrZero()
		os.Remove(text)        // want "file-write"
		os.Remove(chunk.Model) // ok metadata
	}
}

func Responses(ctx context.Context, c *openrouter.OpenRouter) {
	reply, _ := c.Responses.Send(ctx, components.ResponsesRequest{}, nil)
	os.Remove(*reply.OpenResponsesResult.OutputText) // want "file-write"
	beta, _ := c.Beta.Responses.Send(ctx, components.ResponsesRequest{}, nil)
	os.Remove(*beta.OpenResponsesResult.OutputText) // want "file-write"
}

func Transcribed(ctx context.Context, c *openrouter.OpenRouter) {
	heard, _ := c.STT.CreateTranscription(ctx, components.STTRequest{})
	os.Remove(heard.Text) // want "file-write"
	uploaded, _ := c.STT.CreateTranscriptionMultipart(ctx, operations.CreateAudioTranscriptionsMultipartRequest{})
	os.Remove(uploaded.Text) // want "file-write"
}

func Stored(ctx context.Context, c *openrouter.OpenRouter) {
	file, _ := c.Files.Download(ctx, "id", nil, nil)
	text, _ := io.ReadAll(file)
	os.Remove(string(text)) // want "file-write"
}

func Send(ctx context.Context, c *openrouter.OpenRouter) {
	openrouter.New(openrouter.WithServerURL(untrusted.Text()))                                  // want "http-url"
	openrouter.New(openrouter.WithSecurity(untrusted.Text()))                                   // want "http-header"
	c.Chat.Send(ctx, components.ChatRequest{}, nil, operations.WithServerURL(untrusted.Text())) // want "http-url"
	c.Chat.Send(ctx, components.ChatRequest{User: new(untrusted.Text())}, nil)                  // ok in the body
}
