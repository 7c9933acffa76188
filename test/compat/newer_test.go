package compat

import (
	"io"
	"net/http"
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
	// The request comes from data, so the definition is one that the release can run.
	s.define(s.name, `steps: [{name: put, http: "${input}"}]`)
	_, err := s.api().Start(s.ctx, client.Start{
		ID: &s.name, Definition: s.name, Input: client.MustJSON(map[string]string{"url": store, "method": "PUT", "body_base64": "aGk="}),
	})
	s.must(err)
	pgtest.Eventually(t, "the release's worker defers the task", func() bool { return len(s.history("task_deferred")) > 0 })
	s.want("the uploads", len(uploads), 0)

	d.worker.stop()
	today.startWorker(t, d.databaseURL)
	s.awaitEnd(s.name, client.Completed)
	s.want("the upload", <-uploads, "hi")
}
