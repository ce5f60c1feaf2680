package echo

import (
	"os"

	"github.com/labstack/echo/v5"

	"example.com/sdk/untrusted"
)

func Serve5(c *echo.Context) {
	c.File(c.ParamOr("name", "index.html")) // want "file-read"
	c.File(c.PathValues()[0].Value)         // want "file-read"
	c.File(c.Path())                        // ok the route's pattern

	name, _ := echo.QueryParam[string](c, "name")
	c.File(name) // want "file-read"

	var in struct{ Path string }
	echo.BindBody(c, &in)
	os.Remove(in.Path) // want "file-write"
}

func Remember(c *echo.Context) {
	c.Set("page", untrusted.Text())
	c.Set("root", "static")
}

func Recall(c *echo.Context) {
	page, _ := echo.ContextGet[string](c, "page")
	c.File(page) // want "file-read"
	root, _ := echo.ContextGetOr(c, "root", ".")
	c.File(root) // ok a constant
}
