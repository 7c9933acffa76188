package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
)

// How Sluice is loaded.
const (
	sluiceWindow   = 1024
	sluiceStarters = 256
)

// caller is a user of Sluice: one HTTP request a flow, and a verified webhook back.
// It writes requests straight to kept connections, as load tools do, because
// it shares its cores with what it measures.
type caller struct {
	*sluice
	receiver net.Listener
	idle     chan *connection
	policy   string
}

type connection struct {
	net.Conn
	replies *bufio.Reader
}

// caller starts flows of the definition "echoes".
func (s *sluice) caller(ld *load) *caller {
	return &caller{sluice: s, receiver: s.receive(ld), policy: "null", idle: make(chan *connection, sluiceStarters)}
}

func (c *caller) start(_ context.Context, id, input string) error {
	var conn *connection
	select {
	case conn = <-c.idle:
	default:
		dialled, err := net.Dial("tcp", c.address)
		if err != nil {
			return err
		}
		conn = &connection{dialled, bufio.NewReader(dialled)}
	}
	defer func() { c.idle <- conn }()

	body := fmt.Sprintf(`{"id":"%s","definition":"echoes","input":%s,"webhook":{"url":"http://%s"},"policy":%s}`, id, input, c.receiver.Addr(), c.policy)
	const head = "POST /v1/flows HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
	if _, err := fmt.Fprintf(conn, head, c.address, c.key, len(body), body); err != nil {
		return err
	}
	reply, err := http.ReadResponse(conn.replies, nil)
	if err != nil {
		return err
	}
	if reply.StatusCode != http.StatusCreated {
		problem, _ := io.ReadAll(reply.Body)
		return fmt.Errorf("a start was answered %s: %s", reply.Status, problem)
	}
	return reply.Body.Close() // reads it to the end
}

// close leaves the deployment running.
func (c *caller) close() {
	for len(c.idle) > 0 {
		_ = (<-c.idle).Close()
	}
	_ = c.receiver.Close()
}

// rate is one run of the usual load.
func (s *sluice) rate() float64 {
	ld := s.newLoad(sluiceWindow)
	c := s.caller(ld)
	defer c.close()
	return ld.measure(c, sluiceStarters, *runTime)
}

// lone is the median milliseconds from a lone start to its webhook.
func (s *sluice) lone(flows int) float64 {
	ld := s.newLoad(1)
	c := s.caller(ld)
	defer c.close()
	return ld.lone(c, flows)
}

// freshRate is one run of the usual load on a new deployment.
func (l *lab) freshRate(steps, workers int) float64 {
	s := l.deploy(workers)
	defer s.close()
	s.defineEchoes(steps)
	return s.rate()
}
