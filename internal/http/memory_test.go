package http_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// used reads how much of a resource the api's requests hold.
func (a api) used(resource string) float64 {
	a.t.Helper()
	response, err := http.Get(a.app.MetricsURL + "/metrics")
	if err != nil {
		a.t.Fatal(err)
	}
	defer response.Body.Close()
	metrics, _ := io.ReadAll(response.Body)
	_, rest, _ := strings.Cut(string(metrics), `sluice_http_capacity_used{resource="`+resource+`"} `)
	line, _, _ := strings.Cut(rest, "\n")
	used, err := strconv.ParseFloat(line, 64)
	if err != nil {
		a.t.Fatalf("no metric for %s: %v", resource, err)
	}
	return used
}

// stall sends a GET and never reads the answer.
func (a api) stall(path string) net.Conn {
	a.t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(a.url, "http://"))
	if err == nil {
		a.t.Cleanup(func() { conn.Close() })
		_ = conn.(*net.TCPConn).SetReadBuffer(4096)
		_, err = fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\n\r\n", path, a.key)
	}
	if err != nil {
		a.t.Fatal(err)
	}
	return conn
}

func TestSlowReadersOfLargeAnswersHoldBoundedMemoryAndStarveNobody(t *testing.T) {
	a := newAPI(t)
	large := stringOf(payload.MaxBytes)
	a.do("POST /v1/flows?wait_ms=60000", `{"definition":"echo","id":"large","input":`+large+`}`).want(201)
	const readers, mib = 30, 1 << 20 // 240 MiB of answers
	var stalled []net.Conn
	for range readers {
		stalled = append(stalled, a.stall("/v1/flows/large"))
	}
	pgtest.Eventually(t, "the readers to stall", func() bool { return a.used("answer_bytes") >= 16*mib && a.used("read_connections") == 0 })

	a.do("POST /v1/flows", `{"definition":"works","id":"task","input":`+large+`}`).want(201)
	a.do("GET /v1/flows?limit=1", "").want(200).has("items.0.id", "task")
	a.do(a.claim()+"/complete", `{"output":`+large+`}`).want(200)
	if used := a.used("answer_bytes"); used > 96*mib {
		t.Errorf("the readers hold %.0f MiB", used/mib)
	}

	for _, conn := range stalled {
		conn.Close()
	}
	a.do("GET /v1/flows/task", "").want(200).has("output", large[1:len(large)-1])
	pgtest.Eventually(t, "all to be given back", func() bool {
		return a.used("answer_bytes")+a.used("body_bytes")+a.used("work_bytes")+a.used("requests") == 0
	})
}

func TestAListOfLargeItemsComesInShorterPages(t *testing.T) {
	a := newAPI(t)
	const schedules = 5
	for i := range schedules {
		a.do(fmt.Sprint("PUT /v1/schedules/s", i), `{"cron":"0 0 1 1 *","start":{"definition":"echo","input":`+stringOf(2<<20)+`}}`).want(201)
	}
	var names []string
	for cursor := ""; cursor != "null"; {
		page := a.do("GET /v1/schedules?limit=8&cursor="+cursor, "").want(200)
		var list struct {
			Items      []struct{ Name string }
			NextCursor *string `json:"next_cursor"`
		}
		if err := json.Unmarshal([]byte(page.body), &list); err != nil || len(page.body) > 8<<20 || t.Failed() {
			t.Fatalf("a page has %d bytes: %v", len(page.body), err)
		}
		for _, item := range list.Items {
			names = append(names, item.Name)
		}
		cursor = *cmp.Or(list.NextCursor, new("null"))
	}
	if got := strings.Join(names, " "); got != "s0 s1 s2 s3 s4" {
		t.Errorf("the pages held %s", got)
	}
}
