package gin

import (
	"os"

	"github.com/gin-gonic/gin"
)

func Serve(c *gin.Context) {
	var in struct{ Path string }
	c.ShouldBindJSON(&in)
	os.Remove(in.Path)             // want "file-write"
	c.File(c.Param("name"))        // want "file-read"
	c.String(200, c.Query("name")) // ok a response
}

func Middleware(c *gin.Context) { c.Set("user", c.GetHeader("X-User")) }

func Handler(c *gin.Context) {
	os.Remove(c.GetString("user"))  // want "file-write"
	os.Remove(c.GetString("cache")) // ok another key
}
