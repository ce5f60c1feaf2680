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

func LaterStrings(ctx context.Context, c *github.Client) {
	c.Repositories.CreateFile(ctx, "owner", "repo", untrusted.Text(), nil)  // want "http-path"
	c.Issues.RemoveLabelForIssue(ctx, "owner", "repo", 1, untrusted.Text()) // want "http-path"
	c.Repositories.GetBranch(ctx, "owner", "repo", untrusted.Text(), 1)     // ok it is escaped
	c.PullRequests.Merge(ctx, "owner", "repo", 1, untrusted.Text(), nil)    // ok it is the body
}
