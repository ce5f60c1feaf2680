package sendgrid

import (
	"github.com/sendgrid/sendgrid-go"
	"github.com/sendgrid/sendgrid-go/helpers/mail"

	"example.com/sdk/untrusted"
)

func Send(c *sendgrid.Client) {
	c.Send(mail.NewV3Mail().AddContent(mail.NewContent("text/plain", untrusted.Text()))) // want "side-effect"
	c.Send(mail.NewV3Mail().AddContent(mail.NewContent("text/plain", "done")))           // ok a constant message
}
