package openai

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/openai/openai-go/v4"
	"github.com/openai/openai-go/v4/bedrock"
	"github.com/openai/openai-go/v4/live"
	"github.com/openai/openai-go/v4/option"
	"github.com/openai/openai-go/v4/realtime"
	"github.com/openai/openai-go/v4/responses"

	"example.com/sdk/untrusted"
)

func Reply4(ctx context.Context, c openai.Client) {
	reply, _ := c.Chat.Completions.New(ctx, openai.ChatCompletionNewParams{})
	os.Remove(reply.Choices[0].Message.Content) // want "file-write"
	os.Remove(reply.Model)                      // ok metadata
}

type cleanup struct {
	Path string
	Root string `json:"-"`
}

func Structured(ctx context.Context, c openai.Client) {
	reply, _ := c.Responses.New(ctx, responses.ResponseNewParams{})
	var plan cleanup
	reply.DecodeStructuredOutput(&plan)
	os.Remove(plan.Path)                       // want "file-write"
	os.Remove(plan.Root)                       // ok never decoded
	os.Remove(reply.OutputTextParts()[0].Text) // want "file-write"
}

func Notes(ctx context.Context, notes openai.BetaAgentMemoryStoreNoteService) {
	note, _ := notes.Get(ctx, "store", "note")
	os.Remove(note.Content) // want "file-write"
	os.Remove(note.ID)      // ok metadata
	page, _ := notes.List(ctx, "store", openai.BetaAgentMemoryStoreNoteListParams{})
	os.Remove(page.Data[0].Path) // want "file-write"
}

func Evaluation(ctx context.Context, outcomes openai.BetaAgentSessionOutcomeEvaluationService) {
	judged, _ := outcomes.Get(ctx, "session", "outcome", "evaluation")
	os.Remove(judged.Feedback)  // want "file-write"
	os.Remove(judged.SessionID) // ok metadata
}

func Subagent(ctx context.Context, subagents openai.BetaAgentSessionSubagentService) {
	child, _ := subagents.Get(ctx, "session", "subagent")
	os.Remove(child.Name) // want "file-write"
	os.Remove(child.ID)   // ok metadata
}

func Trace(ctx context.Context, traces openai.BetaAgentSessionTraceService) {
	page, _ := traces.List(ctx, "session", openai.BetaAgentSessionTraceListParams{})
	os.Remove(fmt.Sprint(page.Data[0].Otlp)) // want "file-write"
	os.Remove(page.Data[0].ID)               // ok metadata
}

func History(ctx context.Context, sessions openai.BetaAgentHistoryStoreSessionService) {
	page, _ := sessions.List(ctx, "store", openai.BetaAgentHistoryStoreSessionListParams{})
	os.Remove(fmt.Sprint(page.Data[0].RequiredActions)) // want "file-write"
	os.Remove(page.Data[0].ID)                          // ok metadata
}

func Workspace(ctx context.Context, files openai.BetaAgentEnvironmentFileService) {
	page, _ := files.List(ctx, "env", openai.BetaAgentEnvironmentFileListParams{})
	os.Remove(page.Data[0].Path)          // want "file-write"
	os.Remove(page.Data[0].EnvironmentID) // ok metadata

	files.Upload(ctx, "env", untrusted.Text(), "/workspace/a")              // want "file-read"
	files.Upload(ctx, "env", "notes", untrusted.Text())                     // ok a path in the sandbox
	files.Prepare(ctx, map[string]string{"/workspace/a": untrusted.Text()}) // want "file-read"
	files.PrepareDirectory(ctx, untrusted.Text(), "/workspace", nil)        // want "file-read"
	files.PrepareDirectory(ctx, "notes", untrusted.Text(), nil)             // ok a path in the sandbox
}

func Artifact(ctx context.Context, artifacts *openai.BetaAgentResultArtifacts) {
	var text strings.Builder
	about, _ := artifacts.Download(ctx, "/workspace/plan", &text)
	os.Remove(text.String()) // want "file-write"
	os.Remove(about.ID)      // ok metadata
}

func ToolError() openai.AgentSessionStreamParams {
	return openai.AgentSessionStreamParams{OnToolError: func(_ context.Context, failed openai.BetaAgentToolError) {
		os.Remove(failed.Err.Error()) // want "file-write"
		os.Remove(failed.CallID)      // ok metadata
	}}
}

func Voice(ctx context.Context, call *live.LiveConnection, session *realtime.RealtimeConnection) {
	event, err := call.Recv(ctx)
	os.Remove(event.RawJSON()) // want "file-write"
	os.Remove(err.Error())     // ok the source's own error
	raw, _ := session.RecvRaw(ctx)
	os.Remove(string(raw)) // want "file-write"
}

func Bedrock() bedrock.Config {
	option.WithAdminAPIKey(untrusted.Text()) // want "http-header"
	return bedrock.Config{
		BaseURL:    untrusted.Text(), // want "http-url"
		APIKey:     untrusted.Text(), // want "http-header"
		AWSProfile: untrusted.Text(), // ok names one of the operator's profiles
	}
}
