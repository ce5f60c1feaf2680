package anthropic

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/anthropics/anthropic-sdk-go/option"
	"github.com/anthropics/anthropic-sdk-go/toolrunner"
	anthropic2 "github.com/anthropics/anthropic-sdk-go/v2"

	"example.com/sdk/untrusted"
)

func Reply(ctx context.Context, c anthropic.Client) {
	reply, _ := c.Messages.New(ctx, anthropic.MessageNewParams{}, option.WithHeader("X-Team", untrusted.Text())) // want "http-header"
	os.Remove(reply.Content[0].AsText().Text)                                                                    // want "file-write"
	os.Remove(string(reply.StopReason))                                                                          // ok metadata
}

func Stream(ctx context.Context, c anthropic2.Client) {
	var reply anthropic2.Message
	for stream := c.Messages.NewStreaming(ctx, anthropic2.MessageNewParams{}); stream.Next(); {
		reply.Accumulate(stream.Current())
	}
	os.Remove(reply.Content[0].Text) // want "file-write"
}

func Tool() {
	toolrunner.NewBetaToolFromBytes("rm", "", nil, func(_ context.Context, in struct{ Path string }) (out anthropic.BetaToolResultBlockParamContentUnion, err error) {
		return out, os.Remove(in.Path) // want "file-write"
	})
}

func Events(ctx context.Context, c anthropic.Client) {
	switch event := c.Messages.NewStreaming(ctx, anthropic.MessageNewParams{}).Current().AsAny().(type) {
	case anthropic.MessageDeltaEvent:
		os.Remove(fmt.Sprint(event.Usage.OutputTokens, event.Delta.StopReason)) // ok metadata
	case anthropic.ContentBlockDeltaEvent:
		os.Remove(fmt.Sprint(event.Index)) // ok metadata
		os.Remove(event.Delta.Text)        // want "file-write"
	}
}

func Runner(ctx context.Context, c anthropic.Client) {
	runner := c.Beta.Messages.NewToolRunner(nil, anthropic.BetaToolRunnerParams{})
	runner.RunToCompletion(ctx)
	os.Remove(runner.Params.Messages[1].Content[0].OfText.Text) // want "file-write"
	os.Remove(runner.Params.System[0].Text)                     // ok the program's own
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
