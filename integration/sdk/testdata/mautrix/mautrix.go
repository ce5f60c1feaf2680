package mautrix

import (
	"context"
	"os"

	"maunium.net/go/mautrix"
	_ "maunium.net/go/mautrix/appservice"
	"maunium.net/go/mautrix/event"
	"maunium.net/go/mautrix/id"

	"example.com/sdk/untrusted"
)

func Listen(c *mautrix.Client) {
	c.Syncer.(mautrix.ExtensibleSyncer).OnEventType(event.EventMessage, func(_ context.Context, e *event.Event) {
		os.Remove(e.Content.AsMessage().Body) // want "file-write"
	})
}

func Raw(ctx context.Context, c *mautrix.Client) {
	var reply struct{ Name string }
	c.MakeFullRequest(ctx, mautrix.FullRequest{URL: c.BuildClientURL("v3", untrusted.Text()), ResponseJSON: &reply}) // ok escaped
	os.Remove(reply.Name)                                                                                            // want "file-write"
}

func Send(ctx context.Context, c *mautrix.Client) {
	c.SendText(ctx, id.RoomID(untrusted.Text()), "done") // ok escaped
	c.UploadLink(ctx, untrusted.Text())                  // want "http-url"
	mautrix.NewClient(untrusted.Text(), "", "")          // want "http-url"
}
