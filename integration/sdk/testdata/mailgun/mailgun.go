package mailgun

import (
	"context"

	"github.com/mailgun/mailgun-go/v5"

	"example.com/sdk/untrusted"
)

func Send(ctx context.Context) {
	client := mailgun.NewMailgun("key")
	client.Send(ctx, mailgun.NewMessage("example.com", "me@example.com", "Done", untrusted.Text(), "you@example.com")) // want "side-effect"
	client.Send(ctx, mailgun.NewMessage("example.com", "me@example.com", "Done", "Done", "you@example.com"))           // ok a fixed message
}
