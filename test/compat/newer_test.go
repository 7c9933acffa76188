package compat

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestTheReleaseNeverSendsARequestWhoseOptionsItIgnores(t *testing.T) {
	t.Parallel()
	release, today := builds(t)
	d := deploy(t, release)
	todayAPI := today.startAPI(t, d.databaseURL)
	uploads := make(chan string, 10)
	store := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		uploads <- string(body)
	})
	s := newScene(t, "upload", d, baton{})
	d.serving = []*process{todayAPI}
	s.define(s.name, `steps: [{name: put, http: {url: "`+store+`", method: PUT, body_base64: aGk=}}]`)
	stored, err := s.api().GetDefinition(s.ctx, s.name, nil)
	s.must(err)
	s.want("the definition", string(stored.Body), `{"steps":[{"name":"put","http":{"url":"`+store+`","method":"PUT","body_base64":"aGk="}}]}`)

	// A task that today's api made waits for today's worker.
	s.start(s.name)
	pgtest.Eventually(t, "the release's worker defers the task", func() bool { return len(s.history("task_deferred")) > 0 })

	// One that the release made fails there, and a replay sends it.
	d.serving = d.apis
	const id = "made-by-the-release"
	_, _, err = s.api().StartFlow(s.ctx, client.Start{ID: new(id), Definition: s.name}, nil)
	s.must(err)
	pgtest.Eventually(t, "the flow fails", func() bool { return s.flow(id).Status == client.Failed })
	if message := s.flow(id).Error.Message; !strings.Contains(message, "needs a newer worker") || len(uploads) > 0 {
		t.Errorf("it failed with %q, after %d uploads", message, len(uploads))
	}

	d.worker.stop()
	today.startWorker(t, d.databaseURL)
	_, err = s.api().ReplayFlow(s.ctx, id, client.Replay{})
	s.must(err)
	for _, id := range []string{s.name, id} {
		pgtest.Eventually(t, id+" completes", func() bool { return s.flow(id).Status == client.Completed })
		s.want("the upload", <-uploads, "hi")
	}
}
