package fasthttp

import (
	"os"

	"github.com/valyala/fasthttp"

	"example.com/sdk/untrusted"
)

func Fetch() {
	req, page := fasthttp.AcquireRequest(), fasthttp.AcquireResponse()
	req.SetRequestURI(untrusted.Text()) // want "http-url"
	req.SetBodyString(untrusted.Text()) // ok a body
	fasthttp.Do(req, page)
	os.Remove(string(page.Body())) // want "file-write"
}

func Serve(c *fasthttp.RequestCtx) {
	c.SendFile(string(c.Path())) // want "file-read"
}
