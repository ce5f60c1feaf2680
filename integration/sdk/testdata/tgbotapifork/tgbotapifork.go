package tgbotapifork

import tgbotapi "github.com/OvyFlash/telegram-bot-api"

func Listen(b *tgbotapi.BotAPI) {
	for update := range b.GetUpdatesChan(tgbotapi.NewUpdate(0)) {
		text := update.Message.Text
		b.Send(tgbotapi.NewPhoto(1, tgbotapi.FilePath(text))) // want "file-read"
		b.Send(tgbotapi.NewPhoto(1, tgbotapi.FileURL(text)))  // ok not a local file
		b.Send(tgbotapi.NewMessage(1, text))                  // ok a text
	}
}
