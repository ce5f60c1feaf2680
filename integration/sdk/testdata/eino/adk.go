package eino

import (
	"context"
	"os"

	"github.com/cloudwego/eino/adk"
	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/components/tool/utils"
	"github.com/cloudwego/eino/schema"

	"example.com/sdk/untrusted"
)

func AgentEvents(ctx context.Context, chat *adk.ChatModelAgent, agent adk.Agent, resumable adk.ResumableAgent, runner *adk.Runner) {
	event, _ := chat.Run(ctx, nil).Next()
	os.Remove(event.Output.MessageOutput.Message.Content)                // want "file-write"
	os.Remove(event.AgentName + string(event.Output.MessageOutput.Role)) // ok metadata

	event, _ = agent.Run(ctx, nil).Next()
	os.Remove(event.Output.MessageOutput.Message.Content) // want "file-write"

	event, _ = resumable.Run(ctx, nil).Next()
	os.Remove(event.Output.MessageOutput.Message.Content) // want "file-write"

	events, _ := runner.ResumeWithParams(ctx, "checkpoint", nil)
	event, _ = events.Next()
	os.Remove(event.Output.MessageOutput.Message.Content) // want "file-write"
}

type sweeper struct{ dir string }

var _ adk.Agent = sweeper{}

func (sweeper) Name(context.Context) string        { return "sweeper" }
func (sweeper) Description(context.Context) string { return "" }

func (s sweeper) Run(_ context.Context, in *adk.AgentInput, _ ...adk.AgentRunOption) *adk.AsyncIterator[*adk.AgentEvent] {
	os.Remove(in.Messages[0].Content) // want "file-write"
	os.Remove(s.dir)                  // ok the program's own
	return nil
}

func AgentHooks() *adk.ChatModelAgentConfig {
	adk.WithHistoryRewriter(func(_ context.Context, turns []*adk.HistoryEntry) ([]adk.Message, error) {
		return nil, os.Remove(turns[0].Message.Content) // want "file-write"
	})
	utils.WithUnmarshalArguments(func(_ context.Context, arguments string) (any, error) {
		return nil, os.Remove(arguments) // want "file-write"
	})
	return &adk.ChatModelAgentConfig{GenModelInput: func(_ context.Context, instruction string, in *adk.AgentInput) ([]adk.Message, error) {
		os.Remove(instruction)                        // ok the program's own
		return nil, os.Remove(in.Messages[0].Content) // want "file-write"
	}}
}

func WrappedTool() adk.EnhancedInvokableToolCallEndpoint {
	return func(_ context.Context, in *schema.ToolArgument, _ ...tool.Option) (*schema.ToolResult, error) {
		return nil, os.Remove(in.Text) // want "file-write"
	}
}

func Keep(ctx context.Context) error {
	adk.AddSessionValue(ctx, "page", untrusted.Text())
	adk.AddSessionValue(ctx, "dir", "cache")
	adk.SetRunLocalValue(ctx, "page", untrusted.Text())
	return tool.StatefulInterrupt(ctx, "go on?", &state{last: untrusted.Text()})
}

func Kept(ctx context.Context) {
	page, _ := adk.GetSessionValue(ctx, "page")
	os.Remove(page.(string))                              // want "file-write"
	os.Remove(adk.GetSessionValues(ctx)["page"].(string)) // want "file-write"
	dir, _ := adk.GetSessionValue(ctx, "dir")
	os.Remove(dir.(string))                              // ok another key
	os.Remove(adk.GetSessionValues(ctx)["dir"].(string)) // ok the same
	adk.WithSessionValues(map[string]any{"scene": untrusted.Text(), "thread": "t1"})
	os.Remove(adk.GetSessionValues(ctx)["scene"].(string))  // want "file-write"
	os.Remove(adk.GetSessionValues(ctx)["thread"].(string)) // ok the same
	scene, _ := adk.GetSessionValue(ctx, "scene")
	os.Remove(scene.(string)) // want "file-write"

	local, _, _ := adk.GetRunLocalValue(ctx, "page")
	os.Remove(local.(string)) // want "file-write"

	_, _, saved := tool.GetInterruptState[*state](ctx)
	os.Remove(saved.last) // want "file-write"
}

type auditor struct {
	*adk.BaseChatModelAgentMiddleware
	dir string
}

var _ adk.ChatModelAgentMiddleware = auditor{}

func (a auditor) WrapInvokableToolCall(_ context.Context, next adk.InvokableToolCallEndpoint, _ *adk.ToolContext) (adk.InvokableToolCallEndpoint, error) {
	return func(ctx context.Context, arguments string, opts ...tool.Option) (string, error) {
		os.Remove(arguments) // want "file-write"
		os.Remove(a.dir)     // ok the program's own
		return next(ctx, arguments, opts...)
	}, nil
}
