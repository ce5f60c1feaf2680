package echo

import (
	"github.com/labstack/echo/v4"
)

func Serve(c echo.Context) {
	c.File(c.QueryParam("name"))   // want "file-read"
	c.String(200, c.Param("name")) // ok a response
}
