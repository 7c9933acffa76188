package event_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
)

// post returns the status and the body of a source's answer.
func (w *world) post(url, body string, headers ...string) (int, string) {
	w.t.Helper()
	request, err := http.NewRequestWithContext(w.t.Context(), http.MethodPost, url, strings.NewReader(body))
	w.Must(err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	reply, err := http.DefaultClient.Do(request)
	w.Must(err)
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	w.Must(err)
	return reply.StatusCode, strings.TrimSpace(string(text))
}

func TestASlackSourceAnswersTheChallengeAndStoresOnlyWhatIsSigned(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	spec := client.SourceSpec{Verify: "slack", Secret: "signing"}
	_, _, err := w.Client.PutSource(t.Context(), "slack", spec, nil)
	w.same(client.Code(err), "invalid_request")
	_, _, err = w.Client.PutSecret(t.Context(), "signing", client.SecretValue{Value: "shh"})
	w.Must(err)
	source, _, err := w.Client.PutSource(t.Context(), "slack", spec, nil)
	w.Must(err)
	send := func(secret string, age time.Duration, body string) string {
		at, mac := fmt.Sprint(time.Now().Add(-age).Unix()), hmac.New(sha256.New, []byte(secret))
		fmt.Fprintf(mac, "v0:%s:%s", at, body)
		status, answer := w.post(source.URL, body, "X-Slack-Request-Timestamp", at, "X-Slack-Signature", fmt.Sprintf("v0=%x", mac.Sum(nil)))
		if status == http.StatusOK {
			return answer
		}
		now, err := w.Client.GetSource(t.Context(), "slack")
		w.Must(err)
		return fmt.Sprint(status, " ", now.LastRefusal.Code)
	}
	const mention = `{"type": "event_callback", "event_id": "Ev1", "event": {"type": "app_mention"}}`
	w.same(send("shh", 0, `{"type": "url_verification", "challenge": "c"}`), `{"challenge":"c"}`)
	w.same(send("wrong", 0, mention), "401 bad_signature")
	w.same(send("shh", time.Hour, mention), "401 stale_signature")
	w.same(send("shh", 0, `"`+strings.Repeat("x", 4<<20)+`"`), "413 too_large")
	w.same(w.count("sluice_event"), 0)
	for range 2 {
		w.same(send("shh", 0, mention), `{"id":"slack:Ev1"}`)
	}
	w.same(w.count("sluice_event WHERE name = 'slack.app_mention'"), 1)
}

func TestASourcesTemplatesReadTheRequestAndItsURLLastsUntilItIsDeleted(t *testing.T) {
	w := start(t, apptest.Options{NoWorker: true})
	_, _, err := w.Client.PutSource(t.Context(), "flow", client.SourceSpec{Verify: "none"}, nil)
	w.same(client.Code(err), "invalid_name")
	source, _, err := w.Client.PutSource(t.Context(), "form", client.SourceSpec{Verify: "none"}, nil)
	w.Must(err)
	w.post(source.URL, "plain words", "Content-Type", "text/plain")
	w.same(w.count(`sluice_event WHERE name = 'form' AND id LIKE 'form:%' AND data = '"plain words"'`), 1)
	w.post(source.URL, "{not JSON", "Content-Type", "application/json")
	w.same(w.count(`sluice_event WHERE data = '"{not JSON"'`), 1)

	_, created, err := w.Client.PutSource(t.Context(), "form", client.SourceSpec{Verify: "none", Event: &client.SourceEvent{
		Name: new("${query.kind}"), Key: new("${body.email}"), ID: new("${headers['x-id']}"),
	}}, nil)
	w.Must(err)
	w.same(created, false)
	send := func(kind string) int {
		status, _ := w.post(source.URL+"?kind="+kind, "email=a%40b", "Content-Type", "application/x-www-form-urlencoded", "X-Id", "7")
		return status
	}
	w.same([]int{send("flow.failed"), send("signup")}, []int{422, 200})
	e, err := w.Client.GetEvent(t.Context(), "form:7")
	w.Must(err)
	w.same([]string{e.Name, e.Key, string(e.Data)}, []string{"signup", "a@b", `{"email":"a@b"}`})
	w.Must(w.Client.DeleteSource(t.Context(), "form"))
	w.same(send("signup"), 404)
}
