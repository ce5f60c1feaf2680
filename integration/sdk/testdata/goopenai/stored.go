package goopenai

import (
	"context"
	"os"

	"github.com/sashabaranov/go-openai"
)

func Cancelled(ctx context.Context, c *openai.Client) {
	reply, _ := c.CancelResponse(ctx, "reply")
	os.Remove(reply.OutputText)       // want "file-write"
	os.Remove(reply.ID + reply.Model) // ok metadata

	run, _ := c.CancelRun(ctx, "thread", "run")
	os.Remove(run.RequiredAction.SubmitToolOutputs.ToolCalls[0].Function.Name) // want "file-write"
	os.Remove(run.ID + run.ThreadID)                                           // ok metadata
}

func Rewritten(ctx context.Context, c *openai.Client) {
	edited, _ := c.Edits(ctx, openai.EditsRequest{})
	os.Remove(edited.Choices[0].Text) // want "file-write"

	images, _ := c.CreateImage(ctx, openai.ImageRequest{})
	os.Remove(images.Data[0].RevisedPrompt) // want "file-write"
	os.Remove(images.Data[0].URL)           // ok the service chooses it
}
