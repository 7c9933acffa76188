//go:build linux

package chaos

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
)

func quoted(bytes int) string { return `"` + strings.Repeat("x", bytes) + `"` }

func listOf(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }

func nested(open, middle, end string, depth int) string {
	return strings.Repeat(open, depth) + middle + strings.Repeat(end, depth)
}

// aliases is a definition whose every level names the one before ten times.
func aliases(level string) string {
	source := "x-0: &a0 {k: [x, x, x, x, x, x, x, x, x, x]}\n"
	for i := 1; i <= 20; i++ {
		source += fmt.Sprintf("x-%d: &a%[1]d "+level+"\n", i, listOf(fmt.Sprint("*a", i-1), 10))
	}
	return source + "steps: [{name: a, set: *a20}]"
}

func TestRequestsFarOverALimitAreRefusedUnderAMemoryCap(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	c.api.capMemory()
	c.put("bounded", `{input_schema: {type: number, maximum: 10, multipleOf: 0.1}, steps: [{name: a, set: 1}]}`)
	c.begin("by-hand", "held")
	const start, define = "POST /v1/flows", "PUT /v1/definitions/far"
	lease := "POST /v1/leases/" + c.claim().Lease
	with := func(members string) string { return `{"definition": "one", ` + members + `}` }
	large := quoted(12 * mib)

	for _, try := range []struct {
		what, route, body string
		status            int
		says              string
	}{
		{"request", start, with(`"input": ` + quoted(64*mib)), 413, "16 MiB"},
		{"input", start, with(`"input": ` + large), 413, "4 MiB"},
		{"id", start, with(`"id": ` + quoted(mib)), 422, "400"},
		{"label", start, with(`"labels": {"a": ` + quoted(mib) + `}`), 422, "1024"},
		{"policy", start, with(`"policy": {"budget_ids": ` + listOf(`"b"`, 500_000) + `}`), 422, "65536"},
		{"JSON nesting", start, with(`"input": ` + nested("[", "", "]", mib)), 413, "256"},
		{"batch", "POST /v1/flow-batches", `{"flows": ` + listOf("{}", 4*mib) + `}`, 413, "1000"},
		{"signal", "POST /v1/flows/held/signals/go", large, 413, "4 MiB"},
		{"exponent in an input", start, `{"definition": "bounded", "input": 1e999999999}`, 422, "exponent"},
		{"exponent in a repeated start", start, `{"id": "held", "definition": "by-hand", "input": 1e999999999999999999999}`, 409, "input"},
		{"exponent in a policy", start, with(`"policy": {"priority": 1e999999999}`), 422, "priority"},
		{"definition", define, `{"steps": [{"name": "a", "set": ` + large + `}]}`, 413, "1 MiB"},
		{"YAML aliases", define, aliases("%s"), 422, "1 MiB"},
		{"YAML merges", define, aliases("{k: {<<: %[2]s}, l: %[2]s}"), 422, "1 MiB"},
		{"YAML nesting", define, "steps: " + nested("[", "", "]", 400_000), 422, "depth"},
		{"step nesting", define, "steps: " + nested("[{name: a, steps: ", "[{name: a, set: 1}]", "}]", 100), 422, "32"},
		{"exponent in a schema", define, `{input_schema: {multipleOf: 1e-999999999}, steps: [{name: a, set: 1}]}`, 422, "exponent"},
		{"frame", lease + "/frames", `{"seq": 1, "frames": [` + large + `]}`, 413, "64 KiB"},
		{"frames", lease + "/frames", `{"seq": 1, "frames": ` + listOf("0", 6*mib) + `}`, 413, "20000"},
		{"progress", lease + "/heartbeat", `{"progress": ` + large + `}`, 413, "65536"},
		{"checkpoint", lease + "/checkpoint", `{"name": "a", "value": ` + large + `}`, 413, "4 MiB"},
		{"awaited steps", lease + "/await", `{"steps": ` + listOf("{}", 5*mib) + `}`, 422, "400000"},
		{"steps inside an awaited one", lease + "/await", `{"steps": [{"name": "a", "steps": ` + listOf("0", 7*mib) + `}]}`, 422, "400000"},
		{"activities in a claim", "POST /v1/tasks/claim", `{"worker": "w", "activities": ` + listOf(`"a"`, 3*mib) + `}`, 422, "256"},
		{"output", lease + "/complete", `{"output": ` + large + `}`, 413, "4 MiB"},
	} {
		method, path, _ := strings.Cut(try.route, " ")
		// Its length is hidden, so the api finds out only by reading.
		a := c.api.send(method, path, io.MultiReader(strings.NewReader(try.body)))
		if a.status != try.status || !strings.Contains(strings.ReplaceAll(a.body, ",", ""), try.says) {
			t.Errorf("%s: got %d %.400s; want %d, naming %q", try.what, a.status, a.body, try.status, try.says)
		}
	}
	if f := c.await("held", client.Failed); f.Error.Category != "too_large" {
		t.Errorf("the flow with the oversized output has the error %v", f.Error)
	}
	if stored := c.count(`SELECT (SELECT count(*) FROM flow WHERE id <> 'held') + (SELECT count(*) FROM definition WHERE name = 'far')`); stored != 0 {
		t.Errorf("%d of the refused things are stored", stored)
	}
}

