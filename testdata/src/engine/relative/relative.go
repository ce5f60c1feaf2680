// Package relative covers URLs that are resolved against a base (K3).
package relative

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
)

//taintvet:source llm
func ask() string { return "" }

func Run() {
	base, _ := url.Parse(os.Getenv("API"))
	u, _ := base.Parse(fmt.Sprintf("items/%v/notes", ask()))
	http.Get(u.String()) // want "http-path"
	v, _ := base.Parse("items/" + url.PathEscape(ask()))
	http.Get(v.String()) // ok
	w, _ := base.Parse(ask())
	http.Get(w.String())                                            // want "http-url"
	http.Get(base.ResolveReference(&url.URL{Path: ask()}).String()) // want "http-path"
}

// A query is set on a relative URL, which is then resolved.
func Query() {
	base, _ := url.Parse(os.Getenv("API"))
	ref, _ := url.Parse("items/")
	ref.RawQuery = url.Values{"q": {ask()}}.Encode()
	u, _ := base.Parse(ref.String())
	http.Get(u.String()) // ok
}
