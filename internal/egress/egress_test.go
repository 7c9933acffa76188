package egress

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
)

func guardOf(t *testing.T, allow string) *Guard {
	t.Helper()
	g, err := New(allow)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Client().CloseIdleConnections)
	return g
}

// serve starts a loopback server that counts its connections.
func serve(t *testing.T, handler http.HandlerFunc) (*httptest.Server, *atomic.Int32) {
	server, connections := httptest.NewUnstartedServer(handler), new(atomic.Int32)
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	t.Cleanup(server.Close)
	return server, connections
}

func statusOf(g *Guard, url string) (int, error) {
	reply, err := g.Client().Get(url)
	if err != nil {
		return 0, err
	}
	return reply.StatusCode, reply.Body.Close()
}

func answerOK(http.ResponseWriter, *http.Request) {}

// Nothing is dialled here: the addresses only meet the decision.
func TestSpecialAddressesAreRefusedUnlessAllowed(t *testing.T) {
	strict, open := guardOf(t, ""), guardOf(t, "0.0.0.0/0,::/0")
	for _, text := range []string{
		"127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.169.254", "100.64.0.1", "224.0.0.1",
		"255.255.255.255", "::1", "::", "fe80::1%eth0", "fd00::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::",
	} {
		if addr := netip.MustParseAddr(text); strict.permits(addr) || !open.permits(addr) {
			t.Errorf("%s: permitted by default %v, when allowed %v", text, strict.permits(addr), open.permits(addr))
		}
	}
	for _, text := range []string{"93.184.216.34", "::ffff:93.184.216.34", "2a00:1450::1"} {
		if !strict.permits(netip.MustParseAddr(text)) {
			t.Errorf("%s is public, but was refused", text)
		}
	}
}

func TestGuardJudgesTheAddressThatIsDialled(t *testing.T) {
	for _, c := range []struct {
		allow, host string
		reached     bool
	}{
		{"", "127.0.0.1", false},
		{"", "localhost", false},
		{"127.0.0.2, other.internal", "localhost", false},
		{"localhost", "127.0.0.1", false},
		{" LocalHost. ,", "localhost", true},
		{"127.0.0.1", "127.0.0.1", true},
		{"127.0.0.1/32", "localhost", true},
	} {
		server, connections := serve(t, answerOK)
		_, err := statusOf(guardOf(t, c.allow), strings.Replace(server.URL, "127.0.0.1", c.host, 1))
		if c.reached && err != nil {
			t.Errorf("%+v: %v", c, err)
		}
		if !c.reached && (!Refused(err) || !strings.Contains(err.Error(), "SLUICE_EGRESS_ALLOW") || connections.Load() > 0) {
			t.Errorf("%+v: %v after %d connections", c, err, connections.Load())
		}
	}
}

func TestNetworkFaultIsNotARefusal(t *testing.T) {
	server, _ := serve(t, answerOK)
	server.Close()
	address := strings.Replace(server.Listener.Addr().String(), "127.0.0.1", "localhost", 1)
	if _, err := guardOf(t, "127.0.0.1").dial(context.Background(), "tcp", address); err == nil || Refused(err) {
		t.Errorf("got %v", err)
	}
}

func TestRedirectIsNotFollowed(t *testing.T) {
	target, connections := serve(t, answerOK)
	server, _ := serve(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, target.URL, http.StatusFound) })
	if status, err := statusOf(guardOf(t, "127.0.0.1"), server.URL); status != http.StatusFound || connections.Load() > 0 {
		t.Errorf("got %d, %v", status, err)
	}
}

func TestProxySettingsAreIgnored(t *testing.T) {
	if transport, _ := guardOf(t, "").Client().Transport.(*http.Transport); transport.Proxy != nil {
		t.Error("a proxy would hide the target's address from the guard")
	}
}

func TestHugeReplyHeadersAreRefused(t *testing.T) {
	server, _ := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Padding", strings.Repeat("x", 2*MaxHeaderBytes))
	})
	if _, err := statusOf(guardOf(t, "127.0.0.1"), server.URL); err == nil {
		t.Error("accepted")
	}
}

