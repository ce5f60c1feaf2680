package dingtalk

import (
	"context"

	"github.com/open-dingtalk/dingtalk-stream-sdk-go/chatbot"
	"github.com/open-dingtalk/dingtalk-stream-sdk-go/client"
)

func Listen(c *client.StreamClient, r *chatbot.ChatbotReplier) {
	c.RegisterChatBotCallbackRouter(func(ctx context.Context, m *chatbot.BotCallbackDataModel) ([]byte, error) {
		r.SimpleReplyText(ctx, m.ConversationId, nil)                              // ok metadata
		r.SimpleReplyText(ctx, "https://example.com/hook", []byte(m.Text.Content)) // ok the body
		return nil, r.SimpleReplyText(ctx, m.Text.Content, nil)                    // want "http-url"
	})
}
