package eino

import (
	"context"
	"fmt"
	"os"

	"github.com/cloudwego/eino/adk"
	"github.com/cloudwego/eino/callbacks"
	"github.com/cloudwego/eino/components/model"
	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/flow/agent/react"
	"github.com/cloudwego/eino/schema"
	typed "github.com/cloudwego/eino/utils/callbacks"
)

func Branch() {
	compose.NewGraphBranch(func(_ context.Context, m *schema.Message) (string, error) {
		os.Remove(string(m.Role))       // ok metadata
		return "", os.Remove(m.Content) // want "file-write"
	}, nil)
}

type state struct{ last, dir string }

func State(ctx context.Context) {
	compose.WithGenLocalState(func(context.Context) *state { return &state{dir: "cache"} })
	compose.WithStatePostHandler(func(_ context.Context, m *schema.Message, s *state) (*schema.Message, error) {
		s.last = m.Content
		return m, os.Remove(m.Content) // want "file-write"
	})
}

func ReadState(ctx context.Context) {
	var last string
	compose.ProcessState(ctx, func(_ context.Context, s *state) error {
		last = s.last
		return os.Remove(s.dir) // ok the program's own
	})
	os.Remove(last) // want "file-write"
}

func Callbacks() {
	callbacks.NewHandlerBuilder().OnEndFn(func(ctx context.Context, info *callbacks.RunInfo, out callbacks.CallbackOutput) context.Context {
		os.Remove(model.ConvCallbackOutput(out).Message.Content)        // want "file-write"
		os.Remove(fmt.Sprint(model.ConvCallbackOutput(out).TokenUsage)) // ok metadata
		os.Remove(info.Name)                                            // ok the program names its nodes
		return ctx
	})
	typed.NewHandlerHelper().Tool(&typed.ToolCallbackHandler{
		OnStart: func(ctx context.Context, _ *callbacks.RunInfo, in *tool.CallbackInput) context.Context {
			os.Remove(in.ArgumentsInJSON) // want "file-write"
			return ctx
		},
	})
}

type Handler struct{ callbacks.Handler }

func (Handler) OnEnd(ctx context.Context, _ *callbacks.RunInfo, out callbacks.CallbackOutput) context.Context {
	os.Remove(out.(*schema.Message).Content) // want "file-write"
	return ctx
}

type Middleware struct {
	*adk.BaseChatModelAgentMiddleware
}

func (Middleware) AfterAgent(ctx context.Context, s *adk.ChatModelAgentState) (context.Context, error) {
	return ctx, os.Remove(s.Messages[1].Content) // want "file-write"
}

func React(ctx context.Context) {
	react.NewAgent(ctx, &react.AgentConfig{MessageModifier: func(_ context.Context, turns []*schema.Message) []*schema.Message {
		os.Remove(turns[1].Content) // want "file-write"
		return turns
	}})
	_, future := react.WithMessageFuture()
	m, _, _ := future.GetMessages().Next()
	os.Remove(m.Content) // want "file-write"
}
