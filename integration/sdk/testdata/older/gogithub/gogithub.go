package gogithub

import (
	"context"
	"os"

	"github.com/google/go-github/v74/github"
)

func Do(ctx context.Context, c *github.Client) {
	var issue github.Issue
	req, _ := c.NewRequest("GET", "repos/owner/repo/issues/1", nil)
	c.Do(ctx, req, &issue)
	os.Remove(issue.GetTitle())                     // want "file-write"
	c.NewRequest("GET", issue.GetTitle(), nil)      // want "http-path"
	c.NewRequest("POST", "gists", issue.GetTitle()) // ok a body
}
