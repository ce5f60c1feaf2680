package einoext

import (
	"context"
	"os"

	"github.com/cloudwego/eino-ext/components/document/loader/url"
	"github.com/cloudwego/eino-ext/components/model/openai"
	"github.com/cloudwego/eino/components/document"
	"github.com/cloudwego/eino/compose"
	"github.com/cloudwego/eino/schema"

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

func Index(ctx context.Context) {
	loader, _ := url.NewLoader(ctx, nil)
	loader.Load(ctx, document.Source{URI: untrusted.Text()}) // want "http-url"
	chain, _ := compose.NewChain[document.Source, []*schema.Document]().AppendLoader(loader).Compile(ctx)
	chain.Invoke(ctx, document.Source{URI: untrusted.Text()})       // want "file-read" "http-url"
	chain.Invoke(ctx, document.Source{URI: "https://example.com/"}) // ok a constant
}

func Modified() {
	openai.WithResponseMessageModifier(func(_ context.Context, reply *schema.Message, body []byte) (*schema.Message, error) {
		os.Remove(reply.Content)      // want "file-write"
		os.Remove(string(body))       // want "file-write"
		os.Remove(string(reply.Role)) // ok metadata
		return reply, nil
	})
}
