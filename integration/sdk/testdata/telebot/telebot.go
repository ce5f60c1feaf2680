package telebot

import (
	"os"
	"os/exec"

	tele "gopkg.in/telebot.v4"
	_ "gopkg.in/telebot.v4/layout"
)

func Listen(b *tele.Bot) {
	b.Handle(tele.OnDocument, func(c tele.Context) error {
		document := c.Message().Document
		b.Download(&document.File, document.FileName)      // want "file-write"
		b.Download(&document.File, "incoming.bin")         // ok a fixed name
		c.Send(c.Text())                                   // ok a text
		c.Send(&tele.Photo{File: tele.FromURL(c.Text())})  // ok fetched by Telegram
		c.Send(&tele.Photo{File: tele.FromDisk(c.Text())}) // want "file-read"
		c.Set("name", c.Data())
		os.Remove(c.Get("name").(string))      // want "file-write"
		return exec.Command(c.Args()[0]).Run() // want "exec"
	})
}
