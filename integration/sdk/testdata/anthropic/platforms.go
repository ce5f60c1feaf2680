package anthropic

import (
	"context"
	"os"

	_ "github.com/anthropics/anthropic-sdk-go/v2/aws"
	"github.com/anthropics/anthropic-sdk-go/v2/bedrock"
	"github.com/anthropics/anthropic-sdk-go/v2/foundry"
	_ "github.com/anthropics/anthropic-sdk-go/v2/googlecloud"
	"github.com/anthropics/anthropic-sdk-go/v2/lib/betaresumption"
	"github.com/anthropics/anthropic-sdk-go/v2/vertex"

	"example.com/sdk/untrusted"
)

func Resumed() {
	betaresumption.ResumeIf(func(turn betaresumption.Context) bool {
		os.Remove(turn.Message.Content[0].Text) // want "file-write"
		os.Remove(turn.RequestID)               // ok metadata
		return true
	})
}

func Vertex(ctx context.Context) {
	vertex.WithGoogleAuth(ctx, untrusted.Text(), "project") // want "http-url"
	vertex.NewClient(ctx, vertex.ClientConfig{
		Region:    untrusted.Text(), // want "http-url"
		ProjectID: untrusted.Text(), // ok escaped
	})
}

func Foundry() foundry.ClientConfig {
	return foundry.ClientConfig{
		Resource: untrusted.Text(), // want "http-url"
		APIKey:   untrusted.Text(), // want "http-header"
	}
}

func Mantle() bedrock.MantleClientConfig {
	return bedrock.MantleClientConfig{
		BaseURL:    untrusted.Text(), // want "http-url"
		AWSProfile: untrusted.Text(), // ok names one of the operator's profiles
	}
}
