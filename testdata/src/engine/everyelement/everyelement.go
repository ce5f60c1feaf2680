// Package everyelement covers a loop that replaces each element of a slice (P5).
package everyelement

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func Escaped() {
	parts := strings.Split(model(), "/")
	for range parts {
		http.Get("https://example.com/" + parts[0]) // want "http-path"
	}
	for i := range parts {
		parts[i] = url.PathEscape(parts[i])
	}
	http.Get("https://example.com/" + strings.Join(parts, "/")) // ok
	os.Remove(parts[0])                                         // want "file-write"
}

func escape(parts []string) {
	for i := 0; i < len(parts); i++ {
		parts[i] = url.QueryEscape(parts[i])
	}
}

func InHelper() {
	parts := strings.Fields(model())
	escape(parts)
	http.Get("https://example.com/?q=" + strings.Join(parts, "+")) // ok
}

func Checked() {
	names := strings.Fields(model())
	for i, name := range names {
		name = strings.ToLower(name)
		if !filepath.IsLocal(name) {
			os.Remove(names[0]) // want "file-write"
			return
		}
		names[i] = name
	}
	os.Remove(names[0]) // ok
}

func Skips() {
	names := strings.Fields(model())
	for i, name := range names {
		if len(name) > 3 {
			continue
		}
		names[i] = "short"
	}
	os.Remove(names[0]) // want "file-write"
}

func Breaks() {
	names := strings.Fields(model())
	for i := range names {
		if i > 3 {
			break
		}
		names[i] = "early"
	}
	os.Remove(names[0]) // want "file-write"
}

func OnlyAPart() {
	names := strings.Fields(model())
	rest := names[1:]
	for i := range rest {
		rest[i] = "later"
	}
	for i := 1; i < len(names); i++ {
		names[i] = "later"
	}
	for i := range rest {
		names[i] = "earlier"
	}
	os.Remove(names[0]) // want "file-write"
}

func Swaps() {
	names := strings.Fields(model())
	for i := range names {
		names[0] = names[i]
		names[i] = "own"
	}
	os.Remove(names[0]) // want "file-write"
}
