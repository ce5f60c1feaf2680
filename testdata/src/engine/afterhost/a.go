// Package afterhost covers what follows a base URL, and URLs made from templates (K3).
package afterhost

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

var base = os.Getenv("BASE")

func Tested() {
	path := model()
	if !strings.HasPrefix(path, "/") {
		return
	}
	http.Get(base + path)       // want "http-path"
	http.Get(path)              // want "http-url"
	http.Get("https:/" + path)  // want "http-url"
	http.Get(base + path[1:])   // want "http-url"
	http.Get(base + trim(path)) // want "http-url"
}

func trim(path string) string { return strings.TrimPrefix(path, "/") }

func Padded() {
	path := model()
	if !strings.HasPrefix(path, "/") {
		path = "/" + path
	}
	http.Get(base + path) // want "http-path"
}

func Subdomain() {
	name := "." + model()
	http.Get(base + name) // want "http-url"
}

func get(format string, args ...any) {
	http.Get(fmt.Sprintf(format, args...)) // want "http-path"
}

func open(format string, args ...any) {
	http.Get(fmt.Sprintf(format, args...)) // want "http-url"
}

func Formats() {
	get("https://api.test/items/%s", model())
	open("https://%s/items", model())
}

func Templates() {
	http.Get(base + strings.ReplaceAll("/items/{id}", "{id}", url.PathEscape(model()))) // ok
	path := strings.ReplaceAll("/users/{user}/items/{id}", "{user}", "me")
	http.Get(base + strings.ReplaceAll(path, "{id}", model()))               // want "http-path"
	http.Get(strings.ReplaceAll("https://{host}/items/", "{host}", model())) // want "http-url"
	http.Get(strings.ReplaceAll(model(), "{id}", "1"))                       // want "http-url"
	http.Get(strings.ReplaceAll("https://h.test/a", model(), "."))           // want "http-url"
}

// Only a host is judged by a template's start.
func Others() {
	os.WriteFile(strings.ReplaceAll(filepath.Base(model()), " ", "_"), nil, 0o600) // ok
	exec.Command("sh", "-c", strings.ReplaceAll("/bin/{}", "{}", model())).Run()   // want "exec"
}
