// Package checks covers sanitizers in the less common places.
package checks

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

//taintvet:source llm
func reply() string { return "" }

var word = regexp.MustCompile(`^[a-z]+$`)

type args struct {
	Path, Name string
	List       []string
}

func decoded() *args { return &args{Path: reply(), Name: reply(), List: strings.Fields(reply())} }

func (a *args) validate() error {
	if !filepath.IsLocal(a.Path) {
		return fmt.Errorf("bad path %q", a.Path)
	}
	return nil
}

func (a *args) remove() {
	os.Remove(a.Path) // ok checked by its only caller
	os.Remove(a.Name) // want "file-write"
}

func MethodGuard() {
	a := decoded()
	if err := a.validate(); err != nil {
		return
	}
	a.remove()
}

func Defaulted() {
	a := decoded()
	if !filepath.IsLocal(a.Path) {
		a.Path = "default"
	}
	os.Remove(a.Path) // ok checked or replaced
}

func InGoroutine() {
	name := reply()
	if !filepath.IsLocal(name) {
		return
	}
	go func() {
		os.Remove(name) // ok checked before it started
	}()
}

func ReplacedThenCaptured() {
	name := reply()
	name = filepath.Base(name)
	go func() {
		os.Remove(filepath.Join("out", name)) // ok only the base is left
	}()
}

func must(name string) {
	if !filepath.IsLocal(name) {
		panic("not local")
	}
}

func ByReturning() {
	name := reply()
	must(name)
	os.Remove(name) // ok
}

type validator interface{ ok(string) bool }
type strict struct{}
type lax struct{}

func (strict) ok(s string) bool { return word.MatchString(s) }
func (lax) ok(s string) bool    { return s != "" }

func Dynamic(i int) {
	name := reply()
	var only validator = strict{}
	if only.ok(name) {
		exec.Command("make", name).Run() // ok
	}
	if []validator{strict{}, lax{}}[i].ok(name) {
		exec.Command("make", name).Run() // want "exec"
	}
}

func inList(s string, list ...string) bool {
	for _, item := range list {
		if item == s {
			return true
		}
	}
	return false
}

func Lists() {
	name := reply()
	if inList(name, "a", "b") {
		exec.Command(name).Run() // ok
	}
	if inList(name, "a", reply()) {
		exec.Command(name).Run() // want "exec"
	}
	if _, ok := map[string]struct{}{"ls": {}}[name]; ok {
		exec.Command(name).Run() // ok
	}
	found := false
	for _, known := range []string{"ls", "pwd"} {
		if known == name {
			found = true
			break
		}
	}
	if found {
		exec.Command(name).Run() // ok
	}
	if slices.ContainsFunc([]string{"ls"}, func(s string) bool { return s == name }) {
		exec.Command(name).Run() // ok
	}
}

func EveryElement() {
	a := decoded()
	for i := 0; i < len(a.List); i++ {
		if !word.MatchString(a.List[i]) {
			return
		}
	}
	exec.Command("make", a.List...).Run() // ok
}

func NoneBad() {
	list := strings.Fields(reply())
	if slices.ContainsFunc(list, func(s string) bool { return !word.MatchString(s) }) {
		return
	}
	exec.Command("make", list...).Run() // ok
}

func Filtered() {
	var kept []string
	for _, s := range strings.Fields(reply()) {
		if word.MatchString(s) {
			kept = append(kept, s)
		}
	}
	exec.Command("make", kept...).Run() // ok
}

func within(root, name string) (string, error) {
	full := filepath.Join(root, name)
	rel, err := filepath.Rel(root, full)
	if err != nil {
		return "", err
	}
	if rel == ".." || strings.HasPrefix(rel, ".."+string(os.PathSeparator)) {
		return "", errors.New("outside")
	}
	return full, nil
}

func Relative(root string) {
	if full, err := within(root, reply()); err == nil {
		os.RemoveAll(full) // ok
	}
	full := filepath.Clean(reply())
	if full == root || strings.HasPrefix(full, root+"/") {
		os.RemoveAll(full) // ok
	}
}

func allowedHost(link string) error {
	u, err := url.Parse(link)
	if err != nil {
		return err
	}
	switch strings.ToLower(u.Hostname()) {
	case "a.example.com", "b.example.com":
		return nil
	}
	return errors.New("host")
}

func Hosts() {
	link := reply()
	if allowedHost(link) == nil {
		http.Get(link) // ok
	}
	req, err := http.NewRequest("GET", link, nil) // ok its host is checked before it is sent
	if err != nil || req.URL.Host != "a.example.com" {
		return
	}
	http.DefaultClient.Do(req)
}

func Submatch() {
	if m := regexp.MustCompile(`^v([0-9]+)$`).FindStringSubmatch(reply()); m != nil {
		exec.Command("git", "checkout", m[0]).Run() // ok
	}
}

func Shell() {
	name := reply()
	if !word.MatchString(name) {
		return
	}
	line := "make"
	line += " " + name
	exec.Command("sh", "-c", line).Run()                                      // ok
	exec.Command("sh", "-c", fmt.Sprintf("cd x && %s", name)).Run()           // want "exec"
	exec.Command("sh", "-c", strings.Join([]string{"make", name}, " ")).Run() // ok
}

func Deferred(name string) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("check: %w", err)
		}
	}()
	if !filepath.IsLocal(name) {
		return errors.New("no")
	}
	return nil
}

func WrappedError() {
	if name := reply(); Deferred(name) == nil {
		os.Remove(name) // ok
	}
}
