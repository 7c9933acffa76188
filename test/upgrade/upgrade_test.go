package upgrade

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestEveryReleasedDatabaseOpensAndItsFlowsFinish(t *testing.T) {
	if *record != "" {
		recordRelease(t, *record)
	}
	t.Parallel()
	releases, err := os.ReadDir("testdata")
	if err != nil || len(releases) == 0 {
		t.Fatalf("no release in testdata: %v", err)
	}
	for _, release := range releases {
		t.Run(release.Name(), func(t *testing.T) {
			t.Parallel()
			r := restore(t, filepath.Join("testdata", release.Name()))
			r.honourWhatWasHandedOut()
			r.finishFormat1()
			if r.Format >= 2 {
				r.finishFormat2()
			}
			for f, err := range r.Client.Flows(t.Context(), client.ListFlowsParams{Status: client.Running}) {
				t.Errorf("%s is still running: %v", f.ID, err)
			}
		})
	}
}

type restored struct {
	*apptest.App
	handedOut
	t         *testing.T
	service   string
	delivered atomic.Bool
}

func restore(t *testing.T, folder string) *restored {
	r := &restored{t: t}
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	manifest, err := os.ReadFile(filepath.Join(folder, "handed-out.json"))
	must(err)
	must(json.Unmarshal(manifest, &r.handedOut))
	service := httptest.NewServer(http.HandlerFunc(r.serve))
	t.Cleanup(service.Close)
	r.service = service.URL

	sql, err := os.ReadFile(filepath.Join(folder, "database.sql"))
	must(err)
	url := pgtest.EmptyURL(t)
	conn, err := pgx.Connect(t.Context(), url)
	must(err)
	_, err = conn.Exec(t.Context(), replaceText(string(sql), recordedReceiver, service.URL+"/hook"))
	must(err)
	must(conn.Close(t.Context()))
	r.App = apptest.Start(t, apptest.Options{DatabaseURL: url, Worker: app.WorkerSettings{Retention: "36500d", AuditRetention: "36500d"}})
	return r
}

func (r *restored) serve(w http.ResponseWriter, request *http.Request) {
	if request.URL.Path != "/hook" {
		serveCredentials(w, request)
		return
	}
	event, err := client.ReadWebhook(r.WebhookSecret, request)
	if err != nil || string(event.Data.Output) != input {
		r.t.Errorf("the webhook is %+v: %v", event, err)
	}
	r.delivered.Store(true)
}

func (r *restored) fetch(method, path string) string {
	request, err := http.NewRequestWithContext(r.t.Context(), method, r.URL+path, nil)
	r.Must(err)
	reply, err := http.DefaultClient.Do(request)
	r.Must(err)
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode >= 300 {
		r.t.Fatalf("%s %s: %s %s %v", method, path, reply.Status, body, err)
	}
	return string(body)
}

func (r *restored) want(what, got, want string) {
	r.t.Helper()
	if got != want {
		r.t.Errorf("%s is %.100s, want %.100s", what, got, want)
	}
}
