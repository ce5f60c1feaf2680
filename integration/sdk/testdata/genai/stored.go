package genai

import (
	"context"
	"fmt"
	"os"

	"google.golang.org/genai"

	"example.com/sdk/untrusted"
)

func Batches(ctx context.Context, c *genai.Client) {
	for job := range c.Batches.All(ctx) {
		os.Remove(job.Dest.InlinedResponses[0].Response.Text()) // want "file-write"
		os.Remove(job.Name + job.Dest.FileName)                 // ok metadata
	}
}

func Files(ctx context.Context, c *genai.Client, file *genai.File) {
	text, _ := c.Files.Download(ctx, file, nil)
	os.Remove(string(text)) // want "file-write"

	c.FileSearchStores.UploadToFileSearchStoreFromPath(ctx, untrusted.Text(), "store", nil) // want "file-read"
	c.FileSearchStores.UploadToFileSearchStoreFromPath(ctx, "notes", untrusted.Text(), nil) // ok not a path
}

func Live(s *genai.Session) {
	message, _ := s.Receive()
	os.Remove(message.ToolCall.FunctionCalls[0].Name)             // want "file-write"
	os.Remove(fmt.Sprint(message.UsageMetadata.PromptTokenCount)) // ok metadata
}

func Image(ctx context.Context, c *genai.Client) {
	images, _ := c.Models.GenerateImages(ctx, "model", "a boat", nil)
	os.Remove(images.GeneratedImages[0].EnhancedPrompt) // want "file-write"
}
