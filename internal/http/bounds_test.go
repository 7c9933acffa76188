package http

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// bare is a server with one open route, /x, and nothing behind it.
func bare(handle func(*call) error) *Server {
	s := newServer(Options{Logger: slog.New(slog.DiscardHandler)})
	s.mount([]route{on("POST /x", none, handle)})
	return s
}

func readAndAcknowledge(c *call) error {
	_, err := c.read()
	return c.acknowledge(http.StatusOK, err)
}

func serve(handler http.Handler, method, path, body string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(method, path, strings.NewReader(body)))
	return w
}

// dial opens a connection and sends the start of a request whose body has the given length.
func dial(t *testing.T, server *httptest.Server, length, sent int) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	if _, err := fmt.Fprintf(conn, "POST /x HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n%s", length, make([]byte, sent)); err != nil {
		t.Fatal(err)
	}
	return conn
}

func statusOn(t *testing.T, conn net.Conn) int {
	t.Helper()
	resp, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	return resp.StatusCode
}

func listen(t *testing.T, s *Server) *httptest.Server {
	server := httptest.NewServer(s.router)
	t.Cleanup(server.Close)
	return server
}

func TestAPanicOrAnUnknownErrorIsAProblemThatTellsNothing(t *testing.T) {
	for _, handle := range []func(*call) error{
		func(*call) error { panic("password") },
		func(*call) error { return errors.New("password") },
	} {
		s, log := bare(handle), &strings.Builder{}
		s.Logger = slog.New(slog.NewTextHandler(log, nil))
		w := serve(s.router, "POST", "/x", "")
		if w.Code != 500 || w.Header().Get("Content-Type") != "application/problem+json" || strings.Contains(w.Body.String(), "password") {
			t.Errorf("answered %d %s", w.Code, w.Body)
		}
		if !strings.Contains(log.String(), "password") || s.capacity.requests.Used() != 0 {
			t.Errorf("logged %q, with %d requests still counted", log, s.capacity.requests.Used())
		}
	}
}

func TestWorkThatHangsIsAnswered503(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		w := serve(bare(func(c *call) error { <-c.ctx.Done(); return c.ctx.Err() }).router, "POST", "/x", "")
		if w.Code != 503 || w.Header().Get("Retry-After") == "" || time.Since(began) != workTimeout {
			t.Errorf("answered %d %v after %v", w.Code, w.Header(), time.Since(began))
		}
	})
}

func TestAnOversizedBodyIsRefusedBeforeItIsSentAndAlsoAfter(t *testing.T) {
	server := listen(t, bare(readAndAcknowledge))
	for _, sent := range []int{0, 2 * MaxRequestBytes} {
		if status := statusOn(t, dial(t, server, 2*MaxRequestBytes, sent)); status != 413 {
			t.Errorf("after %d bytes it answered %d", sent, status)
		}
	}
}

func TestStalledUploadsHoldUpNobodyAndAreBounded(t *testing.T) {
	s := bare(readAndAcknowledge)
	server := listen(t, s)
	var stalled []net.Conn
	for range 50 {
		stalled = append(stalled, dial(t, server, MaxRequestBytes, 20<<10))
	}
	if status := statusOn(t, dial(t, server, MaxRequestBytes, MaxRequestBytes)); status != 200 {
		t.Errorf("beside clients that announced much and sent little, it answered %d", status)
	}

	for range 3 {
		stalled = append(stalled, dial(t, server, MaxRequestBytes, MaxRequestBytes-1))
	}
	pgtest.Eventually(t, "the uploads are held", func() bool { return s.capacity.bodies.Used() > 3*MaxRequestBytes })
	for size, want := range map[int]int{MaxRequestBytes: 503, 100 << 10: 200, 100: 200} {
		if status := statusOn(t, dial(t, server, size, size)); status != want {
			t.Errorf("with memory short, %d bytes were answered %d, want %d", size, status, want)
		}
	}
	for _, conn := range stalled {
		conn.Close()
	}
	pgtest.Eventually(t, "the memory is given back", func() bool { return s.capacity.bodies.Used() == 0 })
}

func TestABodyThatStopsArrivingIsAnswered408(t *testing.T) {
	server := httptest.NewUnstartedServer(bare(readAndAcknowledge).router)
	server.Config.ReadTimeout, server.Config.ReadHeaderTimeout = 50*time.Millisecond, time.Minute
	server.Start()
	t.Cleanup(server.Close)
	if status := statusOn(t, dial(t, server, 100, 10)); status != 408 {
		t.Errorf("answered %d", status)
	}
}

func TestTransferDeadlinesSpareALongPoll(t *testing.T) {
	const deadline = 300 * time.Millisecond
	server := httptest.NewUnstartedServer(bare(func(c *call) error {
		_, err := c.read()
		time.Sleep(2 * deadline)
		return c.acknowledge(http.StatusOK, errors.Join(err, c.ctx.Err()))
	}).router)
	server.Config.ReadTimeout, server.Config.WriteTimeout, server.Config.ReadHeaderTimeout = deadline, deadline, time.Minute
	server.Start()
	t.Cleanup(server.Close)
	for _, size := range []int{0, 10} {
		if status := statusOn(t, dial(t, server, size, size)); status != 200 {
			t.Errorf("with a body of %d bytes it answered %d", size, status)
		}
	}
}

func TestAFullProcessRefusesRequestsButAnswersProbes(t *testing.T) {
	s := bare(readAndAcknowledge)
	s.mount(s.probes())
	exhaust(s.capacity.requests)
	if w := serve(s.router, "POST", "/x", ""); w.Code != 503 || w.Header().Get("Retry-After") == "" {
		t.Errorf("answered %d %v", w.Code, w.Header())
	}
	if w := serve(s.router, "GET", "/healthz", ""); w.Code != 200 {
		t.Errorf("a probe was answered %d", w.Code)
	}
}

func TestAQuietStreamIsKeptAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := httptest.NewRecorder()
		out := newEventWriter(t.Context(), w)
		err := out.open()
		time.Sleep(2*keepAliveInterval + time.Second)
		out.close()
		if time.Sleep(time.Minute); err != nil || strings.Count(w.Body.String(), ": keep-alive\n\n") != 2 {
			t.Errorf("wrote %q", w.Body)
		}
	})
}

func TestProbesTellHealthFromReadinessAndMetricsHaveBoundedLabels(t *testing.T) {
	registry := prometheus.NewRegistry()
	api := New(Options{Metrics: registry, Console: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.URL.Path) })})
	for _, path := range []string{"/s3cret", "/v1/s3cret", "/healthz?s3cret"} {
		serve(api.router, "GET", path, "")
	}
	if w := serve(api.router, "GET", "/console/app.js", ""); w.Body.String() != "/console/app.js" {
		t.Errorf("the console answered %d %s", w.Code, w.Body)
	}

	probes := Probes(registry, func(context.Context) error { return errors.New("away") })
	for path, want := range map[string]int{"/healthz": 200, "/readyz": 503, "/v1/flows": 404} {
		if w := serve(probes, "GET", path, ""); w.Code != want {
			t.Errorf("%s answered %d, want %d", path, w.Code, want)
		}
	}
	metrics := serve(probes, "GET", "/metrics", "").Body.String()
	if !strings.Contains(metrics, `sluice_http_requests_total{route="unknown",status="404"} 2`) || strings.Contains(metrics, "s3cret") {
		t.Errorf("the metrics are\n%s", metrics)
	}
}
