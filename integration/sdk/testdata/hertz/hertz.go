package hertz

import (
	"context"
	"os"
	"strconv"

	"github.com/cloudwego/hertz/pkg/app"
	"github.com/cloudwego/hertz/pkg/app/client"
	"github.com/cloudwego/hertz/pkg/app/server"
	"github.com/cloudwego/hertz/pkg/protocol"
	"github.com/cloudwego/hertz/pkg/protocol/sse"

	"example.com/sdk/untrusted"
)

func Serve() {
	h := server.New(server.WithHostPorts(untrusted.Text())) // ok only listens
	h.Use(func(ctx context.Context, c *app.RequestContext) {
		c.Set("user", c.Query("user"))
		c.Set("home", "/srv")
	})
	h.POST("/:name", func(ctx context.Context, c *app.RequestContext) {
		var in struct{ Path string }
		c.BindAndValidate(&in)
		os.Remove(in.Path)                  // want "file-write"
		os.Remove(string(c.Request.Body())) // want "file-write"
		os.Remove(c.GetString("user"))      // want "file-write"
		os.Remove(c.GetString("home"))      // ok another key
		c.File(c.Param("name"))             // want "file-read"
		upload, _ := c.FormFile("file")
		c.SaveUploadedFile(upload, upload.Filename) // want "file-write"
		c.VisitAllHeaders(func(_, value []byte) {
			os.Remove(string(value)) // want "file-write"
		})
	})
	h.Spin()
}

func Fetch(ctx context.Context, c *client.Client) {
	req, page := protocol.AcquireRequest(), protocol.AcquireResponse()
	req.SetRequestURI(untrusted.Text())                      // want "http-url"
	req.Header.Set("X-Key", untrusted.Text())                // want "http-header"
	req.SetFile("report", untrusted.Text())                  // want "file-read"
	req.SetBodyString(untrusted.Text())                      // ok a body
	c.Get(ctx, nil, "https://example.com/"+untrusted.Text()) // want "http-path"
	c.Do(ctx, req, page)
}

func Replies(ctx context.Context) {
	var page protocol.Response
	client.Do(ctx, protocol.NewRequest("GET", "https://example.com/", nil), &page)
	os.Remove(string(page.Body()))             // want "file-write"
	os.Remove(strconv.Itoa(page.StatusCode())) // ok metadata
	_, body, _ := client.Get(ctx, nil, "https://example.com/")
	os.Remove(string(body)) // want "file-write"
}

func Events(ctx context.Context, r *sse.Reader) {
	r.ForEach(ctx, func(e *sse.Event) error {
		return os.Remove(string(e.Data)) // want "file-write"
	})
}
