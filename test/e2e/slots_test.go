package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestCallsToAHostThatHangsLeaveASlotForAnotherHost(t *testing.T) {
	t.Parallel()
	a := apptest.Start(t, apptest.Options{Worker: app.WorkerSettings{Slots: "10"}})
	var hanging atomic.Int64
	slow := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		hanging.Add(1)
		<-t.Context().Done()
	}))
	t.Cleanup(slow.Close)
	quick := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	t.Cleanup(quick.Close)

	a.Define("call", `steps: [{name: a, http: {url: "${input}"}}]`)
	call := func(url string) string { return a.Begin(fmt.Sprintf(`{"definition":"call","input":%q}`, url)) }
	for range 15 {
		call(slow.URL)
	}
	pgtest.Eventually(t, "nine calls hang", func() bool { return hanging.Load() >= 9 })
	a.Await(call(quick.URL), client.Completed)
	if calls := hanging.Load(); calls != 9 {
		t.Errorf("%d calls went to the host that hangs, want 9", calls)
	}
}
