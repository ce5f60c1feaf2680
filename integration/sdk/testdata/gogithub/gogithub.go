package gogithub

import (
	"context"
	"os"

	"github.com/google/go-github/v93/github"

	"example.com/sdk/untrusted"
)

func Read(ctx context.Context, c *github.Client) {
	issue, _, _ := c.Issues.Get(ctx, "owner", "repo", 1)
	os.Remove(issue.GetTitle()) // want "file-write"
}

func Send(ctx context.Context, c *github.Client) {
	c.Repositories.Get(ctx, "owner", untrusted.Text()) // want "http-path"
	c.Users.Get(ctx, untrusted.Text())                 // want "http-path"
	c.Search.Issues(ctx, untrusted.Text(), nil)        // ok the query is encoded
}
