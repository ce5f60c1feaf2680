package generativeai

import (
	"context"
	"os"

	"github.com/google/generative-ai-go/genai"
)

func Reply(ctx context.Context, m *genai.GenerativeModel) {
	reply, _ := m.GenerateContentStream(ctx).Next()
	os.Remove(string(reply.Candidates[0].Content.Parts[0].(genai.Text))) // want "file-write"
	os.Remove(reply.Candidates[0].Content.Role)                          // ok metadata
}
