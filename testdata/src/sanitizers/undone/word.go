package undone

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

var (
	list    = regexp.MustCompile(`^[a-z][a-z,-]*$`)
	pair    = regexp.MustCompile(`^[a-z][a-z-]*/[a-z][a-z-]*$`)
	version = regexp.MustCompile(`^v[0-9][0-9a-z.-]*$`)
	archive = regexp.MustCompile(`^[a-z.]+\.zip$`)
	plain   = regexp.MustCompile(`^[a-z]+\.zip$`)
	escaped = regexp.MustCompile(`^[a-z][a-z0-9%]*$`)
	token   = regexp.MustCompile(`^[A-Za-z0-9]+$`)
)

func second(list string) string {
	_, rest, _ := strings.Cut(list, ",")
	return rest
}

func Options() {
	word := reply()
	if list.MatchString(word) {
		exec.Command("ls", strings.Split(word, ",")...)   // want "exec"
		exec.Command("ls", second(word))                  // want "exec"
		exec.Command("ls", word[1:])                      // want "exec"
		exec.Command("ls", strings.Split(word, ",")[0])   // ok
		exec.Command("ls", strings.TrimSuffix(word, ",")) // ok
		exec.Command("ls", strings.TrimSpace(word))       // ok
		os.RemoveAll(strings.Split(word, ",")[1])         // ok each piece has the alphabet
	}
	if pair.MatchString(word) {
		exec.Command("ls", strings.Split(word, "/")...) // ok
	}
	if version.MatchString(word) {
		exec.Command("ls", strings.TrimPrefix(word, "v"), word[1:]) // ok
	}
}

func Dots() {
	word := reply()
	if archive.MatchString(word) {
		os.RemoveAll(strings.TrimSuffix(word, ".zip")) // want "file-write"
	}
	if plain.MatchString(word) {
		os.RemoveAll(strings.TrimSuffix(word, ".zip")) // ok
	}
}

func Decoded() {
	word := reply()
	if escaped.MatchString(word) {
		text, _ := url.PathUnescape(word)
		exec.Command("sh", "-c", "ls "+text) // want "exec"
	}
	if token.MatchString(word) {
		text, _ := url.PathUnescape(word)
		exec.Command("sh", "-c", "ls "+text) // ok there is no escape
		data, _ := base64.RawURLEncoding.DecodeString(word)
		os.Remove(string(data)) // want "file-write"
	}
}

var tag = regexp.MustCompile(`^[a-z0-9][a-z0-9,.-]*$`)

func Continued() {
	word := reply()
	if !tag.MatchString(word) {
		return
	}
	bare := strings.TrimPrefix(word, "v")
	exec.Command("git", "checkout", bare)                                        // want "exec"
	exec.Command("git", "checkout", bare+"-rc")                                  // want "exec"
	exec.Command("git", "checkout", "v"+bare)                                    // ok
	exec.Command("git", "log", "--grep="+second(word))                           // ok
	exec.Command("docker", "pull", fmt.Sprintf("app:%s", word[1:]))              // ok
	exec.Command("sh", "-c", "git checkout release-"+bare)                       // ok
	exec.Command("sh", "-c", "git checkout "+bare)                               // want "exec"
	exec.Command("sh", "-c", "git checkout '"+bare+"'")                          // want "exec"
	exec.Command("sh", "-c", "ls v"+strings.Join(strings.Split(word, ","), " ")) // want "exec"
	exec.Command("ls", strings.Split("v"+word[1:], ",")...)                      // want "exec"
}
