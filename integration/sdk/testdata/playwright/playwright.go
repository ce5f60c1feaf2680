package playwright

import (
	"github.com/playwright-community/playwright-go"
)

func Browse(page playwright.Page) {
	title, _ := page.Locator("h1").InnerText()
	page.Goto(title)               // want "http-url"
	page.Evaluate("s => s", title) // ok an argument of the script
}
