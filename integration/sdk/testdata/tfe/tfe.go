package tfe

import (
	"context"
	"os"

	"github.com/hashicorp/go-tfe"

	"example.com/sdk/untrusted"
)

func Read(ctx context.Context, c *tfe.Client) {
	workspace, _ := c.Workspaces.Read(ctx, "org", untrusted.Text()) // ok escaped
	os.Remove(workspace.Description)                                // want "file-write"
}

func Send(ctx context.Context, c *tfe.Client) {
	c.Stacks.List(ctx, untrusted.Text(), nil)                                     // want "http-path"
	tfe.NewClient(&tfe.Config{Address: untrusted.Text()})                         // want "http-url"
	c.ConfigurationVersions.Upload(ctx, "https://example.com/", untrusted.Text()) // want "file-read"
}
