package guard

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
)

// Nothing is dialled here.
func TestIsPublic(t *testing.T) {
	for want, addrs := range map[bool]string{
		true: `1.1.1.1 172.15.255.255 172.32.0.0 100.63.255.255 100.128.0.0 2606:4700::1 ::ffff:1.1.1.1 64:ff9b::1.1.1.1`,
		false: `127.0.0.1 127.9.9.9 10.0.0.1 172.16.0.1 172.31.255.255 192.168.0.1 169.254.169.254 100.100.100.200
			0.0.0.0 0.1.2.3 168.63.129.16 192.0.0.192 198.19.0.1 224.0.0.1 240.0.0.1 255.255.255.255
			:: ::1 fe80::1 fe80::1%eth0 fd00:ec2::254 fec0::1 ff02::1 2001::1 2001:db8::1%eth0 2002:7f00:1::
			::ffff:127.0.0.1 ::ffff:10.0.0.1 ::127.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1`,
	} {
		for addr := range strings.FieldsSeq(addrs) {
			if IsPublic(netip.MustParseAddr(addr)) != want {
				t.Errorf("IsPublic(%s) = %t", addr, !want)
			}
		}
	}
	if IsPublic(netip.Addr{}) {
		t.Error("the zero address is public")
	}
}

func TestPublicClientRefusesLoopback(t *testing.T) {
	inner := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the inner server was reached")
	}))
	defer inner.Close()
	redirected := make(chan bool, 1)
	outer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		redirected <- true
		http.Redirect(w, r, inner.URL, http.StatusFound)
	}))
	defer outer.Close()

	g := &Gate{Audit: io.Discard}
	outerIsPublic := g.client(func(to netip.AddrPort) bool {
		return to.String() == outer.Listener.Addr().String() || IsPublic(to.Addr())
	})
	for url, client := range map[string]*http.Client{
		inner.URL: g.PublicClient(),
		strings.Replace(inner.URL, "127.0.0.1", "localhost", 1): g.PublicClient(),
		outer.URL: outerIsPublic,
	} {
		_, err := client.Get(url)
		if _, refused := errors.AsType[*SanitizeError](err); !refused {
			t.Errorf("%s: got %v, want a refusal", url, err)
		}
	}
	if len(redirected) != 1 {
		t.Error("the outer server was not reached")
	}
	if g.PublicClient().Transport.(*http.Transport).Proxy != nil {
		t.Error("the client uses a proxy")
	}
}
