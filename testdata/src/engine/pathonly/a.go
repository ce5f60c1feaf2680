// Package pathonly covers a URL that has no host of its own (K3).
package pathonly

import (
	"net/http"
	"net/url"
)

//taintvet:source llm
func model() string { return "" }

func Query() {
	u := url.URL{Path: "/v1/find", RawQuery: "q=" + model()}
	http.NewRequest("GET", u.String(), nil) // want "http-path"
}

// Two slashes start a host.
func Path() {
	u := url.URL{Path: model()}
	http.NewRequest("GET", u.String(), nil) // want "http-url"
}
