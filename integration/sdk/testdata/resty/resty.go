package resty

import (
	"os"
	"strconv"

	"github.com/go-resty/resty/v2"

	"example.com/sdk/untrusted"
)

func Fetch(c *resty.Client) {
	var out struct{ Path string }
	page, _ := c.R().SetResult(&out).Execute("GET", "https://example.com/")
	os.Remove(out.Path)                        // want "file-write"
	os.Remove(string(page.Body()))             // want "file-write"
	os.Remove(strconv.Itoa(page.StatusCode())) // ok metadata
}

func Send(c *resty.Client) {
	c.R().Post(untrusted.Text())                                               // want "http-url"
	c.R().SetAuthToken(untrusted.Text())                                       // want "http-header"
	c.R().SetRawPathParam("id", untrusted.Text())                              // want "http-path"
	c.R().SetPathParam("id", untrusted.Text()).Get("https://example.com/{id}") // ok escaped
}
