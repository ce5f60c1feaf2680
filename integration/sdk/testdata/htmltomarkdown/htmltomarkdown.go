package htmltomarkdown

import (
	"os"

	md "github.com/JohannesKaufmann/html-to-markdown"

	"example.com/sdk/untrusted"
)

func Convert(c *md.Converter) {
	fed, _ := c.ConvertURL(untrusted.Text()) // want "http-url"
	own, _ := c.ConvertString("cache")
	os.Remove(fed) // want "file-write"
	os.Remove(own) // ok a constant
}
