// Package paths covers what the shape of a string decides.
package paths

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"text/template"
)

//taintvet:source llm
func reply() string { return "" }

type client struct{ base string }

func (c client) get(path string) {
	http.Get(c.base + path) // want "http-path"
}

func (c client) open(path string) {
	http.Get(c.base + path) // want "http-url"
}

func Prefixes() {
	c := client{os.Getenv("API")}
	c.get("/users/" + reply())
	c.open(reply())
	var b strings.Builder
	b.WriteString("https://example.com/")
	b.WriteString(reply())
	http.Get(b.String()) // want "http-path"
	u, _ := url.Parse("https://example.com")
	q := u.Query()
	q.Set("q", reply())
	u.RawQuery = q.Encode()
	http.Get(u.String())                                         // ok
	http.Get(u.JoinPath("a", reply()).String())                  // want "http-path"
	http.Get(strings.TrimSuffix(c.base, "/") + "/v1/" + reply()) // want "http-path"
	http.Get(strings.Join([]string{c.base, "v1", reply()}, "/")) // want "http-path"
}

func read(name string) string {
	data, _ := os.ReadFile(name)
	return string(data)
}

func Operator() {
	dir, _ := os.UserConfigDir()
	exec.Command(read(filepath.Join(dir, "a"))).Run()   // ok
	exec.Command(read("a")).Run()                       // want "exec"
	exec.Command(read(os.Getenv("HOME") + "/.a")).Run() // ok
	me, _ := user.Current()
	exec.Command(read(filepath.Join(me.HomeDir, ".a"))).Run()                                // ok
	exec.Command(read(filepath.Join(filepath.Dir(filepath.Join(dir, "a", "b")), "c"))).Run() // ok
}

func Scripts() {
	f, _ := os.CreateTemp("", "step")
	f.WriteString(reply()) // want "file-content"
	exec.Command("python3", f.Name()).Run()

	g, _ := os.Create("out/tool")
	w := bufio.NewWriter(g)
	fmt.Fprintln(w, reply()) // want "file-content"
	os.Chmod("out/tool", 0o755)

	h, _ := os.Create("notes.txt")
	io.Copy(h, strings.NewReader(reply())) // ok
	s, _ := os.Create("run.sh")
	io.Copy(s, strings.NewReader(reply()))                             // want "file-content"
	template.Must(template.New("").Parse("{{.}}")).Execute(s, reply()) // want "file-content"
}

func Input() {
	var in bytes.Buffer
	cmd := exec.Command("bash")
	cmd.Stdin = &in // want "exec"
	in.WriteString(reply())
	cmd.Run()
}

func Words() {
	words := []string{"commit", "-m", reply()}
	exec.Command("git", words...).Run()                            // ok
	exec.Command("git", append([]string{"log"}, reply())...).Run() // want "exec"
}

func setAuth(h http.Header, token string) {
	h.Set("Authorization", token) // want "http-header"
}

func Headers() {
	req, _ := http.NewRequest("GET", "https://example.com", nil)
	setAuth(req.Header, reply())
	req.Header = http.Header{"A": {reply()}} // want "http-header"
	req.URL.Path = reply()                   // want "http-path"
	http.DefaultClient.Do(req)
}
