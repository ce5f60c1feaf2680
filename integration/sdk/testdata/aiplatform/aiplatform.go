package aiplatform

import (
	"context"
	"os"

	aiplatform "cloud.google.com/go/aiplatform/apiv1"
	"cloud.google.com/go/aiplatform/apiv1/aiplatformpb"
	_ "cloud.google.com/go/aiplatform/apiv1beta1"

	"example.com/sdk/untrusted"
)

func Generate(ctx context.Context, c *aiplatform.PredictionClient) {
	prompt := &aiplatformpb.Part{Data: &aiplatformpb.Part_Text{Text: untrusted.Text()}}
	contents := []*aiplatformpb.Content{{Parts: []*aiplatformpb.Part{prompt}}}
	c.GenerateContent(ctx, &aiplatformpb.GenerateContentRequest{Contents: contents}) // ok a prompt
}

func Reply(ctx context.Context, c *aiplatform.PredictionClient) {
	reply, _ := c.GenerateContent(ctx, nil)
	os.Remove(reply.Candidates[0].Content.Parts[0].GetText()) // want "file-write"
}
