package whatsmeow

import (
	"context"
	"os"

	"go.mau.fi/whatsmeow"
	_ "go.mau.fi/whatsmeow/store/sqlstore"
	"go.mau.fi/whatsmeow/types/events"
)

func Listen(ctx context.Context, c *whatsmeow.Client) {
	c.AddEventHandler(func(event any) {
		if m, ok := event.(*events.Message); ok {
			c.SendMessage(ctx, m.Info.Chat, m.Message) // ok the body
			os.Remove(m.Message.GetConversation())     // want "file-write"
			os.Remove(m.Info.Chat.User)                // ok metadata
		}
	})
}
