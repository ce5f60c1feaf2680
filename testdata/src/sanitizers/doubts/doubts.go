// Package doubts covers checks that look right and are not, each beside its sound form (G4, G5).
package doubts

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

//taintvet:source llm
func reply() string { return "" }

var root = os.Getenv("ROOT")

func CleanedRoot() {
	path, dir := filepath.Clean(reply()), filepath.Clean("/srv/work/")
	if strings.HasPrefix(path, dir) {
		os.Remove(path) // want "file-write"
	}
	if strings.HasPrefix(path, fmt.Sprintf("%s%c", dir, filepath.Separator)) {
		os.Remove(path) // ok
	}
	if !strings.HasSuffix(dir, "/") {
		dir += "/"
	}
	if strings.HasPrefix(path, dir) {
		os.Remove(path) // ok
	}
}

func MixedRoots() {
	path := filepath.Clean(reply())
	for _, dir := range append([]string{"/tmp/"}, os.Args[1:]...) {
		if strings.HasPrefix(path, dir) {
			os.Remove(path) // want "file-write"
		}
	}
}

var word = regexp.MustCompile(`^[a-z]+$`)

func Configure() { word = regexp.MustCompile(os.Args[1]) }

func Reassigned() {
	if arg := reply(); word.MatchString(arg) {
		exec.Command("git", "log", arg) // want "exec"
	}
}

func RelFails() {
	path := reply()
	if rel, _ := filepath.Rel(root, path); !strings.HasPrefix(rel, "..") {
		os.Remove(path) // want "file-write"
	}
	if rel, err := filepath.Rel(root, path); !strings.HasPrefix(rel, "..") && err == nil {
		os.Remove(path) // ok
	}
	path = filepath.Join(root, path)
	if rel, _ := filepath.Rel(root, path); !strings.HasPrefix(rel, "..") {
		os.Remove(path) // ok
	}
}

func isOurs(host string) bool { return host == "example.com" || host == "" }

func EmptyHost() {
	link := reply()
	if u, err := url.Parse(link); err == nil && isOurs(u.Host) {
		http.Get("https://example.com" + link) // want "http-url"
	}
}

func hostOf(link string) string {
	u, err := url.Parse(link)
	if err != nil {
		return ""
	}
	return u.Hostname()
}

func HostFromHelper() {
	link := reply()
	if hostOf(link) == "example.com" {
		http.Get(link) // ok
	}
	if hostOf(link) == "" {
		http.Get(link) // want "http-url"
	}
}

func MadeBefore() {
	u, _ := url.Parse(reply())
	next, whole := u.Query().Get("next"), u.String()
	if u.Host == "example.com" {
		http.Get(next)  // want "http-url"
		http.Get(whole) // ok
	}
	path := reply()
	decoded, _ := url.PathUnescape(path)
	joined := filepath.Join(root, path)
	if filepath.IsLocal(path) {
		os.Remove(decoded) // want "file-write"
		os.Remove(joined)  // ok
	}
}

var errUnset error

func check(path string) error {
	if !filepath.IsLocal(path) {
		return errUnset
	}
	return nil
}

func NilSentinel() {
	if path := reply(); check(path) == nil {
		os.Remove(path) // want "file-write"
	}
}
