package http

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// A connection may be closed to make room once it has had no request in progress for this long.
	idleBeforeEviction = time.Second
	evictionInterval   = 20 * time.Millisecond

	// Parsed headers take about this much memory for each byte, and for each line or query parameter.
	memoryPerHeaderByte, memoryPerHeaderField = 2, 150
	// freeHeaderMemory is more than ordinary headers take, and is not counted.
	freeHeaderMemory = 8 << 10
)

// headersRefused is written by hand, because net/http has no request to answer yet.
const headersRefused = "HTTP/1.1 503 Service Unavailable\r\nRetry-After: " + retryAfterSeconds +
	"\r\nContent-Type: application/problem+json\r\nConnection: close\r\n\r\n" +
	`{"type":"about:blank","title":"Service Unavailable","status":503,"code":"overloaded",` +
	`"detail":"this process holds as many large headers as it can; try again shortly"}` + "\n"

// boundedListener bounds what clients can take before they have made a request: the
// connections that are open, and the memory of their headers. At the bound, a new
// connection takes the place of the one that has been idle longest.
type boundedListener struct {
	net.Listener
	limit   int
	headers *pace.Pool // bytes
	closed  atomic.Bool

	mu   sync.Mutex
	open map[*connection]struct{}
}

func newBoundedListener(listener net.Listener, memory int) *boundedListener {
	return &boundedListener{
		Listener: listener, limit: memory / memoryPerConnection, headers: pace.NewPool(memory / 16), open: map[*connection]struct{}{},
	}
}

func (l *boundedListener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &connection{Conn: accepted, headers: l.headers.Share(pace.Holder{})}
	for !l.add(c) {
		if l.closed.Load() {
			_ = accepted.Close()
			return nil, net.ErrClosed
		}
		time.Sleep(evictionInterval) // later clients wait in the kernel's backlog
	}
	return c, nil
}

func (l *boundedListener) Close() error {
	l.closed.Store(true)
	return l.Listener.Close()
}

// add reports whether there was room for c, or room could be made.
func (l *boundedListener) add(c *connection) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.open) >= l.limit {
		var idlest *connection
		earliest := time.Now().Add(-idleBeforeEviction).UnixNano()
		for other := range l.open {
			if since := other.idleSince.Load(); since != 0 && since <= earliest {
				idlest, earliest = other, since
			}
		}
		if idlest == nil {
			return false
		}
		delete(l.open, idlest)
		_ = idlest.Close()
	}
	c.setBusy(false)
	l.open[c] = struct{}{}
	return true
}

// watch has a server tell the listener where each connection stands.
func (l *boundedListener) watch(server *http.Server) {
	handler := server.Handler
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		connectionOf(r.Context()).pastHeaders.Store(true)
		handler.ServeHTTP(w, r)
	})
	server.ConnContext = func(ctx context.Context, c net.Conn) context.Context {
		return context.WithValue(ctx, connectionKey{}, c)
	}
	server.ConnState = func(conn net.Conn, state http.ConnState) {
		if state != http.StateIdle && state != http.StateClosed {
			return
		}
		c := conn.(*connection)
		c.headers.Release()
		c.headerMemory = 0
		c.pastHeaders.Store(false)
		if state == http.StateClosed {
			l.mu.Lock()
			defer l.mu.Unlock()
			delete(l.open, c)
		}
	}
}

// connection is one that a boundedListener has accepted.
type connection struct {
	net.Conn
	idleSince atomic.Int64 // in Unix nanoseconds; zero while a request is in progress

	pastHeaders  atomic.Bool
	headerMemory int // bytes, for the present request
	headers      pace.Share
}

type connectionKey struct{}

// connectionOf returns a request's connection, or nil if Serve did not accept it.
func connectionOf(ctx context.Context) *connection {
	c, _ := ctx.Value(connectionKey{}).(*connection)
	return c
}

// setBusy says whether the connection has a request in progress, and so must not be closed to make room.
func (c *connection) setBusy(busy bool) {
	switch {
	case c == nil:
	case busy:
		c.idleSince.Store(0)
	default:
		c.idleSince.Store(time.Now().UnixNano())
	}
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if c.pastHeaders.Load() {
		return n, err
	}
	headers, _, _ := bytes.Cut(p[:n], []byte("\r\n\r\n"))
	fields := bytes.Count(headers, []byte("\n")) + bytes.Count(headers, []byte("&"))
	c.headerMemory += memoryPerHeaderByte*len(headers) + memoryPerHeaderField*fields
	if !c.headers.TryResize(max(c.headerMemory-freeHeaderMemory, 0)) {
		_ = c.SetWriteDeadline(time.Now().Add(time.Second))
		_, _ = io.WriteString(c.Conn, headersRefused)
		_ = c.Close()
		return 0, io.EOF
	}
	return n, err
}

// CloseWrite lets net/http end a connection without a reset that would destroy its last answer.
func (c *connection) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}
