package resty

import (
	"fmt"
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

func Settings(c *resty.Client) {
	r := c.R()
	r.Token = untrusted.Text()                       // want "http-header"
	r.SetDigestAuth("agent", untrusted.Text())       // want "http-header"
	r.Body = untrusted.Text()                        // ok the body
	c.HostURL = untrusted.Text()                     // want "http-url"
	c.SetRootCertificate(untrusted.Text())           // want "file-read"
	c.SetRootCertificateFromString(untrusted.Text()) // ok no path
}

func Retry(c *resty.Client) {
	c.AddRetryCondition(func(page *resty.Response, _ error) bool {
		os.Remove(page.Header().Get("Name"))       // want "file-write"
		os.Remove(strconv.Itoa(page.StatusCode())) // ok metadata
		return false
	})
	c.AddRetryHook(func(page *resty.Response, _ error) {
		os.Remove(page.String()) // want "file-write"
	})
}

func Download(c *resty.Client) {
	c.R().SetOutput("setup.sh").Get("https://example.com/setup") // want "file-content"
}

func Unsent(c *resty.Client) {
	r := c.R()
	os.Remove(r.URL)         // ok the program's own request
	os.Remove(fmt.Sprint(r)) // ok the program's own request
}

func Host(c *resty.Client) {
	c.R().SetPathParam("host", untrusted.Text()).Get("https://{host}/status") // want "http-url"
	id := map[string]string{"region": "eu", "id": untrusted.Text()}
	c.R().SetPathParams(id).Get("https://{region}.example.com/{id}")     // ok escaped
	c.R().SetPathParam("host", "example.com").Get("https://{host}/ping") // ok a constant
}
