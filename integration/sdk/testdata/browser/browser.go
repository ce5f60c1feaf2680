package browser

import (
	"net/url"

	"github.com/pkg/browser"

	"example.com/sdk/untrusted"
)

func Open() {
	browser.OpenURL(untrusted.Text())                                              // want "http-url"
	browser.OpenURL("https://example.com/?q=" + url.QueryEscape(untrusted.Text())) // ok escaped, on a fixed host
}
