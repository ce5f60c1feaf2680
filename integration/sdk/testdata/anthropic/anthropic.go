package anthropic

import (
	"context"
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
