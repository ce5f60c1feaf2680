package genai

import (
	"context"
	"os"

	"google.golang.org/genai"

	"example.com/sdk/untrusted"
)

func Chat(ctx context.Context, chat *genai.Chat) {
	for reply := range chat.SendMessageStream(ctx) {
		os.Remove(reply.FunctionCalls()[0].Name) // want "file-write"
		os.Remove(reply.ResponseID)              // ok metadata
	}
}

func Endpoint() *genai.ClientConfig {
	return &genai.ClientConfig{HTTPOptions: genai.HTTPOptions{BaseURL: untrusted.Text()}} // want "http-url"
}
