package goquery

import (
	"os"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"example.com/sdk/untrusted"
)

func Scrape() {
	page, _ := goquery.NewDocument(untrusted.Text()) // want "http-url"
	os.Remove(page.Find("h1").Text())                // want "file-write"
	own, _ := goquery.NewDocumentFromReader(strings.NewReader("<h1>cache</h1>"))
	os.Remove(own.Find("h1").Text()) // ok a constant page
}
