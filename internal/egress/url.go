package egress

import (
	"errors"
	"net/netip"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// MaxURLBytes bounds a URL that is stored to be called later.
const MaxURLBytes = 8192

// CheckURL refuses a URL that plainly cannot be called, with an Invalid fault
// that the caller places with fault.Under. It resolves no host name: a name's
// addresses are checked when it is dialled.
func (g *Guard) CheckURL(raw string) error {
	if len(raw) > MaxURLBytes {
		return invalidURL("the URL has %d bytes; the limit is %d", len(raw), MaxURLBytes)
	}
	if !utf8.ValidString(raw) || strings.ContainsFunc(raw, func(r rune) bool { return r <= ' ' || r == 0x7f }) {
		return invalidURL("the URL holds a space, a control character or invalid UTF-8; remove or percent-encode it")
	}
	u, err := url.Parse(raw)
	if err != nil {
		return invalidURL("the URL is malformed: %v", errors.Unwrap(err))
	}
	if !payload.IsHTTPURL(u) || u.Hostname() == "" {
		return invalidURL("the URL must start with http:// or https:// and name a host")
	}
	if !payload.HasValidPort(u) || u.Port() != "" && strings.Trim(u.Port(), "0") == "" {
		return invalidURL("the URL's port must be between 1 and 65535")
	}
	return g.checkHost(canonicalHost(u.Hostname()))
}

func (g *Guard) checkHost(host string) error {
	permitted := true
	switch addr, err := netip.ParseAddr(host); {
	case g.hosts[host]:
	case err == nil:
		permitted = g.permits(addr)
	case host == "localhost" || strings.HasSuffix(host, ".localhost"):
		permitted = g.permits(netip.AddrFrom4([4]byte{127, 0, 0, 1})) || g.permits(netip.IPv6Loopback())
	case endsInNumber.MatchString(host):
		return invalidURL("%s is neither a host name nor an address; write an address as four decimal numbers, "+
			"and add it to SLUICE_EGRESS_ALLOW if it is private", host)
	}
	if !permitted {
		return fault.New(fault.Invalid, "egress_refused", "%v", &RefusedError{Host: host})
	}
	return nil
}

func invalidURL(format string, args ...any) error {
	return fault.New(fault.Invalid, "invalid_url", format, args...)
}
