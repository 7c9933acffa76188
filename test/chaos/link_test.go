//go:build linux

package chaos

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// link is one process's way to PostgreSQL. It reads the wire protocol, so it can
// lose the reply to a chosen commit and nothing else.
type link struct {
	url  string
	trap atomic.Pointer[trap]
	shut atomic.Bool // it turns away whatever is sent

	mu      sync.Mutex
	wires   map[*wire]bool
	newHang chan struct{} // for connections yet to be made
}

type trap struct {
	commit
	sprung chan struct{}
	shuts  bool // the link then stays shut
}

// wire is one connection.
type wire struct {
	link *link
	ctx  context.Context
	hang atomic.Pointer[chan struct{}]
}

// newLink leads each new connection to the address that upstream gives at the time.
func newLink(t *testing.T, databaseURL string, upstream func() string) *link {
	u, err := url.Parse(databaseURL)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	t.Cleanup(func() {
		cancel()
		_ = listener.Close()
	})
	u.Host = listener.Addr().String()
	settings := u.Query()
	settings.Set("sslmode", "disable") // or the link could not read the replies
	u.RawQuery = settings.Encode()
	l := &link{url: u.String(), wires: map[*wire]bool{}}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go l.serve(ctx, conn, upstream())
		}
	}()
	return l
}

// hang stops all traffic, and closes nothing, until resume.
func (l *link) hang() (resume func()) { return l.hangWires(true) }

// hangOpen is hang for the connections that are open now.
func (l *link) hangOpen() (resume func()) { return l.hangWires(false) }

func (l *link) hangWires(newOnesToo bool) (resume func()) {
	over := make(chan struct{})
	l.mu.Lock()
	defer l.mu.Unlock()
	for w := range l.wires {
		w.hang.Store(&over)
	}
	if newOnesToo {
		l.newHang = over
	}
	return func() { close(over) }
}

// loseReply lets the next such transaction commit, then cuts its connection instead of answering.
// It needs announceEffects.
func (l *link) loseReply(to commit) *trap {
	armed := &trap{commit: to, sprung: make(chan struct{})}
	l.trap.Store(armed)
	return armed
}

func (tr *trap) await(t *testing.T) {
	t.Helper()
	select {
	case <-tr.sprung:
	case <-time.After(pgtest.Patience):
		t.Fatalf("no transaction with the effects %q committed", tr.commit)
	}
}

func (l *link) serve(ctx context.Context, process net.Conn, upstream string) {
	defer process.Close()
	server, err := net.Dial("tcp", upstream)
	if err != nil {
		return
	}
	defer server.Close()
	ctx, cut := context.WithCancel(ctx)
	defer cut()
	w := &wire{link: l, ctx: ctx}
	l.mu.Lock()
	l.wires[w] = true
	if hang := l.newHang; hang != nil {
		w.hang.Store(&hang)
	}
	l.mu.Unlock()

	go func() { w.requests(process, server); w.pass(); cut() }()
	go func() { w.replies(server, process); w.pass(); cut() }()
	<-ctx.Done()
	l.mu.Lock()
	delete(l.wires, w)
	l.mu.Unlock()
}

// pass waits while the connection hangs.
func (w *wire) pass() {
	if hang := w.hang.Load(); hang != nil {
		select {
		case <-*hang:
		case <-w.ctx.Done():
		}
	}
}

func (w *wire) forward(to net.Conn, pending *bytes.Buffer) error {
	w.pass()
	_, err := pending.WriteTo(to)
	return err
}

func (w *wire) requests(process, server net.Conn) {
	for chunk := make([]byte, 32<<10); ; {
		n, err := process.Read(chunk)
		if err != nil || w.link.shut.Load() || w.forward(server, bytes.NewBuffer(chunk[:n])) != nil {
			return
		}
	}
}

func (w *wire) replies(server, process net.Conn) {
	var pending bytes.Buffer
	in, had := bufio.NewReader(server), effects{}
	for {
		kind, body, err := readMessage(in, &pending)
		if err != nil {
			return
		}
		switch {
		case kind == 'N':
			had.add(body)
		case kind == 'E', kind == 'C' && bytes.HasPrefix(body, []byte("ROLLBACK")):
			clear(had)
		case kind == 'Z' && body[0] == 'I': // ReadyForQuery ends a reply, and says that no transaction is open
			if w.link.spring(had) {
				return
			}
			clear(had)
		}
		// A reply that may have to be lost is held back until its end.
		if (kind == 'Z' || kind == 'E' || len(had) == 0 && in.Buffered() == 0) && w.forward(process, &pending) != nil {
			return
		}
	}
}

// spring reports whether a transaction that has just committed is the one that the trap waited for.
func (l *link) spring(had effects) bool {
	armed := l.trap.Load()
	if armed == nil || !had.include(armed.commit) || !l.trap.CompareAndSwap(armed, nil) {
		return false
	}
	if armed.shuts {
		l.shut.Store(true)
	}
	close(armed.sprung)
	return true
}

// readMessage appends a message to pending.
func readMessage(in *bufio.Reader, pending *bytes.Buffer) (kind byte, body []byte, err error) {
	const headBytes = 5 // a kind, and the length of the rest
	head, err := in.Peek(headBytes)
	if err != nil {
		return 0, nil, err
	}
	size := 1 + int(binary.BigEndian.Uint32(head[1:]))
	pending.Grow(size)
	message := pending.AvailableBuffer()[:size]
	if _, err := io.ReadFull(in, message); err != nil {
		return 0, nil, err
	}
	pending.Write(message)
	return message[0], message[headBytes:], nil
}
