package cli

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
)

// lastAnswer is the body of the latest JSON answer. Encoding the client's types
// again would drop the members that they lack, and blur null with absent.
type lastAnswer struct {
	mu   sync.Mutex
	body []byte
}

func (l *lastAnswer) set(body []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.body = body
}

func (l *lastAnswer) get() []byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.body) == 0 {
		return []byte("{}")
	}
	return l.body
}

// transport records the body of each successful answer in last.
type transport struct {
	next http.RoundTripper
	last *lastAnswer
	// With stopAtTimeout, every request after one that timed out fails at once, so
	// that the client's repeats do not wait again.
	stopAtTimeout bool
	timedOut      error
}

func (t *transport) RoundTrip(r *http.Request) (*http.Response, error) {
	if t.timedOut != nil {
		return nil, t.timedOut
	}
	response, err := t.next.RoundTrip(r)
	if failed, ok := errors.AsType[net.Error](err); ok && failed.Timeout() && t.stopAtTimeout {
		t.timedOut = errors.New("it did not answer in time")
		return nil, t.timedOut
	}
	if err == nil && response.StatusCode < http.StatusMultipleChoices && !strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream") {
		response.Body = &recordedBody{ReadCloser: response.Body, last: t.last}
	}
	return response, err
}

type recordedBody struct {
	io.ReadCloser
	read bytes.Buffer
	last *lastAnswer
}

func (b *recordedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.read.Write(p[:n])
	if errors.Is(err, io.EOF) {
		b.last.set(b.read.Bytes())
	}
	return n, err
}
