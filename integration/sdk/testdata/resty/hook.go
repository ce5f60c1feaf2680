package resty

import (
	"github.com/go-resty/resty/v2"

	"example.com/sdk/untrusted"
)

func Hook(c *resty.Client, reply *resty.Response) {
	c.OnBeforeRequest(func(_ *resty.Client, r *resty.Request) error {
		r.Header.Set("X-Note", untrusted.Text()) // want "http-header"
		return nil
	})
	reply.Header().Set("X-Note", untrusted.Text()) // ok nothing sends it
}
