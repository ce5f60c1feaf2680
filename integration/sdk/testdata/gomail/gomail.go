package gomail

import (
	"gopkg.in/gomail.v2"

	"example.com/sdk/untrusted"
)

func Send(d *gomail.Dialer) {
	fed, own := gomail.NewMessage(), gomail.NewMessage()
	fed.SetHeader("To", untrusted.Text())
	own.SetHeader("To", "ops@example.com")
	d.DialAndSend(fed) // want "side-effect"
	d.DialAndSend(own) // ok a constant message
}
