//go:build unix

package sanitizers

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/doyensec/safeurl"
)

// Every URL spells the test server's own address, so nothing else is looked up or dialled.
func TestClientsRefuseLoopback(t *testing.T) {
	var reached atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Add(1) }))
	defer server.Close()
	at := server.Listener.Addr().(*net.TCPAddr)
	ip := at.IP.To4()
	if ip == nil {
		t.Skip("no IPv4 loopback")
	}
	hosts := []string{ip.String(), "h.test@" + ip.String(), "[::ffff:" + ip.String() + "]", fmt.Sprintf("[0:0:0:0:0:FFFF:%x:%x]", []byte(ip[:2]), []byte(ip[2:]))}

	// The port, IPv6 and a user are allowed, so that only the address can be the reason.
	config := safeurl.GetConfigBuilder().SetAllowedPorts(at.Port).EnableIPv6(true).AllowSendingCredentials(true).Build()
	clients := map[string]func(string) (*http.Response, error){"safeurl": safeurl.Client(config).Get, "guard": gate.PublicClient().Get}
	reaches := func(get func(string) (*http.Response, error), link string) bool {
		before := reached.Load()
		if resp, err := get(link); err == nil {
			resp.Body.Close()
		}
		return reached.Load() > before
	}
	for i, rest := range generate("a", "/", "..", "@h.test", "?", "#", ":80")[:200] {
		link := fmt.Sprintf("http://%s:%d/%s", hosts[i%len(hosts)], at.Port, rest)
		if !reaches(server.Client().Get, link) {
			t.Fatalf("a plain client does not reach %s, so it tests nothing", link)
		}
		for name, get := range clients {
			if reaches(get, link) {
				t.Fatalf("%s reaches %s", name, link)
			}
		}
	}
}
