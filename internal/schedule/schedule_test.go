package schedule

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/testkit/enginetest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const namespace = enginetest.Namespace

// worker is a process with schedules.
type worker struct {
	*enginetest.Process
	*Schedules
}

func join(t *testing.T, url string) worker {
	p := enginetest.New(t, url)
	p.Define("quick", `{steps: [{name: at, set: "${flow.scheduled_at}"}]}`)
	p.Define("slow", `{steps: [{name: work, activity: {name: work}}]}`)
	return worker{p, New(p.DB, p.Engine, p.Jobs, p.Metrics, p.Log)}
}

func newWorker(t *testing.T) worker {
	t.Parallel()
	return join(t, pgtest.URL(t))
}

func (w worker) put(name, body string) Schedule {
	w.T.Helper()
	s, _, err := w.Put(w.T.Context(), namespace, name, []byte(body))
	w.Must(err)
	return s
}

func (w worker) get(name string) Schedule {
	w.T.Helper()
	s, err := w.Get(w.T.Context(), namespace, name)
	w.Must(err)
	return s
}

func TestPutGetListDelete(t *testing.T) {
	w := newWorker(t)
	const start = `{"definition":"quick","input":{"n":731902846571930467,"s":"\u0000"}}`
	for _, wantCreated := range []bool{true, false} {
		s, created, err := w.Put(t.Context(), namespace, "b", []byte(`{"cron": "@daily", "overlap": null, "start": `+start+`}`))
		w.Must(err)
		if got := fmt.Sprintf("%s %s %s %s", s.Timezone, s.Overlap, s.CatchUp, s.Start); created != wantCreated || got != "UTC allow latest "+start {
			t.Fatalf("created %v: %s", created, got)
		}
		if s.NextAt == nil || s.NextAt.Format("15:04Z07") != "00:00Z" {
			t.Fatalf("next at %v", s.NextAt)
		}
	}
	w.put("a", `{"cron": "@daily", "start": {"definition": "quick"}}`)
	for after, want := range map[string]string{"": "a", "a": "b"} {
		if page, err := w.List(t.Context(), namespace, after, 1); err != nil || len(page) != 1 || page[0].Name != want {
			t.Fatalf("after %q: got %v, %v", after, page, err)
		}
	}
	w.Must(w.Delete(t.Context(), namespace, "b"))
	for name, ns := range map[string]int32{"b": namespace, "a": namespace + 1, "\x00": namespace} {
		_, err := w.Get(t.Context(), ns, name)
		if !fault.Is(err, fault.NotFound) || !fault.Is(w.Delete(t.Context(), ns, name), fault.NotFound) {
			t.Errorf("%q in namespace %d: got %v", name, ns, err)
		}
	}
}

func TestWrongScheduleIsRefusedAtItsField(t *testing.T) {
	w := newWorker(t)
	w.Define("strict", `{input_schema: {type: object}, steps: [{name: a, set: 1}]}`)
	const daily, quick = `"cron": "@daily", `, `"start": {"definition": "quick"}`
	for body, pointer := range map[string]string{
		quick:                            "/cron",
		`"cron": "0 0 30 2 *", ` + quick: "/cron",
		`"cron": "* 2 8-14 3 */7", "timezone": "America/Chicago", ` + quick: "/cron",
		daily + `"timezone": "Paris", ` + quick:                             "/timezone",
		daily + `"overlap": "queue", ` + quick:                              "/overlap",
		daily + `"catch_up": "", ` + quick:                                  "/catch_up",
		daily + `"catchup": "all", ` + quick:                                "/catchup",
		daily + `"start": null`:                                             "/start",
		daily + `"start": []`:                                               "/start",
		daily + `"start": {"definition": "absent"}`:                         "/start/definition",
		daily + `"start": {"definition": "quick", "id": "x"}`:               "/start/id",
		daily + `"start": {"definition": "strict", "input": 1}`:             "/start/input",
		daily + `"start": {"definition": "quick", "policy": {"class": 1}}`:  "/start/policy/class",
		daily + `"start": {"definition": "quick", "webhook": {"url": "x"}}`: "/start/webhook/url",
		daily + `"start": {"definition": "quick", "labels": {"a": 1}}`:      "/start/labels/a",
	} {
		_, _, err := w.Put(t.Context(), namespace, "s", []byte("{"+body+"}"))
		if f := fault.As(err); f == nil || f.Kind != fault.Invalid || f.Pointer != pointer {
			t.Errorf("%s: got %#v, want a refusal at %s", body, err, pointer)
		}
	}
	if _, _, err := w.Put(t.Context(), namespace, "a/b", []byte("{"+daily+quick+"}")); !fault.Is(err, fault.Invalid) {
		t.Errorf("a name with a slash: got %v", err)
	}
	if n := w.Count("schedule") + w.Count("flow"); n != 0 {
		t.Errorf("%d rows were stored", n)
	}
}

func TestPreview(t *testing.T) {
	now := time.Date(2030, 5, 5, 10, 0, 0, 5, time.UTC)
	for body, want := range map[string]string{
		`{"cron": "30 2 * * *", "timezone": "America/New_York", "after": "2027-03-13T00:00:00Z", "count": 3}`: "03-13T07:30 03-14T07:00 03-15T06:30",
		`{"cron": "@hourly"}`: "05-05T11:00 05-05T12:00 05-05T13:00 05-05T14:00 05-05T15:00",
		`{"cron": "@hourly", "after": "2030-01-01T05:59:59.9+02:00", "count": 1}`: "01-01T04:00",
		`{"cron": "@hourly", "count": 0}`:                                         "/count",
		`{"cron": "@hourly", "count": 1001}`:                                      "/count",
		`{"cron": "@hourly", "after": "today"}`:                                   "/after",
		`{"cron": "hourly"}`:                                                      "/cron",
	} {
		times, err := Preview([]byte(body), now)
		var got []string
		for _, at := range times {
			got = append(got, at.Format("01-02T15:04"))
		}
		if err != nil {
			got = append(got, fault.As(err).Pointer)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, %v; want %s", body, got, err, want)
		}
	}
}
