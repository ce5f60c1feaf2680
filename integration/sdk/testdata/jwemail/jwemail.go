package jwemail

import (
	"strings"

	"github.com/jordan-wright/email"

	"example.com/sdk/untrusted"
)

func Send() {
	addressed, attached, own := email.NewEmail(), email.NewEmail(), email.NewEmail()
	addressed.To = []string{untrusted.Text()}
	addressed.Send("mail.example.com:25", nil) // want "side-effect"
	attached.Attach(strings.NewReader(untrusted.Text()), "notes.txt", "text/plain")
	attached.Send("mail.example.com:25", nil) // want "side-effect"
	own.Subject = "Done"
	own.Send("mail.example.com:25", nil)          // ok a fixed message
	own.Send(untrusted.Text(), nil)               // want "http-url"
	email.NewEmail().AttachFile(untrusted.Text()) // want "file-read"
}
