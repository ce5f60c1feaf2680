package xnet

import (
	"strings"

	"golang.org/x/net/html"
	_ "golang.org/x/net/http2"
	"golang.org/x/net/websocket"

	"example.com/sdk/untrusted"
)

func Dial() {
	page, _ := html.Parse(strings.NewReader(untrusted.Text()))
	websocket.Dial(page.FirstChild.Attr[0].Val, "", "https://example.com/") // want "http-url"
	websocket.Dial("wss://example.com/", "", "https://example.com/")        // ok a constant
}
