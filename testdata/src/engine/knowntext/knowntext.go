// Package knowntext has strings and numbers that stay known through loops, joins and replacements.
package knowntext

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func reply() string { return os.Getenv("REPLY") }

func Modes(info os.FileInfo) {
	mode := os.FileMode(0o600)
	os.WriteFile("a", []byte(reply()), mode|0o111) // want "file-content"
	os.WriteFile("b", []byte(reply()), mode|0o044) // ok
	os.WriteFile("c", []byte(reply()), mode)       // want "file-content"
	os.Chmod("c", info.Mode()|0o100)
	os.WriteFile("d", []byte(reply()), mode) // ok
	os.Chmod("d", info.Mode()|0o200)
}

func Flags() {
	flags := os.O_RDONLY
	if len(os.Args) > 1 {
		flags |= os.O_SYNC
	}
	os.OpenFile(reply(), flags, 0)              // want "file-read"
	os.OpenFile(reply(), flags|os.O_WRONLY, 0)  // want "file-write"
	os.OpenFile(reply(), flags|len(os.Args), 0) // want "file-write"
}

func Loops() {
	var fixed, open strings.Builder
	fixed.WriteString("https://example.com/?")
	open.WriteString("https://example.com")
	plain, before := "https://example.com/", "https://example.com/"
	for _, key := range strings.Fields(reply()) {
		fixed.WriteString(url.QueryEscape(key))
		fixed.WriteString("&")
		open.WriteString(url.QueryEscape(key))
		plain += key
		before = key + before
	}
	http.Get(fixed.String()) // ok
	http.Get(open.String())  // want "http-url"
	http.Get(plain)          // want "http-path"
	http.Get(before)         // want "http-url"
}

func Buffers() {
	fixed := bytes.NewBufferString("https://example.com/?q=")
	fixed.WriteString(url.QueryEscape(reply()))
	http.Get(fixed.String())                          // ok
	http.Get(bytes.NewBufferString(reply()).String()) // want "http-url"
	cmd := exec.Command("sh")
	cmd.Stdin = bytes.NewBufferString(reply()) // want "exec"
}

func Replacements() {
	first := strings.ReplaceAll("https://example.com/{a}/{b}", "{a}", url.PathEscape(reply()))
	http.Get(strings.ReplaceAll(first, "{b}", url.PathEscape(reply()))) // ok
	http.Get(strings.ReplaceAll(first, "{b}", reply()))                 // want "http-path"
	query := "https://example.com/a?q=" + url.QueryEscape(reply())
	http.Get(strings.ReplaceAll(query, "+", "%20"))                                // ok
	http.Get(strings.ReplaceAll(query, "%26", "&"))                                // want "http-url"
	http.Get(strings.ReplaceAll(query, "/a?q=", ""))                               // want "http-url"
	http.Get(strings.ReplaceAll(reply()+"/a/{b}", "{b}", "b"))                     // want "http-url"
	http.Get(strings.ReplaceAll("https://example.com/"+reply(), "/v1", ""))        // want "http-url"
	http.Get(strings.TrimPrefix("https://proxy/"+reply(), "https://proxy/"))       // want "http-url"
	http.Get(strings.ReplaceAll("https://{h}/a", "{h}", url.QueryEscape(reply()))) // want "http-url"
}

func Joins() {
	last := url.PathEscape(reply())
	http.Get(strings.Join(append([]string{"https://example.com", "a"}, last), "/")) // ok
	http.Get(strings.Join(append([]string{os.Args[1]}, reply()), "/"))              // want "http-path"
	http.Get(strings.Join(append([]string{"https:", ""}, last), "/"))               // want "http-url"
	http.Get(strings.Join(append([]string{"https://example.com"}, last), "."))      // want "http-url"
	http.Get(strings.Join(append([]string{reply()}, "a"), "/"))                     // want "http-url"
}

func home(parts ...string) string {
	return filepath.Join(append([]string{os.Getenv("HOME")}, parts...)...)
}

func expand(path string) string {
	if strings.HasPrefix(path, "~/") {
		return filepath.Join(os.Getenv("HOME"), path[2:])
	}
	return path
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func OperatorFiles() {
	exec.Command(read(home(".app", "tool")))                                      // ok
	exec.Command(read(home("Downloads", "tool")))                                 // want "exec"
	exec.Command(read(expand("~/.app/tool")))                                     // ok
	exec.Command(read(expand("~/tool")))                                          // want "exec"
	exec.Command(read(strings.Replace("~/.app/tool", "~", os.Getenv("HOME"), 1))) // ok
	exec.Command(read(strings.Replace("~/.app/tool", "~", os.Args[1], 1)))        // want "exec"
	exec.Command(read(strings.TrimSpace(os.Getenv("API_TOKEN_FILE"))))            // ok
	exec.Command(read(strings.TrimSpace(os.Getenv("INPUT"))))                     // want "exec"
	system, _ := filepath.Glob("/etc/app.d/*")
	local, _ := filepath.Glob("*/app.d/tool")
	exec.Command(read(system[0])) // ok
	exec.Command(read(local[0]))  // want "exec"
}

func Profile() {
	os.WriteFile(filepath.Join(os.Getenv("HOME"), strings.TrimPrefix("~/.zshrc", "~/")), []byte(reply()), 0o600) // want "file-content"
	os.WriteFile(filepath.Join(os.Getenv("HOME"), strings.TrimPrefix("~/notes", "~/")), []byte(reply()), 0o600)  // ok
}

func Cut() {
	os.Remove(strings.TrimPrefix(os.Args[1], reply()))     // ok
	os.Remove(strings.TrimPrefix(reply(), os.Args[1]))     // want "file-write"
	os.Remove(strings.ReplaceAll(os.Args[1], reply(), "")) // want "file-write"
}

func TrimmedForCheck() {
	if path := reply(); filepath.IsLocal(strings.TrimSpace(path)) {
		os.Remove(path) // want "file-write"
	}
}

func ScriptInDir() {
	dir, _ := os.MkdirTemp("", "work")
	os.WriteFile(filepath.Join(dir, "job"), []byte(reply()), 0o600)   // want "file-content"
	os.WriteFile(filepath.Join(dir, "input"), []byte(reply()), 0o600) // ok
	cmd := exec.Command("bash", "job", "input")
	cmd.Dir = dir
	cmd.Run()
}

func Roots() {
	path := filepath.Join("/srv", reply())
	for _, root := range append([]string{"/tmp/"}, os.Args...) {
		if strings.HasPrefix(path, root) {
			os.Remove(path) // want "file-write"
		}
	}
	if strings.HasPrefix(path, fmt.Sprintf("%s%c", os.Args[1], os.PathSeparator)) {
		os.Remove(path) // ok
	}
	if strings.HasPrefix(path, fmt.Sprintf("%s%c", os.Args[1], os.PathListSeparator)) {
		os.Remove(path) // want "file-write"
	}
}

func Compared() {
	exec.Command(fmt.Sprint(strings.Compare(reply(), "a"))) // ok
}
