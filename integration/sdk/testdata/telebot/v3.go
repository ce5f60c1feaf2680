package telebot

import tele "gopkg.in/telebot.v3"

func ListenV3(b *tele.Bot) {
	b.Handle(tele.OnText, func(c tele.Context) error {
		c.Send(&tele.Photo{File: tele.FromURL(c.Text())})         // ok fetched by Telegram
		return c.Send(&tele.Photo{File: tele.FromDisk(c.Text())}) // want "file-read"
	})
}
