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
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgproto3"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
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

// commit picks out a transaction by the name of one of its queries.
type commit struct {
	query  string
	leases bool // its last reply must hold a leased task
}

var (
	startCommit    = commit{query: "InsertFlows"}
	claimCommit    = commit{query: "Claim", leases: true}
	resultCommit   = commit{query: "EndTasks"}
	sharedCommit   = commit{query: "Enqueue", leases: true} // a result, with the claim of the next task
	handoverCommit = commit{query: "HandedOverAt"}          // a result, whose next task is stored with its lease
	signalCommit   = commit{query: "UpdateFlows"}
)

// isLeasedTask reports whether a data row is a claim's first task. A claim
// that leases nothing also answers with a row, but that one has nulls.
func isLeasedTask(body []byte) bool {
	var row pgproto3.DataRow
	return row.Decode(body) == nil && len(row.Values) == reflect.TypeFor[queuesql.ClaimRow]().NumField() &&
		!slices.ContainsFunc(row.Values, func(value []byte) bool { return value == nil })
}

type trap struct {
	commit
	sprung chan struct{}
	shuts  bool // the link then stays shut
}

// wire is one connection.
type wire struct {
	link   *link
	ctx    context.Context
	hang   atomic.Pointer[chan struct{}]
	marked atomic.Pointer[trap] // its transaction has run that trap's query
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
		t.Fatalf("no transaction with the query %s committed", tr.query)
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
	var pending bytes.Buffer
	in := bufio.NewReader(process)
	if _, err := readBody(in, &pending); err != nil || w.forward(server, &pending) != nil { // the first message has no kind
		return
	}
	queries := map[string]string{} // by prepared statement
	for {
		kind, body, err := readMessage(in, &pending)
		if err != nil || w.link.shut.Load() {
			return
		}
		first, rest, _ := bytes.Cut(body, []byte{0})
		switch kind {
		case 'P': // Parse: a statement's name and its SQL, which sqlc begins with "-- name: "
			query, _, _ := bytes.Cut(bytes.TrimPrefix(rest, []byte("-- name: ")), []byte(" "))
			queries[string(first)] = string(query)
		case 'B': // Bind: a portal and a statement
			statement, _, _ := bytes.Cut(rest, []byte{0})
			if armed := w.link.trap.Load(); armed != nil && armed.query == queries[string(statement)] {
				w.marked.Store(armed)
			}
		}
		if in.Buffered() == 0 && w.forward(server, &pending) != nil {
			return
		}
	}
}

func (w *wire) replies(server, process net.Conn) {
	var pending bytes.Buffer
	in := bufio.NewReader(server)
	for leased, failed := false, false; ; {
		kind, body, err := readMessage(in, &pending)
		if err != nil {
			return
		}
		marked := w.marked.Load()
		switch kind {
		case 'D':
			leased = leased || marked != nil && isLeasedTask(body)
		case 'E':
			failed = true
		case 'C':
			failed = failed || bytes.HasPrefix(body, []byte("ROLLBACK"))
		case 'Z': // ReadyForQuery ends a reply, and says whether a transaction is still open
			if marked != nil && body[0] == 'I' {
				if !failed && (leased || !marked.leases) && w.link.trap.CompareAndSwap(marked, nil) {
					if marked.shuts {
						w.link.shut.Store(true)
					}
					close(marked.sprung)
					return
				}
				w.marked.Store(nil)
			}
			leased, failed = false, false
		}
		if (kind == 'Z' || kind == 'E' || marked == nil && in.Buffered() == 0) && w.forward(process, &pending) != nil {
			return
		}
	}
}

// readMessage appends a message to pending.
func readMessage(in *bufio.Reader, pending *bytes.Buffer) (kind byte, body []byte, err error) {
	if kind, err = in.ReadByte(); err != nil {
		return 0, nil, err
	}
	pending.WriteByte(kind)
	body, err = readBody(in, pending)
	return kind, body, err
}

func readBody(in *bufio.Reader, pending *bytes.Buffer) ([]byte, error) {
	length, err := in.Peek(4)
	if err != nil {
		return nil, err
	}
	size := int(binary.BigEndian.Uint32(length))
	pending.Grow(size)
	message := pending.AvailableBuffer()[:size]
	if _, err := io.ReadFull(in, message); err != nil {
		return nil, err
	}
	pending.Write(message)
	return message[4:], nil
}
