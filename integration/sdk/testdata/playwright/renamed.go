package playwright

import (
	"github.com/mxschmitt/playwright-go"
)

func BrowseRenamed(page playwright.Page) {
	title, _ := page.Title()
	page.Goto(title)               // want "http-url"
	page.Evaluate("s => s", title) // ok an argument of the script
}
