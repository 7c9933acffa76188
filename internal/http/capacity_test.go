package http

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// exhaust takes the whole of a pool, for many holders, until release is called.
func exhaust(pool *pace.Pool) (release func()) {
	var shares []*pace.Share
	for amount := pool.Size(); amount > 0; {
		share := pool.Share(pace.Holder{Name: fmt.Sprint(len(shares)), Urgent: true})
		if share.TryResize(amount) {
			shares = append(shares, &share)
		} else {
			amount /= 2
		}
	}
	return func() {
		for _, share := range shares {
			share.Release()
		}
	}
}

func TestABodyWaitsForTheMemoryToCarryItOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, body := bare(readAndAcknowledge), strings.Repeat("x", 1<<20)
		release := exhaust(s.capacity.work)
		if w := serve(s.router, "POST", "/x", "{}"); w.Code != 200 {
			t.Errorf("a small body was answered %d", w.Code)
		}
		if w := serve(s.router, "POST", "/x", body); w.Code != 503 || w.Header().Get("Retry-After") == "" || !strings.Contains(w.Body.String(), "overloaded") {
			t.Errorf("with no memory it answered %d %s", w.Code, w.Body)
		}
		time.AfterFunc(time.Second, release)
		if w := serve(s.router, "POST", "/x", body); w.Code != 200 || s.capacity.work.Used()+s.capacity.bodies.Used() != 0 {
			t.Errorf("answered %d, and kept %d bytes", w.Code, s.capacity.work.Used()+s.capacity.bodies.Used())
		}
	})
}

func TestReadsLeaveConnectionsToFlowsAndToOtherNamespaces(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const connections = 16
		s, reading := &Server{capacity: newCapacity(pace.DefaultMemory, connections)}, make(chan int32, 100)
		for _, namespace := range []int32{1, 2} {
			for range 32 {
				c := &call{server: s, ctx: t.Context()}
				c.caller.Namespace = namespace
				if err := c.admit(route{role: read}); err != nil {
					t.Fatal(err)
				}
				go func() { _ = c.load(func() error { reading <- namespace; <-c.ctx.Done(); return nil }) }()
			}
			synctest.Wait()
		}
		counts := map[int32]int{}
		for len(reading) > 0 {
			counts[<-reading]++
		}
		if counts[1] < connections/2 || counts[2] == 0 || counts[1]+counts[2] > connections*3/4 {
			t.Errorf("the namespaces hold %v connections", counts)
		}
	})
}

// listenBounded serves readAndAcknowledge behind a boundedListener.
func listenBounded(t *testing.T, adjust func(*boundedListener)) (*httptest.Server, *Server) {
	s := bare(readAndAcknowledge)
	server := httptest.NewUnstartedServer(s.router)
	listener := newBoundedListener(server.Listener, pace.DefaultMemory)
	adjust(listener)
	listener.watch(server.Config)
	server.Listener = listener
	server.Start()
	t.Cleanup(server.Close)
	return server, s
}

func TestANewConnectionReplacesAnIdleOneButNeverABusyOne(t *testing.T) {
	t.Parallel()
	server, s := listenBounded(t, func(l *boundedListener) { l.limit = 2 })
	busy := dial(t, server, 10, 5)
	pgtest.Eventually(t, "the request to be in progress", func() bool { return s.capacity.requests.Used() == 1 })
	idle, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer idle.Close()
	if status := statusOn(t, dial(t, server, 0, 0)); status != 200 {
		t.Errorf("the new connection was answered %d", status)
	}
	_ = idle.SetReadDeadline(time.Now().Add(pgtest.Patience))
	if _, err := idle.Read(make([]byte, 1)); err != io.EOF { //nolint:errorlint // Read returns it unwrapped
		t.Errorf("the idle connection gave %v", err)
	}
	if _, err := busy.Write(make([]byte, 5)); err != nil || statusOn(t, busy) != 200 {
		t.Errorf("the busy connection was not served: %v", err)
	}
}

func TestLargeHeadersAreRefusedWhenTheirMemoryIsTaken(t *testing.T) {
	var headers *pace.Pool
	server, _ := listenBounded(t, func(l *boundedListener) { headers = l.headers })
	send := func(fields int) int {
		request, _ := http.NewRequestWithContext(context.Background(), http.MethodPost, server.URL+"/x", strings.NewReader(strings.Repeat("\n", 3000)))
		request.Header["X-Many"] = make([]string, fields)
		if fields > 100 {
			request.Body, request.ContentLength = http.NoBody, 0 // all of it fits in one read
		}
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		return response.StatusCode
	}
	if status := send(200); status != 200 {
		t.Errorf("with room, large headers were answered %d", status)
	}
	pgtest.Eventually(t, "their memory to be given back", func() bool { return headers.Used() == 0 })
	exhaust(headers)
	if ordinary, large := send(20), send(200); ordinary != 200 || large != 503 {
		t.Errorf("ordinary headers were answered %d, and large ones %d", ordinary, large)
	}
}
