// Package pasthost covers the parts of a URL whose host was checked (G4).
package pasthost

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func Parts() {
	u, err := url.Parse(model())
	if err != nil || u.Hostname() != "forge.example" {
		return
	}
	owner, _, _ := strings.Cut(u.Path[1:], "/")
	http.Get("https://" + owner + ".example/") // want "http-url"
	http.Get(u.Fragment)                       // want "http-url"
	http.Get(u.Query().Get("next"))            // want "http-url"

	http.Get(u.String())                                          // ok
	http.Get(u.JoinPath("raw").String())                          // ok
	http.Get(fmt.Sprintf("%s://%s%s", "https", u.Host, u.Path))   // ok
	http.Get("https://" + u.Host + u.RequestURI())                // ok
	http.Get("https://forge.example" + u.Path + "?" + u.RawQuery) // ok
}

func redirect(link string) {
	u, _ := url.Parse(link)
	http.Get(u.Query().Get("to")) // want "http-url"
	http.Get(u.String())          // ok
}

func Prefixed() {
	if link := model(); strings.HasPrefix(link, "https://forge.example/") {
		redirect(link)
	}
}

func PartChecked() {
	outer, _ := url.Parse(model())
	next := outer.Query().Get("next")
	if inner, err := url.Parse(next); err == nil && inner.Host == "forge.example" {
		http.Get(next) // ok
	}
	if strings.HasPrefix(outer.Fragment, "https://forge.example/") {
		http.Get(outer.Fragment) // ok
	}
}

func WholeKnown() {
	if link := model(); link == "https://forge.example/#https://docs.example" {
		u, _ := url.Parse(link)
		http.Get(u.Fragment) // ok
	}
}
