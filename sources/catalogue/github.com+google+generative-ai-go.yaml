name: Gemini (generative-ai-go)
sources:
  - {func: ["/genai.GenerativeModel.GenerateContent{,Stream}", "/genai.ChatSession.SendMessage{,Stream}"], kind: llm}
  - {field: /genai.ChatSession.History, kind: llm}
flows:
  - {func: /genai.GenerateContentResponseIterator.Next, from: recv, to: result0}
traits:
  - {field: [/genai.GenerateContentResponse.UsageMetadata, "/genai.Candidate.{Index,FinishReason}", /genai.Content.Role], is: metadata}
