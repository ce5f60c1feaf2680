package wneessenmail

import (
	"github.com/wneessen/go-mail"

	"example.com/sdk/untrusted"
)

func Send(c *mail.Client) {
	fed, own := mail.NewMsg(), mail.NewMsg()
	fed.To(untrusted.Text())
	own.To("ops@example.com")
	c.DialAndSend(fed) // want "side-effect"
	c.DialAndSend(own) // ok a constant message
}
