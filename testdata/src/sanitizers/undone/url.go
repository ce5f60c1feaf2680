package undone

import (
	"net/http"
	"net/url"
	"strings"
)

func SecondHost() {
	link := reply()
	if u, err := url.Parse(link); err != nil || u.Host != "example.com" {
		return
	}
	page, next, _ := strings.Cut(link, "?next=")
	http.Get("https://" + strings.Split(link, "/")[2])            // ok
	http.Get("https://" + strings.Split(link, "/")[3])            // want "http-url"
	http.Get(page)                                                // ok
	http.Get(next)                                                // want "http-url"
	http.Get(strings.Split(link, "#")[0])                         // ok
	http.Get(strings.Split(link, ",")[1])                         // want "http-url"
	http.Get(strings.TrimPrefix(link, "https://example.com/to/")) // want "http-url"
	http.Get("https://" + strings.TrimPrefix(link, "http://"))    // ok
	http.Get("https://" + strings.SplitN(link, "://", 2)[1])      // ok
}

func firstLabel(u *url.URL) { u.Host = strings.Split(u.Host, ".")[0] }

func EditedHost() {
	link := reply()
	u, _ := url.Parse(link)
	u.Host = strings.Split(u.Host, ".")[0]
	if u.Hostname() == "api" {
		http.Get(link)       // want "http-url"
		http.Get(u.String()) // ok
	}
}

func EditedByHelper() {
	link := reply()
	u, _ := url.Parse(link)
	if firstLabel(u); u.Host == "api" {
		http.Get(link) // want "http-url"
	}
}

func HostInLowerCase() {
	link := reply()
	u, _ := url.Parse(link)
	u.Host, u.Fragment = strings.ToLower(u.Host), ""
	if u.Hostname() == "example.com" {
		http.Get(link) // ok
	}
}

func EditedLater() {
	link := reply()
	if u, _ := url.Parse(link); u.Hostname() == "example.com" {
		firstLabel(u)
		http.Get(link) // ok
	}
}
