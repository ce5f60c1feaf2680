// Package unescaped covers a path that is decoded after its check, which can put back what the check ruled out.
package unescaped

import (
	"encoding/base64"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:confirm
func ask(string) bool { return len(os.Args) > 1 }

func read(name string) {
	plain, _ := url.PathUnescape(name)
	os.ReadFile(filepath.Join("docs", plain)) // want "file-read"
}

func InAHelper() {
	if name := model(); filepath.IsLocal(name) {
		read(name)
	}
}

func Expanded() {
	if name := model(); filepath.IsLocal(name) {
		os.Remove(os.ExpandEnv(name)) // want "file-write"
		os.Remove(name)
	}
}

func LastElement() {
	plain, _ := url.QueryUnescape(filepath.Base(model()))
	os.Remove("docs/" + plain) // want "file-write"
	os.Remove("docs/" + filepath.Base(plain))
}

func Rooted() {
	plain, _ := url.PathUnescape(filepath.Clean("/" + model()))
	os.Remove(filepath.Join("docs", plain)) // want "file-write"
}

func Encoded() {
	if id := model(); filepath.IsLocal(id) {
		name, _ := base64.RawURLEncoding.DecodeString(id)
		os.Remove(string(name)) // want "file-write"
	}
}

var (
	word    = regexp.MustCompile(`^[a-z0-9]+$`)
	other   = regexp.MustCompile(`[^a-z0-9]`)
	element = regexp.MustCompile(`^[a-z0-9%]+$`)
)

func ByAlphabet() {
	name := model()
	if word.MatchString(name) {
		os.Remove(os.ExpandEnv("$HOME/notes/" + name))
	}
	os.Remove(os.ExpandEnv("$HOME/notes/" + other.ReplaceAllString(name, "")))
	if element.MatchString(name) {
		plain, _ := url.PathUnescape(name)
		os.Remove("notes/" + plain) // want "file-write"
	}
}

func DecodedFirst() {
	if plain, _ := url.PathUnescape(model()); filepath.IsLocal(plain) {
		os.Remove(plain)
	}
}

func Known() {
	name := model()
	if slices.Contains([]string{"$HOME/a", "$HOME/b"}, name) {
		os.Remove(os.ExpandEnv(name))
	}
	if ask(name) {
		os.Remove(os.ExpandEnv(name))
	}
}

func MadeAbsolute(root string) {
	if name := model(); filepath.IsLocal(name) {
		os.Remove("/" + name) // want "file-write"
		os.Remove(filepath.Join(root, "/"+name))
	}
}

func CutBefore() {
	name := model()
	second := strings.Split(name, ":")[1]
	if filepath.IsLocal(name) {
		os.Remove(second) // want "file-write"
	}
}

func Unrooted() {
	os.Remove(filepath.Join("docs", strings.TrimPrefix(filepath.Clean("/"+model()), "/")))
	os.Remove(strings.TrimPrefix(filepath.Join("/", model()), "/"))
	os.Remove(filepath.Join("docs", strings.TrimPrefix(filepath.Clean(model()), "/")))      // want "file-write"
	os.Remove(filepath.Join("docs", strings.TrimPrefix("/"+model(), "/")))                  // want "file-write"
	os.Remove(filepath.Join("docs", strings.TrimPrefix(filepath.Clean("/"+model()), "/a"))) // want "file-write"
	os.Remove("/" + strings.TrimPrefix(filepath.Clean("/"+model()), "/"))                   // want "file-write"
}
