package resend

import (
	"github.com/resend/resend-go/v3"

	"example.com/sdk/untrusted"
)

func Send() {
	client := resend.NewClient("key")
	client.Emails.Send(&resend.SendEmailRequest{To: []string{untrusted.Text()}}) // want "side-effect"
	client.Batch.Send([]*resend.SendEmailRequest{{Text: untrusted.Text()}})      // want "side-effect"
	client.Emails.Send(&resend.SendEmailRequest{Text: "Done"})                   // ok a fixed message
}
