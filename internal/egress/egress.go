// Package egress is the HTTP client that webhooks and http steps share. It
// refuses private and special addresses unless SLUICE_EGRESS_ALLOW lists them.
package egress

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"code.dny.dev/ssrf"
)

// MaxHeaderBytes bounds the headers of a reply.
const MaxHeaderBytes = 128 << 10

const (
	// A dial outlives the request that began it, so it needs a bound of its own.
	connectTimeout = 10 * time.Second
	// maxUnreadBytes is what HTTP/2 buffers of a reply that waits to be read. Go's default is 4 MiB.
	maxUnreadBytes = 128 << 10
	// Enough that a burst to one host finds its connections still open.
	maxIdlePerHost = 1024
	maxIdle        = 2048
	idleTimeout    = 30 * time.Second
)

// RefusedError says that the guard would not let a host be called.
type RefusedError struct{ Host string }

func (e *RefusedError) Error() string {
	return fmt.Sprintf("%s is a loopback, private or otherwise special address; "+
		"to call it, add its host name or CIDR to SLUICE_EGRESS_ALLOW", e.Host)
}

// Refused reports whether err comes from the guard rather than the network.
func Refused(err error) bool {
	_, ok := errors.AsType[*RefusedError](err)
	return ok
}

// Guard decides what may be called, and owns the client that obeys it.
type Guard struct {
	hosts     map[string]bool
	addresses *ssrf.Guardian
	client    *http.Client
}

// New makes a guard from the value of SLUICE_EGRESS_ALLOW: CIDRs, addresses
// and host names, separated by commas.
func New(allow string) (*Guard, error) {
	list, err := parseAllowList(allow)
	if err != nil {
		return nil, err
	}
	g := &Guard{
		hosts: list.hosts,
		addresses: ssrf.New(ssrf.WithAnyPort(),
			ssrf.WithAllowedV4Prefixes(list.v4...), ssrf.WithAllowedV6Prefixes(list.v6...)),
	}
	g.client = &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		// No Proxy: the guard would see the proxy's address, not the target's.
		Transport: &http.Transport{
			DialContext:            g.dial,
			ForceAttemptHTTP2:      true,
			HTTP2:                  &http.HTTP2Config{SendPingTimeout: idleTimeout, MaxReceiveBufferPerStream: maxUnreadBytes},
			TLSHandshakeTimeout:    connectTimeout,
			MaxIdleConns:           maxIdle,
			MaxIdleConnsPerHost:    maxIdlePerHost,
			IdleConnTimeout:        idleTimeout,
			MaxResponseHeaderBytes: MaxHeaderBytes,
		},
	}
	return g, nil
}

// Client returns the guarded client. It follows no redirect and has no
// timeout: bound each request with its context, and each reply as you read it.
func (g *Guard) Client() *http.Client { return g.client }

// permits reports whether an address may be called.
func (g *Guard) permits(addr netip.Addr) bool {
	return g.addresses.SafeAddr(addr.Unmap().WithZone("")) == nil
}

// dial checks each address just before connecting to it, so a name cannot
// resolve to one address for the check and to another for the call.
func (g *Guard) dial(ctx context.Context, network, address string) (net.Conn, error) {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	dialer := net.Dialer{Timeout: connectTimeout}
	if g.hosts[canonicalHost(host)] {
		return dialer.DialContext(ctx, network, address)
	}
	var anyPermitted atomic.Bool
	dialer.Control = func(_, resolved string, _ syscall.RawConn) error {
		if target, err := netip.ParseAddrPort(resolved); err != nil || !g.permits(target.Addr()) {
			return &RefusedError{Host: host}
		}
		anyPermitted.Store(true)
		return nil
	}
	conn, err := dialer.DialContext(ctx, network, address)
	if !Refused(err) {
		return conn, err
	}
	// The dialer reports its first address only. If a later one was permitted
	// and did not answer, this is a network error, which a retry may mend.
	if anyPermitted.Load() {
		return nil, &net.OpError{Op: "dial", Net: network, Err: fmt.Errorf("no permitted address of %s answered", address)}
	}
	// The dialer's own text would tell a caller what internal names resolve to.
	return nil, &RefusedError{Host: host}
}

func canonicalHost(host string) string {
	return strings.ToLower(strings.TrimSuffix(host, "."))
}
