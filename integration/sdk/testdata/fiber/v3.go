package fiber

import (
	"os"
	"strconv"

	"github.com/gofiber/fiber/v3"
	"github.com/gofiber/fiber/v3/client"

	"example.com/sdk/untrusted"
)

func Serve3(c fiber.Ctx) {
	c.SendFile(c.Params("name"))               // want "file-read"
	c.SendFile(fiber.Query[string](c, "name")) // want "file-read"
	c.Res().SendFile(c.Req().Get("Page"))      // want "file-read"
	c.SendFile(c.FullPath())                   // ok the route's pattern

	var in struct{ Path string }
	c.Bind().JSON(&in)
	os.Remove(in.Path) // want "file-write"
}

func Concrete(c *fiber.DefaultCtx) {
	c.SendFile(c.Query("name")) // want "file-read"
	c.SendFile(c.Get("Page"))   // want "file-read"
}

func Remember(c fiber.Ctx) {
	c.SetLocal("page", untrusted.Text())
	fiber.Locals(c, "root", "static")
}

func Recall(c fiber.Ctx) {
	c.SendFile(fiber.Locals[string](c, "page")) // want "file-read"
	c.SendFile(fiber.Locals[string](c, "root")) // ok a constant
}

func Fetch(c *client.Client) {
	page, _ := c.Get("https://example.com/")
	client.Get(page.String())                  // want "http-url"
	os.Remove(strconv.Itoa(page.StatusCode())) // ok a number of the protocol
	page.Save(untrusted.Text())                // want "file-write"
	c.R().SetHeader("Team", untrusted.Text())  // want "http-header"
	c.R().AddFile(untrusted.Text())            // want "file-read"
	c.R().SetJSON(untrusted.Text())            // ok a body
}
