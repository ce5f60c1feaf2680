package telego

import (
	"context"
	"net/http"
	"os"

	"github.com/mymmrac/telego"
	"github.com/mymmrac/telego/telegohandler"
	"github.com/mymmrac/telego/telegoutil"
)

func Listen(ctx context.Context, b *telego.Bot) {
	updates, _ := b.UpdatesViaLongPolling(ctx, nil)
	os.Remove((<-updates).Message.Text) // want "file-write"
}

func Handle(h *telegohandler.BotHandler, b *telego.Bot) {
	h.HandleMessage(func(ctx *telegohandler.Context, m telego.Message) error {
		b.SendMessage(ctx, telegoutil.Message(m.Chat.ChatID(), m.Text)) // ok the body
		file, _ := b.GetFile(ctx, &telego.GetFileParams{FileID: m.Document.FileID})
		http.Get(b.FileDownloadURL(file.FilePath)) // want "http-path"
		return os.Remove(m.Text)                   // want "file-write"
	})
}
