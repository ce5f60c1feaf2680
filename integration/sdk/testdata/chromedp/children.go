package chromedp

import (
	"context"
	"os"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

func Children() {
	chromedp.WithChildTargets(func(_ context.Context, child *chromedp.Target, about *target.Info) error {
		os.Remove(string(child.SessionID)) // ok the browser chooses it
		return os.Remove(about.Title)      // want "file-write"
	})
}
