package retryablehttp

import (
	"os"

	"github.com/hashicorp/go-retryablehttp"

	"example.com/sdk/untrusted"
)

func Fetch(c *retryablehttp.Client) {
	req, _ := retryablehttp.NewRequest("GET", untrusted.Text(), nil) // want "http-url"
	req.Header.Set("X-Team", untrusted.Text())                       // want "http-header"
	page, _ := c.Do(req)
	os.Remove(page.Header.Get("X-Path"))                                   // want "file-write"
	c.Post("https://example.com/", "text/plain", []byte(untrusted.Text())) // ok a body
}
