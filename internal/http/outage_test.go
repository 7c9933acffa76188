package http_test

import (
	"io"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestADatabaseThatHangsGives503AndIsOutlived(t *testing.T) {
	a := newAPI(t, apptest.Options{FullPool: true})
	streamURL := pathOf(t, a.start("works", "x").get("stream_url"))
	lease, reader := a.claim(), a.withRoles("read")
	a.app.Worker.Stop()

	conn, err := pgx.Connect(t.Context(), a.app.DatabaseURL)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(t.Context())
	if _, err := conn.Exec(t.Context(), "BEGIN; LOCK flow, definition, api_key"); err != nil {
		t.Fatal(err)
	}
	var requests sync.WaitGroup
	for request, body := range map[string]string{
		"POST /v1/flows?wait_ms=60000": `{"definition":"echo"}`, "GET /v1/flows/x?wait_ms=60000": "", "GET /v1/flows": "",
		"GET /v1/flows/x/stream": "", "PUT /v1/definitions/new": definitions["echo"], lease + "/complete": "",
	} {
		requests.Go(func() {
			if a.do(request, body).want(503).header.Get("Retry-After") == "" {
				t.Errorf("%s has no Retry-After", request)
			}
		})
	}
	requests.Go(func() { // a browser's EventSource would give up on a 503
		header := a.as("").do("GET "+streamURL, "").want(200, "\nretry: 1000\n\n").header
		if header.Get("Content-Type") != "text/event-stream" || header.Get("Access-Control-Allow-Origin") != "*" {
			t.Errorf("the stream URL answered with %v", header)
		}
	})
	reader.do("GET /v1/whoami", "").want(503) // not 401: nothing is known of the key
	requests.Wait()
	a.do("GET /healthz", "").want(200)

	if _, err := conn.Exec(t.Context(), "ROLLBACK"); err != nil {
		t.Fatal(err)
	}
	a.do(lease+"/complete", "").want(200)
	// The probe's own timeout is short, and its connections were just cut.
	pgtest.Eventually(t, "it is ready", func() bool { return a.do("GET /readyz", "").status == 200 })
}

func TestShutdownEndsLongPollsAndStreamsCleanly(t *testing.T) {
	a := newAPI(t)
	a.start("waits", "x")
	stream := a.open("GET /v1/flows/x/stream", nil)
	defer stream.Body.Close()

	var requests sync.WaitGroup
	requests.Go(func() {
		a.do("POST /v1/flows?wait_ms=60000", `{"id":"y","definition":"waits"}`).want(201).has("status", "running")
	})
	requests.Go(func() {
		a.do("POST /v1/tasks/claim", `{"worker":"patient","activities":["job"],"wait_ms":60000}`).want(200).has("tasks", "[]")
	})
	pgtest.Eventually(t, "both are waiting", func() bool {
		return a.do("GET /v1/flows/y", "").status == 200 && strings.Contains(a.do("GET /v1/workers", "").body, "patient")
	})
	// Whatever outlasts the shutdown is cut off, which fails its request.
	a.app.Stop()
	requests.Wait()
	if rest, err := io.ReadAll(stream.Body); err != nil || strings.Contains(string(rest), "event: end") {
		t.Errorf("the stream ended with %q, %v", rest, err)
	}
}
