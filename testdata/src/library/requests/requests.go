// Package requests covers what requests carry, and the rarer ways to send data (P7, K2).
package requests

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/rpc"
	"net/smtp"
	"net/textproto"
	"net/url"
	"os"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

type (
	tokenKey struct{}
	userKey  struct{}
	pathKey  struct{}
	nameKey  struct{}
)

type signer struct{}

func (*signer) RoundTrip(r *http.Request) (*http.Response, error) {
	r.Header.Set("Token", r.Context().Value(tokenKey{}).(string)) // want "http-header"
	r.Header.Set("User", r.Context().Value(userKey{}).(string))   // ok
	return http.DefaultTransport.RoundTrip(r)
}

func IntoTransport(ctx context.Context) {
	ctx = context.WithValue(context.WithValue(ctx, tokenKey{}, model()), userKey{}, "agent")
	r, _ := http.NewRequestWithContext(ctx, "GET", "https://h.example/", nil)
	(&http.Client{Transport: &signer{}}).Do(r)
}

func Middleware(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), pathKey{}, model())))
	})
}

func Handler(w http.ResponseWriter, r *http.Request) {
	os.Remove(r.Context().Value(pathKey{}).(string)) // want "file-write"
}

func Cloned(r *http.Request) {
	r = r.Clone(context.WithValue(r.Context(), nameKey{}, model()))
	os.Remove(r.Context().Value(nameKey{}).(string)) // want "file-write"
}

func PathValue(r *http.Request) {
	r.SetPathValue("name", model())
	os.Remove(r.PathValue("name")) // want "file-write"
}

func Jar(u *url.URL) {
	jar, _ := cookiejar.New(nil)
	jar.SetCookies(u, []*http.Cookie{{Name: "a", Value: model()}}) // want "http-header"
	jar.SetCookies(u, []*http.Cookie{{Name: "b", Value: "1"}})     // ok
}

func parsed() *http.Request {
	r, _ := http.ReadRequest(bufio.NewReader(strings.NewReader(model())))
	return r
}

func Parsed() {
	http.DefaultClient.Do(parsed()) // want "http-url"
	os.Remove(parsed().URL.Path)    // want "file-write"
}

func Replayed() {
	r, _ := http.ReadRequest(bufio.NewReader(os.Stdin))
	http.DefaultClient.Do(r) // ok
}

func Dialled() {
	rpc.DialHTTP("tcp", model())   // want "http-url"
	textproto.Dial("tcp", model()) // want "http-url"
	rpc.Dial("tcp", "h.example:1") // ok
}

func Mailed(c *smtp.Client) {
	w, _ := c.Data()
	fmt.Fprint(w, model())         // want "side-effect"
	w.Write([]byte(model()))       // want "side-effect"
	fmt.Fprint(w, "Regards")       // ok
	fmt.Fprint(os.Stdout, model()) // ok
}

func Port() {
	u := url.URL{Host: "h.example:1", Path: model()}
	os.Remove(u.Port()) // ok
	given, _ := url.Parse(model())
	os.Remove(given.Port()) // want "file-write"
}
