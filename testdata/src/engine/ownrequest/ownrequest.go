// Package ownrequest covers what is read back from a request, or from the response to one.
package ownrequest

import (
	"io"
	"net/http"
	"os"
	"strings"
)

//taintvet:source llm
func source() string { return "" }

func get() *http.Request {
	req, _ := http.NewRequest("GET", "https://example.com/", nil)
	return req
}

func Cookie() {
	req := get()
	req.AddCookie(&http.Cookie{Name: "id", Value: source()}) // want "http-header"
	c, _ := req.Cookie("id")
	os.Remove(c.Value)                  // want "file-write"
	os.Remove(req.Cookies()[0].Value)   // want "file-write"
	os.Remove(req.Header.Get("Cookie")) // want "file-write"
	os.Remove(req.URL.Path)
}

func Password() {
	req := get()
	req.SetBasicAuth("agent", source()) // want "http-header"
	_, password, _ := req.BasicAuth()
	os.Remove(password) // want "file-write"
	os.Remove(req.URL.Path)
}

func Body() {
	req, _ := http.NewRequest("POST", "https://example.com/", strings.NewReader(source()))
	body, _ := req.GetBody()
	data, _ := io.ReadAll(body)
	os.Remove(string(data)) // want "file-write"
	os.Remove(req.URL.Path)
}

func Redirected() {
	resp, _ := http.DefaultClient.Do(get())
	os.Remove(resp.Request.URL.Path)    // want "file-write"
	http.Get(resp.Request.URL.String()) // want "http-url"
	next, _ := resp.Location()
	http.Get(next.String()) // want "http-url"
	os.Remove(resp.Request.Method)
	os.Remove(resp.Request.Header.Get("Accept"))
}

func fetch() *http.Response {
	resp, _ := http.Get("https://example.com/latest")
	return resp
}

func Returned() { os.Remove(fetch().Request.URL.Path) } // want "file-write"

func Direct(transport *http.Transport) {
	resp, _ := transport.RoundTrip(get())
	os.Remove(resp.Request.URL.Path)
}
