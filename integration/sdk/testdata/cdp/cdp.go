package cdp

import (
	"context"
	"os/exec"

	"github.com/mafredri/cdp"
	"github.com/mafredri/cdp/devtool"
	"github.com/mafredri/cdp/protocol/page"
	"github.com/mafredri/cdp/protocol/runtime"

	"example.com/sdk/untrusted"
)

func Browse(ctx context.Context, c *cdp.Client) {
	c.Page.Navigate(ctx, page.NewNavigateArgs(untrusted.Text()))          // want "http-url"
	c.Page.Navigate(ctx, &page.NavigateArgs{URL: untrusted.Text()})       // want "http-url"
	c.Page.Navigate(ctx, page.NewNavigateArgs("https://example.com/"))    // ok a constant
	devtool.New("http://localhost:9222").CreateURL(ctx, untrusted.Text()) // want "http-url"

	reply, _ := c.Runtime.Evaluate(ctx, runtime.NewEvaluateArgs(untrusted.Text())) // want "exec"
	exec.Command(string(reply.Result.Value)).Run()                                 // want "exec"
}
