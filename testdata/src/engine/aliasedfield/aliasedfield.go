// Package aliasedfield covers sinks that are fields, written by a statement that does not name them.
package aliasedfield

import (
	"bytes"
	"io"
	"maps"
	"net/http"
	"net/textproto"
	"net/url"
	"os"
	"os/exec"
	"strings"
)

//taintvet:source llm
func llm() string { return os.Getenv("REPLY") }

//taintvet:confirm
func ask(string) bool { return os.Getenv("YES") != "" }

func request() *http.Request {
	r, _ := http.NewRequest("GET", "https://example.com/", nil)
	return r
}

func setQuery(u *url.URL, q string) { u.RawQuery = "q=" + q } // want "http-path"

func setEscaped(u *url.URL, q string) { u.RawQuery = "q=" + url.QueryEscape(q) } // ok

func setPath(u *url.URL, p string) { u.Path = p } // ok

func URLInHelper() {
	r := request()
	setQuery(r.URL, llm())
	setEscaped(r.URL, llm())
	setPath(r.URL, "/v1")
	link := &url.URL{}
	setPath(link, llm())
	println(link.String())
	http.DefaultClient.Do(r)
}

func URLAfterAssignment() {
	u := &url.URL{Scheme: "https"}
	r := &http.Request{URL: u}
	u.Host = llm() // want "http-url"
	http.DefaultClient.Do(r)
}

func URLReplaced() {
	u := &url.URL{}
	r := &http.Request{URL: u}
	*u = url.URL{Host: "example.com", Path: llm()} // want "http-path"
	http.DefaultClient.Do(r)
}

func URLBeforeAssignment() {
	u := &url.URL{Scheme: "https"}
	u.Host = llm()             // ok
	r := &http.Request{URL: u} // want "http-url"
	other := *r
	http.DefaultClient.Do(&other)
}

func URLAfterUse() {
	u := &url.URL{Host: "example.com"}
	http.DefaultClient.Do(&http.Request{URL: u})
	u.Host = llm() // ok
}

func URLChecked() {
	u := &url.URL{}
	r := &http.Request{URL: u}
	if host := llm(); host == "example.com" {
		u.Host = host // ok
	}
	http.DefaultClient.Do(r)
}

func InLoop() {
	for range 3 {
		r := request()
		path := &r.URL.Path
		set(path, llm())
		http.DefaultClient.Do(r)
	}
}

func set(p *string, v string) { *p = v } // want "http-path"

type setter interface{ Set(key, value string) }

func inject(s setter, v string) { s.Set("A", v) } // want "http-header"

func merge(into map[string][]string, v []string) { into["B"] = v } // want "http-header"

func HeaderAsOtherType() {
	r := request()
	inject(r.Header, llm())
	merge(r.Header, strings.Fields(llm()))
	textproto.MIMEHeader(r.Header).Set("C", llm()) // want "http-header"
	textproto.MIMEHeader(r.Header).Set("D", "1")   // ok
	textproto.MIMEHeader{}.Set("E", llm())         // ok
	http.DefaultClient.Do(r)
}

func HeaderCopied() {
	r := request()
	maps.Copy(r.Header, http.Header{"A": {llm()}}) // want "http-header"
	http.DefaultClient.Do(r)
}

func HeaderAfterAssignment() {
	h := http.Header{}
	r := request()
	r.Header = h      // ok
	h.Set("A", llm()) // want "http-header"
	http.DefaultClient.Do(r)
}

func HeaderBeforeAssignment() {
	h := http.Header{"A": {llm()}} // ok
	h.Set("B", llm())              // ok
	r := request()
	r.Header = h // want "http-header"
	http.DefaultClient.Do(r)
}

func Trailer() {
	r := request()
	r.Trailer = http.Header{"A": nil} // ok
	r.Trailer.Set("A", llm())         // want "http-header"
	http.DefaultClient.Do(r)
}

func fill(words []string, v string) { words[len(words)-1] = v } // want "exec"

func ArgsInHelper() {
	c := exec.Command("sh", "-c", "")
	fill(c.Args, llm())
	c.Run()
}

func fillShown(words []string, v string) { words[len(words)-1] = v } // ok

func ArgsConfirmed() {
	c := exec.Command("sh", "-c", "")
	fillShown(c.Args, llm())
	if ask(c.String()) {
		c.Run()
	}
}

func EnvAfterAssignment() {
	env := make([]string, 1)
	c := exec.Command("make")
	c.Env = env           // ok
	env[0] = "A=" + llm() // want "exec"
	c.Run()
}

type option struct{ value *string }

func PointerKept() {
	c := exec.Command("make")
	o := option{&c.Dir}
	*o.value = llm() // want "exec"
	c.Run()
}

func PipeAfterStart() {
	r, w := io.Pipe()
	c := exec.Command("bash")
	c.Stdin = r // want "exec"
	c.Start()
	io.WriteString(w, llm())
}

func shell() io.Writer {
	r, w := io.Pipe()
	c := exec.Command("bash")
	c.Stdin = r // want "exec"
	c.Start()
	return w
}

func PipeReturned() { io.WriteString(shell(), llm()) }

func PipeToPlainProgram() {
	r, w := io.Pipe()
	c := exec.Command("wc")
	c.Stdin = r // ok
	c.Start()
	io.WriteString(w, llm())
}

func BufferAfterRun() {
	var input bytes.Buffer
	c := exec.Command("bash")
	c.Stdin = &input // ok
	c.Run()
	input.WriteString(llm())
}

func command(input io.Reader) *exec.Cmd {
	c := exec.Command("bash")
	c.Stdin = input // want "exec"
	return c
}

func BufferBeforeRun() {
	var input bytes.Buffer
	c := command(&input)
	input.WriteString(llm())
	c.Run()
}

func InputConfirmed() {
	var input bytes.Buffer
	c := exec.Command("bash")
	c.Stdin = &input // ok
	input.WriteString(llm())
	if ask(input.String()) {
		c.Start()
		c.Wait()
	}
}

type client struct{ header http.Header }

var shared = &client{header: http.Header{}}

func Login() { shared.header.Set("Token", llm()) } // ok reported where it enters the request

func (c *client) send() {
	r := request()
	r.Header = c.header // want "http-header"
	http.DefaultClient.Do(r)
}

func Send() { shared.send() }

func OtherURL(w http.ResponseWriter) {
	base := &url.URL{Scheme: "https", Host: "example.com"}
	r := &http.Request{URL: base}
	link := *base
	link.Path = llm()                 // ok
	w.Header().Set("Location", llm()) // ok
	http.DefaultClient.Do(r)
}

func Ignored() {
	u := &url.URL{}
	r := &http.Request{URL: u}
	u.Host = llm() //taintvet:ignore http-url any host may be fetched
	http.DefaultClient.Do(r)
}