func TestFlowsFarOverALimitFailUnderAMemoryCap(t *testing.T) {
	parallel(t)
	c := startCluster(t)
	c.api.capMemory()
	c.addWorker().capMemory()
	flood := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var out io.Writer = w
		if r.URL.Path == "/gzip" {
			w.Header().Set("Content-Encoding", "gzip")
			out, _ = gzip.NewWriterLevel(w, gzip.BestSpeed)
		}
		for i, chunk := 0, make([]byte, mib); i < 4096 && r.Context().Err() == nil; i++ {
			if _, err := out.Write(chunk); err != nil {
				return
			}
		}
	}))
	t.Cleanup(flood.Close)

	for _, try := range []struct{ name, step, input, says string }{
		{"reply", `http: {url: "` + flood.URL + `"}`, "0", "4 MiB"},
		{"gzip", `http: {url: "` + flood.URL + `/gzip"}`, "0", "4 MiB"},
		{"items", `for_each: {items: "${input}", steps: [{name: b, set: 1}]}`, listOf("0", mib), "100000"},
		{"value", `set: "${input.map(a, input)}"`, listOf(quoted(1000), 1000), "MiB"},
		{"memory", `set: "${input.map(a, input.map(b, a + b)).size()}"`, listOf(quoted(1000), 2000), "MiB"},
		{"doubling", `loop: {state: x, steps: [{name: b, set: 1}], next: "${state + state}", until: false}`, "0", "4 MiB"},
		{"exponent", `set: "${input + 1}"`, "1e999999999", "1000 digits"},
		{"d", `flow: {definition: d}`, "0", "128"},
	} {
		c.put(try.name, "steps: [{name: a, "+try.step+"}]")
		_, err := c.client.Start(t.Context(), c.startOf(try.name, try.name, try.input))
		must(t, err)
		if f := c.await(try.name, client.Failed); !strings.Contains(strings.ReplaceAll(text(f.Error), ",", ""), try.says) {
			t.Errorf("%s: the error is %.400s; want it to name %q", try.name, text(f.Error), try.says)
		}
	}

	c.begin("by-hand", "hoarder")
	path := "/v1/leases/" + c.claim().Lease + "/checkpoint"
	for i := range 8 {
		a := c.api.send(http.MethodPost, path, strings.NewReader(fmt.Sprintf(`{"name": "n%d", "value": %s}`, i, quoted(3*mib))))
		if fits := i < 5; fits != (a.status == http.StatusOK) || !fits && !strings.Contains(a.body, "16 MiB") {
			t.Errorf("checkpoint %d of 3 MiB got %d %.200s", i+1, a.status, a.body)
		}
	}
}
