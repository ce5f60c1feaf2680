// Package hooks covers the funcs that net/http calls, and responses that no client returns (S1).
package hooks

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httputil"
	"net/url"
	"os"
	"strconv"
)

//taintvet:source llm
func model() string { return "" }

func Modified() http.Handler {
	return &httputil.ReverseProxy{ModifyResponse: func(resp *http.Response) error {
		os.Remove(strconv.Itoa(resp.StatusCode))    // ok
		os.Remove(resp.Request.URL.Path)            // ok
		return os.Remove(resp.Header.Get("X-File")) // want "file-write"
	}}
}

func Parsed(conn net.Conn) {
	resp, _ := http.ReadResponse(bufio.NewReader(conn), nil)
	os.Remove(resp.Header.Get("X-File")) // want "file-write"
	os.Remove(resp.Proto)                // ok
}

func Connection(ctx context.Context, transport *http.Transport, req *http.Request) {
	transport.NewClientConn(ctx, "https", model())                   // want "http-url"
	conn, _ := transport.NewClientConn(ctx, "https", "api.test:443") // ok
	resp, _ := conn.RoundTrip(req)
	os.Remove(resp.Header.Get("X-File")) // want "file-write"
}

func Proxies(a, b, c, d *http.Transport) {
	chosen, _ := url.Parse(model())
	fixed, _ := url.Parse("http://proxy.test")
	a.Proxy = func(*http.Request) (*url.URL, error) { return chosen, nil } // want "http-url"
	b.Proxy = func(*http.Request) (*url.URL, error) { return fixed, nil }  // ok
	c.Proxy = http.ProxyFromEnvironment                                    // ok
	proxy := http.ProxyURL(chosen)                                         // want "http-url"
	d.Proxy = proxy                                                        // ok reported above
	a.ProxyConnectHeader = http.Header{"X-Job": {model()}}                 // want "http-header"
	b.ProxyConnectHeader = http.Header{"X-Job": {"build"}}                 // ok
}

type key string

func Contexts() {
	server := &http.Server{
		BaseContext: func(net.Listener) context.Context {
			return context.WithValue(context.Background(), key("plan"), model())
		},
		ConnContext: func(ctx context.Context, _ net.Conn) context.Context {
			return context.WithValue(context.WithValue(ctx, key("step"), model()), key("lock"), "lock")
		},
		Handler: http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			os.Remove(r.Context().Value(key("plan")).(string)) // want "file-write"
			os.Remove(r.Context().Value(key("step")).(string)) // want "file-write"
			os.Remove(r.Context().Value(key("lock")).(string)) // ok
		}),
	}
	server.ListenAndServe()
}

func Cookies(site *url.URL) {
	jar, _ := cookiejar.New(nil)
	os.Remove(jar.Cookies(site)[0].Value)                             // ok
	jar.SetCookies(site, []*http.Cookie{{Name: "a", Value: model()}}) // want "http-header"
	os.Remove(jar.Cookies(site)[0].Value)                             // want "file-write"
}
