package rod

import (
	"os"

	"github.com/go-rod/rod"

	"example.com/sdk/untrusted"
)

func Browse(page *rod.Page) {
	os.Remove(page.MustElement("h1").MustText()) // want "file-write"
	page.MustNavigate(untrusted.Text())          // want "http-url"
	page.MustEval("s => s", untrusted.Text())    // ok an argument of the script
}
