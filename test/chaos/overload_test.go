//go:build linux

package chaos

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const mib = 1 << 20

// capMemory kills a process, as a container would, once its peak resident size passes 512 MiB.
func (p *process) capMemory() {
	most := 512 * mib
	if apptest.Race() {
		most *= 4 // for the detector's shadow memory
	}
	over, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		for last := false; !last; {
			select {
			case <-over:
				last = true
				p.t.Logf("%s peaked at %d MiB", p.name, p.peakMemory()/mib)
			case <-time.After(100 * time.Millisecond):
			}
			if peak := p.peakMemory(); peak == 0 || peak > most {
				p.t.Errorf("%s is at %d MiB; the cap is %d", p.name, peak/mib, most/mib)
				p.kill()
				return
			}
		}
	}()
	p.t.Cleanup(func() {
		close(over)
		<-done
	})
}

func (p *process) peakMemory() int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kib int
	_, _ = fmt.Sscan(line, &kib)
	return kib << 10
}

func TestOverloadGives503WithinBoundedMemory(t *testing.T) {
	parallel(t)
	c := newCluster(t)
	c.fullPool = true
	c.serve()
	c.api.capMemory()
	// More than the cap is offered while the database takes nothing.
	const requests = 200
	body := `{"definition": "parked", "input": "` + strings.Repeat("x", 3*mib) + `"}`
	resume := c.api.link.hang()
	answers := make(chan answer, requests)
	for range requests {
		go func() { answers <- c.api.send(http.MethodPost, "/v1/flows", strings.NewReader(body)) }()
	}
	var created, overloaded int
	for i := range requests {
		if i == requests*3/4 {
			if status := c.api.probe("/healthz"); status != http.StatusOK {
				t.Errorf("/healthz answered %d", status)
			}
			resume()
		}
		switch a := <-answers; {
		case a.status == http.StatusCreated:
			created++
		case !a.saysComeBack():
			t.Errorf("got %+v; want 201, or 503 with Retry-After", a)
		case strings.Contains(a.body, `"overloaded"`):
			overloaded++
		}
	}
	if stored := c.count(`SELECT count(*) FROM flow`); overloaded == 0 || stored < created || stored > requests-overloaded {
		t.Errorf("%d starts were acknowledged and %d refused as overload, and %d are stored", created, overloaded, stored)
	}
	c.addWorker()
	c.checkWorks("after")
}

// dial opens a connection to an api, and sends the beginning of a request.
func (p *process) dial(beginning string) net.Conn {
	p.t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(p.url, "http://"))
	must(p.t, err)
	p.t.Cleanup(func() { _ = conn.Close() })
	must(p.t, conn.SetDeadline(time.Now().Add(pgtest.Patience)))
	_, err = io.WriteString(conn, beginning)
	must(p.t, err)
	return conn
}

const headers = " HTTP/1.1\r\nHost: sluice\r\nAuthorization: Bearer " + apptest.Key + "\r\n"

func statusOn(t *testing.T, conn net.Conn) int {
	t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil) //nolint:bodyclose // closing would read a stream to its end
	must(t, err)
	return response.StatusCode
}

func TestSlowClientsHoldUpNobody(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	c.addWorker()
	c.api.capMemory()
	const body = `{"definition": "parked"}`
	var stalled []net.Conn
	for range 100 {
		c.api.dial("POST /v1/flows" + headers)
		c.api.dial(fmt.Sprintf("POST /v1/flows%sContent-Length: %d\r\n\r\n{", headers, 16*mib))
		stalled = append(stalled, c.api.dial(fmt.Sprintf("POST /v1/flows%sContent-Length: %d\r\n\r\n{", headers, len(body))))
	}
	c.checkWorks("prompt")
	if a := c.api.post("/v1/flows", c.startOf("parked", "large", text(strings.Repeat("x", 2*mib)))); a.status != http.StatusCreated {
		t.Errorf("a large start got %+v", a)
	}

	// They were there all along, and are served once they finish.
	for _, conn := range stalled {
		_, err := io.WriteString(conn, body[1:])
		must(t, err)
	}
	for _, conn := range stalled {
		if status := statusOn(t, conn); status != http.StatusCreated {
			t.Fatalf("a slow start got %d", status)
		}
	}
}

func TestSlowStreamReadersHoldUpNobody(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	c.api.capMemory()
	c.begin("by-hand", "story")
	task := c.claim()
	// They outnumber the database connections, and the frames overflow their sockets' buffers.
	const readers, calls, framesPerCall = 20, 8, 16
	for range readers {
		if status := statusOn(t, c.api.dial("GET /v1/flows/story/stream"+headers+"\r\n")); status != http.StatusOK {
			t.Fatalf("a stream opened with %d", status)
		}
	}
	frames := slices.Repeat([]json.RawMessage{json.RawMessage(text(strings.Repeat("x", 60<<10)))}, framesPerCall)
	for seq := range int64(calls) {
		must(t, c.client.AppendFrames(t.Context(), task.Lease, client.Frames{Seq: seq + 1, Frames: frames}))
	}
	must(t, c.client.CompleteTask(t.Context(), task.Lease, client.Completion{}))

	events := map[string]int{}
	for event, err := range c.client.Stream(t.Context(), "story", "") {
		must(t, err)
		events[event.Type]++
	}
	if events["frame"] != calls*framesPerCall || events["end"] != 1 {
		t.Errorf("a prompt reader got %v", events)
	}
}

func TestDeadWebhookReceiverHoldsUpNobody(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	var tried atomic.Int64
	dead := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		tried.Add(1)
		<-t.Context().Done()
	}))
	t.Cleanup(dead.Close)
	c.addWorker()
	c.put("instant", `steps: [{name: a, set: 1}]`)
	const backlog = 1000 // more than a worker sends at once
	start := client.Start{Definition: "instant", Webhook: &client.Webhook{URL: dead.URL}}
	_, err := c.client.StartFlows(t.Context(), client.Batch{Flows: slices.Repeat([]client.Start{start}, backlog)}, nil)
	must(t, err)
	pgtest.Eventually(t, "the dead receiver is called", func() bool { return tried.Load() > 0 })

	c.checkWorks("behind-the-backlog")
	if n := tried.Load(); n > backlog/2 {
		t.Errorf("the webhook came only after %d calls to the dead receiver", n)
	}
}
