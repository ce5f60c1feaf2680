package fiber

import (
	"github.com/gofiber/fiber/v2"
	_ "github.com/gofiber/fiber/v2/middleware/proxy"
)

func Serve(c *fiber.Ctx) {
	c.SendFile(c.Params("name"))  // want "file-read"
	c.SendString(c.Query("name")) // ok a response
}
