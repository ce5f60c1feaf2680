package chromedp

import (
	"context"
	"os"

	"github.com/chromedp/chromedp"

	"example.com/sdk/untrusted"
)

func Browse(ctx context.Context) {
	chromedp.Do(ctx, chromedp.Navigate(untrusted.Text()))                  // want "http-url"
	chromedp.Do(ctx, chromedp.SendKeys("input", untrusted.Text()))         // ok typed into the page
	chromedp.NewExecAllocator(ctx, chromedp.UserDataDir(untrusted.Text())) // want "file-write"
	title, _ := chromedp.Run(ctx, chromedp.Text("h1"))
	os.Remove(title) // want "file-write"
}
