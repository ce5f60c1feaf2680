package openai

import (
	"context"
	"io"
	"net/http"
	"os"

	"github.com/openai/openai-go/v3"
	_ "github.com/openai/openai-go/v3/azure"
	"github.com/openai/openai-go/v3/option"
	_ "github.com/openai/openai-go/v3/realtime"
	"github.com/openai/openai-go/v3/responses"

	"example.com/sdk/untrusted"
)

func Reply(ctx context.Context, c openai.Client) {
	reply, _ := c.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{})
	os.Remove(reply.Choices[0].Message.ToolCalls[0].Function.Arguments) // want "file-write"
	os.Remove(reply.Choices[0].Message.ToolCalls[0].ID)                 // ok the provider chooses it
	os.Remove(reply.Model)                                              // ok metadata
}

func Stream(ctx context.Context, c openai.Client) {
	var all openai.ChatCompletionAccumulator
	stream := c.Chat.Completions.NewStreaming(ctx, openai.ChatCompletionNewParams{})
	for stream.Next() {
		all.AddChunk(stream.Current())
	}
	os.Remove(all.Choices[0].Message.Content) // want "file-write"
	os.Remove(stream.Err().Error())           // ok the source's own error
}

func Response(ctx context.Context, c openai.Client) {
	reply, _ := c.Responses.New(ctx, responses.ResponseNewParams{})
	os.Remove(reply.OutputText()) // want "file-write"
}

func Raw(ctx context.Context, c openai.Client) {
	var reply struct{ Text string }
	c.Post(ctx, "chat/completions", nil, &reply)
	os.Remove(reply.Text) // want "file-write"
}

func Options() {
	option.WithBaseURL(untrusted.Text())           // want "http-url"
	option.WithAPIKey(untrusted.Text())            // want "http-header"
	option.WithJSONSet("prompt", untrusted.Text()) // ok a body
}

func Events(ctx context.Context, c openai.Client) {
	event := c.Responses.NewStreaming(ctx, responses.ResponseNewParams{}).Current()
	os.Remove(event.AsResponseOutputTextDelta().Delta)  // want "file-write"
	os.Remove(event.AsResponseOutputTextDelta().ItemID) // ok metadata
	os.Remove(event.Type)                               // ok metadata
}

func Middleware() {
	option.WithMiddleware(func(req *http.Request, next option.MiddlewareNext) (*http.Response, error) {
		reply, err := next(req)
		body, _ := io.ReadAll(reply.Body)
		os.Remove(string(body)) // want "file-write"
		os.Remove(req.URL.Path) // ok the program's own request
		return reply, err
	})
}
