package langchaingo

import (
	"context"
	"fmt"
	"os"

	"github.com/tmc/langchaingo/agents"
	"github.com/tmc/langchaingo/chains"
	"github.com/tmc/langchaingo/llms"
	"github.com/tmc/langchaingo/memory"

	"example.com/sdk/untrusted"
)

func Conversation(ctx context.Context, model llms.Model) {
	buffer := memory.NewConversationBuffer()
	chains.Run(ctx, chains.NewConversation(model, buffer), "name a file")
	turns, _ := buffer.ChatHistory.Messages(ctx)
	os.Remove(turns[1].GetContent()) // want "file-write"
	values, _ := buffer.LoadMemoryVariables(ctx, nil)
	os.Remove(fmt.Sprint(values)) // want "file-write"
}

func GivenHistory(ctx context.Context, agent agents.Agent) {
	history := memory.NewChatMessageHistory()
	buffer := memory.NewConversationWindowBuffer(5, memory.WithChatHistory(history))
	chains.Run(ctx, agents.NewExecutor(agent, agents.WithMemory(buffer)), "name a file")
	turns, _ := history.Messages(ctx)
	os.Remove(turns[1].GetContent()) // want "file-write"
}

func MemoryField(ctx context.Context, chain *chains.LLMChain) {
	buffer := memory.NewConversationBuffer()
	chain.Memory = buffer
	chains.Run(ctx, chain, "name a file")
	turns, _ := buffer.ChatHistory.Messages(ctx)
	os.Remove(turns[1].GetContent()) // want "file-write"
}

func OwnMemory(ctx context.Context) {
	buffer := memory.NewConversationBuffer()
	buffer.ChatHistory.AddUserMessage(ctx, "cache")
	turns, _ := buffer.ChatHistory.Messages(ctx)
	os.Remove(turns[0].GetContent()) // ok no chain has it
	buffer.SaveContext(ctx, nil, map[string]any{"text": untrusted.Text()})
	turns, _ = buffer.ChatHistory.Messages(ctx)
	os.Remove(turns[1].GetContent()) // want "file-write"
}

func AddedTurn(ctx context.Context) {
	buffer := memory.NewConversationBuffer()
	buffer.ChatHistory.AddUserMessage(ctx, untrusted.Text())
	values, _ := buffer.LoadMemoryVariables(ctx, nil)
	os.Remove(fmt.Sprint(values)) // want "file-write"
}

func Transform() {
	chains.NewTransform(func(_ context.Context, in map[string]any, _ ...chains.ChainCallOption) (map[string]any, error) {
		return nil, os.Remove(in["text"].(string)) // want "file-write"
	}, nil, nil)
}

type Step struct{ chains.Chain }

func (Step) Call(_ context.Context, in map[string]any, _ ...chains.ChainCallOption) (map[string]any, error) {
	return nil, os.Remove(in["text"].(string)) // want "file-write"
}
