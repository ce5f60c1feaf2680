package colly

import (
	"os"
	"strconv"

	"github.com/gocolly/colly/v2"
	_ "github.com/gocolly/colly/v2/queue"
)

func Crawl(c *colly.Collector) {
	c.OnHTML("a", func(e *colly.HTMLElement) {
		e.Request.Visit(e.Attr("href"))                // want "http-url"
		os.Remove(strconv.Itoa(e.Response.StatusCode)) // ok metadata
	})
	c.Visit("https://example.com/") // ok a constant
}
