package anthropic

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/anthropics/anthropic-sdk-go"
	anthropic2 "github.com/anthropics/anthropic-sdk-go/v2"

	"example.com/sdk/untrusted"
)

type cleanup struct{ Path string }

func Structured(ctx context.Context, c anthropic.Client) {
	var answer, other cleanup
	params := anthropic.BetaMessageNewParams{System: []anthropic.BetaTextBlockParam{{Text: "tidy"}}}
	params.OutputConfig.Format.Schema = &answer
	c.Beta.Messages.New(ctx, params)
	os.Remove(answer.Path)           // want "file-write"
	os.Remove(other.Path)            // ok not the schema
	os.Remove(params.System[0].Text) // ok the program's own
}

func StructuredByFormat(ctx context.Context, c anthropic2.Client) {
	answer := new(cleanup)
	c.Beta.Messages.New(ctx, anthropic2.BetaMessageNewParams{OutputFormat: anthropic2.BetaJSONOutputFormatParam{Schema: answer}})
	os.Remove(answer.Path) // want "file-write"
}

func StructuredRunner(ctx context.Context, c anthropic.Client) {
	var answer cleanup
	var params anthropic.BetaToolRunnerParams
	params.OutputConfig.Format.Schema = &answer
	runner := c.Beta.Messages.NewToolRunner(nil, params)
	runner.RunToCompletion(ctx)
	os.Remove(answer.Path)                                       // want "file-write"
	os.Remove(fmt.Sprint(runner.Err(), runner.IterationCount())) // ok its own error, and a count
}

func StructuredThread(ctx context.Context, c anthropic2.Client) {
	var answer cleanup
	var params anthropic2.BetaMessageThreadCreateParams
	params.OutputConfig.Format.Schema = &answer
	c.Beta.Messages.NewThread(params).Send(ctx, anthropic2.BetaMessageThreadSendParams{})
	os.Remove(answer.Path) // want "file-write"
}

func Batch(ctx context.Context, c anthropic.Client) {
	results := c.Messages.Batches.ResultsStreaming(ctx, "batch", anthropic.MessageBatchResultsParams{})
	os.Remove(results.Current().Result.Message.Content[0].Text)      // want "file-write"
	os.Remove(fmt.Sprint(results.Current().CustomID, results.Err())) // ok metadata, and its own error
}

func Count(ctx context.Context, c anthropic.Client) {
	prompt := anthropic.NewUserMessage(anthropic.NewTextBlock(untrusted.Text()))
	count, _ := c.Messages.CountTokens(ctx, anthropic.MessageCountTokensParams{Messages: []anthropic.MessageParam{prompt}})
	os.Remove(fmt.Sprint(count.InputTokens)) // ok metadata
}

func Session(ctx context.Context, c anthropic.Client) {
	events := c.Beta.Sessions.Events.ListAutoPaging(ctx, "session", anthropic.BetaSessionEventListParams{})
	os.Remove(events.Current().Name)                         // want "file-write"
	os.Remove(fmt.Sprint(events.Current().ID, events.Err())) // ok metadata, and its own error

	page, _ := c.Beta.Sessions.Events.List(ctx, "session", anthropic.BetaSessionEventListParams{})
	next, err := page.GetNextPage()
	os.Remove(next.Data[0].Name) // want "file-write"
	os.Remove(err.Error())       // ok its own error
}

func Memory(ctx context.Context, c anthropic2.Client) {
	note, _ := c.Beta.MemoryStores.Memories.Get(ctx, "note", anthropic2.BetaMemoryStoreMemoryGetParams{})
	os.Remove(note.Path) // want "file-write"
	os.Remove(note.ID)   // ok metadata
}

func Download(ctx context.Context, c anthropic.Client) {
	file, _ := c.Beta.Files.Download(ctx, "file", anthropic.BetaFileDownloadParams{})
	text, _ := io.ReadAll(file.Body)
	os.Remove(string(text)) // want "file-write"
}
