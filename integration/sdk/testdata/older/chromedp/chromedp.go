package chromedp

import (
	"context"
	"os"

	"github.com/chromedp/chromedp"
)

func Browse(ctx context.Context) {
	var title string
	selector := "h1"
	chromedp.Run(ctx, chromedp.Text(selector, &title))
	os.Remove(title)    // want "file-write"
	os.Remove(selector) // ok a constant
}
