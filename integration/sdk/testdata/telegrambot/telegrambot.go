package telegrambot

import (
	"context"
	"os"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

func handle(ctx context.Context, b *bot.Bot, update *models.Update) {
	b.SendMessage(ctx, &bot.SendMessageParams{Text: update.Message.Text}) // ok the body
	os.Remove(update.Message.Text)                                        // want "file-write"
}

func middleware(next bot.HandlerFunc) bot.HandlerFunc {
	return func(ctx context.Context, b *bot.Bot, update *models.Update) {
		os.Remove(update.Message.Text) // want "file-write"
		next(ctx, b, update)
	}
}

func Listen() {
	bot.New("token", bot.WithDefaultHandler(handle), bot.WithMiddlewares(middleware))
}
