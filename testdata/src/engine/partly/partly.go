// Package partly covers checks and prompts that see only a part of a value, or see it by way of another (G2, G3, C2).
package partly

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:confirm
func ask(string) bool { return false }

func arguments() (args map[string]any) {
	json.Unmarshal([]byte(model()), &args)
	return args
}

func ListOrLine() {
	args := arguments()
	line, _ := args["command"].(string)
	if !ask(line) {
		return
	}
	exec.Command(args["command"].(string)).Run() // ok
	if words, ok := args["command"].([]any); ok {
		exec.Command(words[0].(string)).Run() // want "exec"
	}
}

func OptionalName() {
	var v any
	json.Unmarshal([]byte(model()), &v)
	if name, _ := v.(string); name != "" && !filepath.IsLocal(name) {
		return
	}
	os.Remove(v.(string)) // ok
	if names, ok := v.([]any); ok {
		os.Remove(names[0].(string)) // want "file-write"
	}
}

func isLocal(v any) bool {
	name, _ := v.(string)
	return name == "" || filepath.IsLocal(name)
}

func remove(args map[string]any) {
	switch names := args["path"].(type) {
	case string:
		os.Remove(names) // ok
	case []any:
		os.Remove(names[0].(string)) // want "file-write"
	}
}

func InHelpers() {
	if args := arguments(); isLocal(args["path"]) {
		remove(args)
	}
}

func ShowsTheCleanedPath() {
	name := model()
	if path, err := filepath.Abs(name); err == nil && ask("Delete "+path+"?") {
		os.Remove(name)                            // ok
		exec.Command("sh", "-c", "rm "+path).Run() // ok
		exec.Command("sh", "-c", "rm "+name).Run() // want "exec"
	}
}

var allowed = []string{"ls", "example.com"}

func isAllowed(name string) bool {
	return slices.ContainsFunc(allowed, func(one string) bool { return one == name })
}

func isAllowedOnceChanged(name string) bool {
	other := name
	matches := func(one string) bool { return one == other }
	other = "ls"
	return slices.ContainsFunc(allowed, matches)
}

func Captured() {
	if name := model(); isAllowed(name) {
		exec.Command(name).Run() // ok
	}
	if name := model(); isAllowedOnceChanged(name) {
		exec.Command(name).Run() // want "exec"
	}
	link := model()
	if u, err := url.Parse(link); err == nil && slices.ContainsFunc(allowed, func(host string) bool { return u.Hostname() == host }) {
		http.Get(link) // ok
	}
}

func problem(name string) string {
	if !filepath.IsLocal(name) {
		return fmt.Sprintf("%s is outside the workspace", name)
	}
	return ""
}

func problems(name string, list []string) string {
	if !filepath.IsLocal(name) {
		return strings.Join(list, "; ")
	}
	return ""
}

func Reasons(list []string) {
	if name := model(); problem(name) == "" {
		os.Remove(name) // ok
	}
	if name := model(); problems(name, list) == "" {
		os.Remove(name) // want "file-write"
	}
}

func isWithin(root, path string) bool { return strings.HasPrefix(filepath.Clean(path), root+"/") }

func JoinedAgain(root, other string) {
	name := model()
	if !isWithin(root, filepath.Join(root, name)) {
		return
	}
	os.Remove(filepath.Join(root, name))  // ok
	os.Remove(filepath.Join(other, name)) // want "file-write"
	os.Remove(name)                       // want "file-write"
	name = model()
	os.Remove(filepath.Join(root, name)) // want "file-write"
}

func EqualToChecked() {
	key, echo := model(), model()
	if filepath.IsLocal(key) && echo == key {
		os.Remove(echo)          // ok
		exec.Command(echo).Run() // want "exec"
	}
	if other := model(); echo == other {
		os.Remove(echo) // want "file-write"
	}
}

type change struct{ Path string }

func parse(text string) (string, []change, error) {
	var changes []change
	if err := json.Unmarshal([]byte(text), &changes); err != nil {
		return text, nil, nil
	}
	for _, c := range changes {
		if !filepath.IsLocal(c.Path) {
			return text, nil, os.ErrInvalid
		}
	}
	return text, changes, nil
}

func parseOrTrust(text string, trusted bool) ([]change, error) {
	var changes []change
	if json.Unmarshal([]byte(text), &changes); trusted {
		return changes, nil
	}
	for _, c := range changes {
		if !filepath.IsLocal(c.Path) {
			return nil, os.ErrInvalid
		}
	}
	return changes, nil
}

func Parsed(trusted bool) {
	if _, changes, err := parse(model()); err == nil {
		for _, c := range changes {
			os.Remove(c.Path) // ok
		}
	}
	if changes, err := parseOrTrust(model(), trusted); err == nil {
		for _, c := range changes {
			os.Remove(c.Path) // want "file-write"
		}
	}
}

var option string

func SetOption(dir string) { option = dir }

func RootFromAnOption() {
	root, _ := filepath.Abs(option)
	if path := filepath.Clean(model()); strings.HasPrefix(path, root+"/") {
		os.Remove(path) // ok
	}
	if path := filepath.Clean(model()); strings.HasPrefix(path, root) {
		os.Remove(path) // want "file-write"
	}
	var dir string
	if len(os.Args) > 1 {
		dir = os.Args[1]
	}
	if path := filepath.Clean(model()); strings.HasPrefix(path, filepath.Clean(dir)+"/") {
		os.Remove(path) // ok
	}
	if path := filepath.Clean(model()); strings.HasPrefix(path, dir+"/") {
		os.Remove(path) // want "file-write"
	}
}

func LineBesidePath(key string) {
	input := arguments()[key].(string)
	exec.Command("sh", "-c", input).Run() // want "exec"
	if filepath.IsLocal(input) {
		os.WriteFile(input, []byte(model()), 0o600) // ok
	}
}