func TestBurstsToOneHostShareConnections(t *testing.T) {
	const burst, rounds = 50, 3
	var arrived sync.WaitGroup
	server, connections := serve(t, func(http.ResponseWriter, *http.Request) {
		arrived.Done()
		arrived.Wait()
	})
	g := guardOf(t, "127.0.0.1")
	for range rounds {
		arrived.Add(burst)
		var calls sync.WaitGroup
		for range burst {
			calls.Go(func() {
				if _, err := statusOf(g, server.URL); err != nil {
					t.Error(err)
				}
			})
		}
		calls.Wait()
	}
	if n := connections.Load(); n >= 2*burst {
		t.Errorf("%d connections for bursts of %d", n, burst)
	}
}

func TestBadAllowEntryIsNamed(t *testing.T) {
	for _, entry := range []string{"10.0.0.0/33", "10.0.0", "300.1.1.1", "http://a.internal", "a.internal:80", "*.internal", "a b", "[::1]"} {
		_, err := New("10.0.0.0/8," + entry)
		if err == nil || !strings.Contains(err.Error(), fmt.Sprintf("SLUICE_EGRESS_ALLOW: %q", entry)) {
			t.Errorf("%s: %v", entry, err)
		}
	}
}

func TestPlainlyUncallableURLsAreRefused(t *testing.T) {
	g := guardOf(t, "10.1.0.0/16,dev.localhost")
	for code, urls := range map[string][]string{
		"": {"https://shop.example/hooks?a=b", "HTTP://u:p@shop.example:8080", "http://10.1.2.3/", "http://dev.localhost/", "https://café.example/é"},
		"egress_refused": {
			"http://127.0.0.1:8080/", "http://LOCALHOST./", "http://a.localhost/", "http://[::1]/", "http://10.2.0.1/",
			"http://[::ffff:127.0.0.1]/", "http://[fe80::1%25eth0]/", "http://shop.example@127.0.0.1/", "http://0.0.0.0/",
		},
		"invalid_url": {
			"", "shop.example/hooks", "ftp://shop.example/", "file:///etc/hosts", "http://", "http://:80/", "http://a:0/",
			"http://a:65536/", "http://a:b/", "http://a/ b", "http://a/\r\nX: y", "http://a/#\x00", "http://a/\xff", "http://a/%zz",
			"http://2130706433/", "http://0x7f.1/", "http://127.1/", "http://0177.0.0.1/", "http://a/" + strings.Repeat("x", MaxURLBytes),
		},
	} {
		for _, url := range urls {
			err := g.CheckURL(url)
			switch f := fault.As(err); {
			case code == "" && err == nil:
			case f == nil || f.Code != code || f.Kind != fault.Invalid:
				t.Errorf("%.60q: got %v, want %q", url, err, code)
			case code == "egress_refused" && !strings.Contains(f.Detail, "SLUICE_EGRESS_ALLOW"):
				t.Errorf("%q: %v does not name the fix", url, err)
			}
		}
	}
}

func TestRetryAfterSpellings(t *testing.T) {
	now := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC)
	for header, want := range map[string]time.Duration{
		"120":                            2 * time.Minute,
		" 007 ":                          7 * time.Second,
		"0":                              0,
		"4294967295":                     MaxRetryAfter,
		strings.Repeat("9", 20):          MaxRetryAfter,
		"Mon, 01 Mar 2027 12:00:30 GMT":  30 * time.Second,
		"Monday, 01-Mar-27 12:00:30 GMT": 30 * time.Second,
		"Mon Mar  1 12:00:30 2027":       30 * time.Second,
		"Fri, 31 Dec 9999 23:59:59 GMT":  MaxRetryAfter,
	} {
		if got, usable := RetryAfter(header, now); !usable || got != want {
			t.Errorf("%q: got %v, %v; want %v", header, got, usable, want)
		}
	}
	for _, header := range []string{"", "-1", "+1", "1.5", "1e3", "1 2", "soon", "Mon, 01 Mar 2027 11:59:59 GMT"} {
		if got, usable := RetryAfter(header, now); usable || got != 0 {
			t.Errorf("%q: got %v, %v", header, got, usable)
		}
	}
}
