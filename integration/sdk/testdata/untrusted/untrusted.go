// Package untrusted gives the cases something to send into a sink.
package untrusted

import (
	"io"
	"net/http"
)

// Text returns the body of a web page.
func Text() string {
	page, err := http.Get("https://example.com/")
	if err != nil {
		return ""
	}
	defer page.Body.Close()
	text, _ := io.ReadAll(page.Body)
	return string(text)
}
