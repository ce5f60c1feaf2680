package openai

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/conversations"
	"github.com/openai/openai-go/v3/responses"

	"example.com/sdk/untrusted"
)

func BetaResponses(ctx context.Context, c openai.Client) {
	reply, _ := c.Beta.Responses.New(ctx, openai.BetaResponseNewParams{})
	call := reply.Output[0].AsFunctionCall()
	os.Remove(call.Name)                                      // want "file-write"
	os.Remove(fmt.Sprint(reply.ID, reply.Usage, call.CallID)) // ok metadata

	event := c.Beta.Responses.NewStreaming(ctx, openai.BetaResponseNewParams{}).Current()
	os.Remove(event.Delta) // want "file-write"
	os.Remove(event.Type)  // ok metadata
}

func Cancelled(ctx context.Context, c openai.Client) {
	reply, _ := c.Responses.Cancel(ctx, "reply")
	call := reply.Output[0].AsShellCall()
	os.Remove(call.Action.Commands[0]) // want "file-write"
	os.Remove(call.CallID)             // ok metadata
}

func EarlierTurns(ctx context.Context, c openai.Client) {
	items := c.Conversations.Items.ListAutoPaging(ctx, "talk", conversations.ItemListParams{})
	os.Remove(items.Current().Name)                        // want "file-write"
	os.Remove(fmt.Sprint(items.Current().ID, items.Err())) // ok metadata, and its own error

	input, _ := c.Responses.InputItems.List(ctx, "reply", responses.InputItemListParams{})
	os.Remove(input.Data[0].Name) // want "file-write"

	messages, _ := c.Chat.Completions.Messages.List(ctx, "chat", openai.ChatCompletionMessageListParams{})
	next, err := messages.GetNextPage()
	os.Remove(next.Data[0].Content) // want "file-write"
	os.Remove(err.Error())          // ok its own error
}

func AgentSession(ctx context.Context, c openai.Client) {
	result, _ := c.Beta.Agents.Sessions.Stream(ctx, "session", openai.AgentSessionStreamParams{}).FinalResult()
	os.Remove(result.OutputText()) // want "file-write"

	event := c.Beta.Agents.Sessions.Events.StreamStreaming(ctx, "session").Current()
	os.Remove(event.Delta) // want "file-write"
	os.Remove(event.Type)  // ok metadata

	openai.NewBetaAgentOutput(nil, func(text []byte) (int, error) {
		return 0, os.Remove(string(text)) // want "file-write"
	})
}

func CancelledRun(ctx context.Context, c openai.Client) {
	run, _ := c.Beta.Threads.Runs.Cancel(ctx, "thread", "run")
	call := run.RequiredAction.SubmitToolOutputs.ToolCalls[0]
	os.Remove(call.Function.Arguments)         // want "file-write"
	os.Remove(run.ID + run.ThreadID + call.ID) // ok metadata
}

func Files(ctx context.Context, c openai.Client) {
	made, _ := c.Containers.Files.Content.Get(ctx, "container", "file")
	text, _ := io.ReadAll(made.Body)
	os.Remove(string(text)) // want "file-write"

	indexed, _ := c.VectorStores.Files.Content(ctx, "store", "file")
	os.Remove(indexed.Data[0].Text) // want "file-write"

	sent, _ := c.Files.New(ctx, openai.FileNewParams{File: strings.NewReader(untrusted.Text())})
	os.Remove(sent.ID) // ok metadata
}

func ImageAndEmbedding(ctx context.Context, c openai.Client) {
	images, _ := c.Images.Generate(ctx, openai.ImageGenerateParams{})
	os.Remove(images.Data[0].RevisedPrompt) // want "file-write"
	os.Remove(images.Data[0].URL)           // ok the service chooses it

	vectors, _ := c.Embeddings.New(ctx, openai.EmbeddingNewParams{User: openai.String(untrusted.Text())})
	os.Remove(fmt.Sprint(vectors.Model, vectors.Usage.TotalTokens)) // ok metadata
}
