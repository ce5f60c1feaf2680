package einoext

import (
	"context"
	"os"

	"github.com/cloudwego/eino-ext/components/model/openai"

	"example.com/sdk/untrusted"
)

func Reply(ctx context.Context) {
	m, _ := openai.NewChatModel(ctx, &openai.ChatModelConfig{
		BaseURL: untrusted.Text(), // want "http-url"
		Model:   untrusted.Text(), // ok sent in the body
	})
	reply, _ := m.Generate(ctx, nil)
	os.Remove(reply.Content) // want "file-write"
}
