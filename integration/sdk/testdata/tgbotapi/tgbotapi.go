package tgbotapi

import (
	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

func Listen(b *tgbotapi.BotAPI) {
	for update := range b.GetUpdatesChan(tgbotapi.NewUpdate(0)) {
		text := update.Message.CommandArguments()
		b.Send(tgbotapi.NewDocument(1, tgbotapi.FilePath(text)))                                    // want "file-read"
		b.Send(tgbotapi.NewDocument(1, tgbotapi.FileID(text)))                                      // ok not a local file
		b.Send(tgbotapi.DocumentConfig{BaseFile: tgbotapi.BaseFile{File: tgbotapi.FilePath(text)}}) // want "file-read"
	}
}
