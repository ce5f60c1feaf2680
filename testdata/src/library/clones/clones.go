// Package clones covers the copies that net/url makes (K3, P4).
package clones

import (
	"net/http"
	"net/url"
	"os"
)

//taintvet:source llm
func model() string { return "" }

var base, _ = url.Parse("https://api.test/v1")

func FixedHost() {
	u := base.Clone()
	u.Path = model()
	http.Get(u.String())         // want "http-path"
	http.Get(u.Clone().String()) // want "http-path"
	http.Get(base.String())      // ok
}

func Fields() {
	u := &url.URL{Scheme: "https", Host: model(), Path: "/v1"}
	c := u.Clone()
	http.Get(c.String()) // want "http-url"
	os.Remove(c.Path)    // ok
	c.Host = "api.test"
	os.Remove(c.Host)    // ok
	http.Get(u.String()) // want "http-url"
}

func ChangedLater() {
	u := &url.URL{Scheme: "https", Host: "api.test"}
	c := u.Clone()
	u.Host = model()
	http.Get(c.String()) // ok
}

func Checked() {
	u, _ := url.Parse(model())
	http.Get(u.Clone().String()) // want "http-url"
	if u.Hostname() == "api.test" {
		http.Get(u.Clone().String()) // ok
	}
	if c := u.Clone(); c.Hostname() == "api.test" {
		http.Get(c.String()) // ok
	}
}

func Values() {
	defaults := url.Values{"format": {"json"}}
	q := defaults.Clone()
	q.Set("q", model())
	q["format"][0] = model()
	os.Remove(q.Get("q"))                               // want "file-write"
	os.Remove(q.Clone().Get("q"))                       // want "file-write"
	os.Remove(defaults.Get("format"))                   // ok
	http.Get("https://api.test/?" + q.Clone().Encode()) // ok
}

func Keys() {
	q := url.Values{"q": {model()}}.Clone()
	os.Remove(q["q"][0]) // want "file-write"
	for key := range (url.Values{model(): nil}).Clone() {
		os.Remove(key) // want "file-write"
	}
}
