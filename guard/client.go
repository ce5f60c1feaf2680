package guard

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"syscall"
	"time"
)

// PublicClient returns a client that connects only to public addresses.
// It checks and audits each address as it dials, after the name is resolved, so
// neither a redirect nor a DNS answer can lead it to an internal one. A refusal
// wraps a [*SanitizeError]. It uses no proxy, which would dial unchecked.
//
// As with any http.Client, its errors quote the URL.
func (g *Gate) PublicClient() *http.Client {
	return g.client(func(to netip.AddrPort) bool { return IsPublic(to.Addr()) })
}

func (g *Gate) client(allowed func(netip.AddrPort) bool) *http.Client {
	check := func(address string) (string, error) {
		if to, err := netip.ParseAddrPort(address); err != nil || !allowed(to) {
			return "", fault("the address is not public")
		}
		return address, nil
	}
	dialer := &net.Dialer{
		Timeout: 30 * time.Second,
		Control: func(_, address string, _ syscall.RawConn) error {
			_, err := Sanitize(g, "PublicClient", taintedText(address), check)
			return err
		},
	}
	return &http.Client{Transport: &http.Transport{
		DialContext:         dialer.DialContext,
		ForceAttemptHTTP2:   true,
		MaxIdleConns:        100,
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: 10 * time.Second,
	}}
}

// IsPublic reports whether addr is a unicast address on the public Internet:
// not private, loopback, link-local or reserved, nor an IPv6 form of such an
// IPv4 address.
func IsPublic(addr netip.Addr) bool {
	addr = addr.WithZone("").Unmap()
	if nat64.Contains(addr) {
		bytes := addr.As16()
		addr = netip.AddrFrom4([4]byte(bytes[12:]))
	}
	return addr.IsGlobalUnicast() && !addr.IsPrivate() &&
		(addr.Is4() || globalIPv6.Contains(addr)) &&
		!slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(addr) })
}

var (
	nat64      = netip.MustParsePrefix("64:ff9b::/96")
	globalIPv6 = netip.MustParsePrefix("2000::/3")

	// reserved is what package netip counts as global, though it is not.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),        // this network
		netip.MustParsePrefix("100.64.0.0/10"),    // carrier-grade NAT, overlay networks
		netip.MustParsePrefix("168.63.129.16/32"), // Azure's host services
		netip.MustParsePrefix("192.0.0.0/24"),     // protocol assignments
		netip.MustParsePrefix("192.0.2.0/24"),     // documentation
		netip.MustParsePrefix("192.88.99.0/24"),   // 6to4 relays
		netip.MustParsePrefix("198.18.0.0/15"),    // benchmarking
		netip.MustParsePrefix("198.51.100.0/24"),  // documentation
		netip.MustParsePrefix("203.0.113.0/24"),   // documentation
		netip.MustParsePrefix("240.0.0.0/4"),      // future use
		netip.MustParsePrefix("2001::/23"),        // protocol assignments, Teredo
		netip.MustParsePrefix("2001:db8::/32"),    // documentation
		netip.MustParsePrefix("2002::/16"),        // 6to4
		netip.MustParsePrefix("3fff::/20"),        // documentation
	}
)
