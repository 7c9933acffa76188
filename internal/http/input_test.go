package http_test

import (
	"encoding/binary"
	"fmt"
	"io"
	"net/url"
	"strings"
	"testing"
	"unicode/utf16"

	sluicehttp "github.com/sluiceflow/sluice/internal/http"
	"github.com/sluiceflow/sluice/internal/payload"
)

func TestBadInputIsRefusedByNameAndStoresNothing(t *testing.T) {
	a := newAPI(t)
	a.start("waits", "x")
	const start = "POST /v1/flows"
	for _, test := range []struct {
		request, body         string
		status                int
		code, pointer, detail string
	}{
		{start, ``, 400, "invalid_json", "", "empty"},
		{start, `{"definition":"echo"`, 400, "invalid_json", "", "ends too early"},
		{start, `{"definition":"echo"} {}`, 400, "invalid_json", "", "more text"},
		{start, `{"definition":"echo","input":{"a":1,"a":2}}`, 400, "invalid_json", "/input/a", "duplicate"},
		{start, "{\"definition\":\"echo\",\"input\":\"\xe9\"}", 400, "invalid_json", "/input", "UTF-8"},
		{start, `{"definition":"echo","id":"\ud800"}`, 400, "invalid_json", "/id", "surrogate"},
		{start, `[]`, 422, "invalid_request", "", "object"},
		{start, `null`, 422, "invalid_request", "/definition", "needs"},
		{start, `{"definition":null}`, 422, "invalid_request", "/definition", "needs"},
		{start, `{"definition":"echo","inputs":1}`, 422, "unknown_field", "/inputs", `"input"`},
		{start, `{"Definition":"echo"}`, 422, "unknown_field", "/Definition", `"definition"`},
		{start, `{"definition":"echo","id":7}`, 422, "invalid_request", "/id", "string"},
		{start, `{"definition":"echo","id":""}`, 422, "invalid_flow_id", "/id", "empty"},
		{start, `{"definition":"echo","id":"a/b"}`, 422, "invalid_flow_id", "/id", "/"},
		{start, `{"definition":"echo","version":0}`, 422, "invalid_request", "/version", "version"},
		{start, `{"definition":"echo","labels":{"a":1}}`, 422, "invalid_request", "/labels/a", "string"},
		{start, `{"definition":"echo","labels":{"a":"\u0000"}}`, 422, "invalid_request", "/labels/a", "NUL"},
		{start, `{"definition":"echo","webhook":{}}`, 422, "invalid_url", "/webhook/url", "https://"},
		{start, `{"definition":"echo","coalesce":{}}`, 422, "invalid_request", "/coalesce/key", "key"},
		{start, `{"definition":"echo","coalesce":{"key":"k","delay_ms":-1}}`, 422, "invalid_request", "/coalesce/delay_ms", "delay_ms"},
		{start + "?wait_ms=60001", `{"definition":"echo"}`, 422, "invalid_parameter", "", "60000"},
		{start + "?wait=1", `{"definition":"echo"}`, 422, "unknown_parameter", "", "wait_ms"},
		{"POST /v1/flow-batches", `{}`, 422, "invalid_request", "/flows", "required"},
		{"POST /v1/flow-batches", `{"flows":[{"definition":"echo"},{]}`, 400, "invalid_json", "/flows/1", "JSON"},
		{"GET /v1/flows?status=done", ``, 422, "invalid_request", "", "completed"},
		{"GET /v1/flows?status=failed&status=paused", ``, 422, "invalid_parameter", "", "once"},
		{"GET /v1/flows?limit=0", ``, 422, "invalid_parameter", "", "1000"},
		{"GET /v1/flows?label=tenant", ``, 422, "invalid_parameter", "", "key=value"},
		{"GET /v1/flows?id_prefix=%00", ``, 422, "invalid_parameter", "", "NUL"},
		{"GET /v1/flows?id_prefix=100%", ``, 422, "invalid_parameter", "", "percent-encode"},
		{"GET /v1/flows?created_after=today", ``, 422, "invalid_parameter", "", "RFC 3339"},
		{"GET /v1/definitions/echo/versions?cursor=x", ``, 422, "invalid_cursor", "", "cursor"},
		{"GET /v1/flows/%ff", ``, 404, "not_found", "", "UTF-8"},
		{"PUT /v1/definitions/x?dryrun=true", definitions["echo"], 422, "unknown_parameter", "", "dry_run"},
		{"PUT /v1/secrets/x", `{"value":7}`, 422, "invalid_request", "/value", "string"},
		{"PUT /v1/secrets/%00", `{"value":"v"}`, 422, "invalid_parameter", "", "NUL"},
		{"PUT /v1/limits/x", ``, 400, "invalid_json", "", "empty"},
		{"POST /v1/flows/x/pause", `{"force":true}`, 422, "unknown_field", "/force", "no fields"},
		{"POST /v1/flows/x/replay", `{"from":"begin"}`, 422, "invalid_request", "/from", "start"},
		{"POST /v1/tasks/claim", `{"worker":"w"}`, 422, "invalid_request", "/activities", "required"},
		{"POST /v1/tasks/claim", `{"worker":"w","activities":["a"],"max_tasks":0}`, 422, "invalid_request", "/max_tasks", "max_tasks"},
		{"POST /v1/tasks/claim", `{"worker":"w","activities":["a"],"wait_ms":-1}`, 422, "invalid_request", "/wait_ms", "wait_ms"},
		{"GET /v1/flow", ``, 404, "not_found", "", "/docs"},
		{"PATCH /v1/flows/x", ``, 405, "method_not_allowed", "", "GET, DELETE"},
	} {
		got := a.do(test.request, test.body).want(test.status).has("code", test.code, "pointer", test.pointer)
		if !strings.Contains(got.get("detail"), test.detail) {
			t.Errorf("%s %s: %q does not mention %q", test.request, test.body, got.get("detail"), test.detail)
		}
	}
	a.do(start, `{"definition":"echo","policy":{"class":"fast"}}`).want(422).has("pointer", "/policy/class")
	a.do("PUT /v1/definitions/x", "steps:\n  - name: a\n    sleep: soon\n").want(422).has("code", "invalid_definition", "faults.0.line", "3")
	a.do("PUT /v1/definitions/x?dry_run", definitions["echo"]).want(200).has("version", "1")

	for _, list := range []string{"secrets", "limits"} {
		a.do("GET /v1/"+list, "").want(200).has("items", "[]", "next_cursor", "null")
	}
	a.do("GET /v1/definitions/x", "").want(404)
	a.do("GET /v1/flows", "").want(200).has("items.0.id", "x", "items.0.status", "running", "items.1", "")
}

func TestNullMeansAbsent(t *testing.T) {
	a := newAPI(t)
	a.do("POST /v1/flows?wait_ms=60000", `{"definition":"echo","id":null,"version":null,"input":null,"input_type":null,
		"webhook":null,"policy":null,"labels":null,"coalesce":null}`).want(201).has("status", "completed", "webhook", "null", "labels", "{}")
	a.do("POST /v1/flows", `{"definition":"echo","labels":{"kept":"","gone":null}}`).want(201).has("labels", `{"kept":""}`)
}

func inUTF16(order binary.AppendByteOrder, s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func TestAFileMeansTheSameHoweverItWasSaved(t *testing.T) {
	a := newAPI(t)
	const input = `{"name":"Zoë 😀 <b>","n":731902846571930467,"d":0.10000000000000000001,"nul":"a\u0000b"}`
	start := "{\n\t\"id\": \"é\",\n\t\"definition\": \"saved\",\n\t\"input\": " + input + "\n}\n"
	definition := "description: Café\nsteps:\n  - name: a\n    set: ${input}\n"
	a.do("PUT /v1/definitions/saved", definition).want(201)
	a.do("POST /v1/flows?wait_ms=60000", start).want(201).has("output", input)

	for _, save := range []func(string) string{
		func(s string) string { return "\ufeff" + s },
		func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		func(s string) string { return inUTF16(binary.LittleEndian, "\ufeff"+s) },
		func(s string) string { return inUTF16(binary.BigEndian, "\ufeff"+s) },
		func(s string) string { return inUTF16(binary.LittleEndian, s) },
	} {
		a.do("PUT /v1/definitions/saved", save(definition), "Content-Type", "text/plain").want(200).has("version", "1")
		a.do("POST /v1/flows", save(start), "Content-Type", "").want(200).has("id", "é")
	}
	a.do("GET /v1/definitions/saved?version=1", "").want(200).has("source", definition, "body.description", "Café")
}

func TestOddIDsWorkInEveryRoute(t *testing.T) {
	a := newAPI(t)
	ids := []string{"100%", "a%2Fb", "%25", "%41", "A", "a+b", "a b", "a;b,c=d&e", "...", "{id}", "*", "заказ:注文:😀", "é", "e\u0301", strings.Repeat("界", 341)}
	for _, id := range ids {
		a.start("waits", id).has("id", id)
	}
	for _, id := range ids {
		// Go keeps the raw path, and chi routes on it, only when it is not escaped Go's own way.
		everyByte := strings.ReplaceAll(fmt.Sprintf(" % x", id), " ", "%")
		for _, path := range []string{"/v1/flows/" + url.PathEscape(id), "/v1/flows/" + everyByte} {
			a.do("GET "+path, "").want(200).has("id", id)
			a.do("POST "+path+"/pause", "").want(200).has("id", id, "status", "paused")
			a.do("POST "+path+"/resume", "{}").want(200).has("status", "running")
		}
		path := "/v1/flows/" + url.PathEscape(id)
		a.do("POST "+path+"/cancel", "").want(200).has("id", id, "status", "cancelled")
		a.do("POST "+path+"/replay", "").want(200).has("id", id, "replays", "1")
		a.do("POST "+path+"/signals/%67o", text(id)).want(202)
		a.do("GET "+path+"/stream", "").want(200, "event: end", text(id))
		a.do("GET "+path+"/history", "").want(200, text(id))
		a.do("GET /v1/flows?status=completed&id_prefix="+url.QueryEscape(id), "").want(200).has("items.0.id", id, "items.1", "")
		a.do("DELETE "+path, "").want(204)
		a.do("GET "+path, "").want(404)
	}
}

func TestOneBadStartInABatchFailsAlone(t *testing.T) {
	a := newAPI(t)
	a.do("POST /v1/flow-batches", `{"flows":[
		{"id":"a","definition":"echo"}, {"id":"a","definition":"echo"}, {"id":"a","definition":"waits"},
		{"id":"b/c","definition":"echo"}, {"id":"d","definition":"echo","inputs":1}, 7, null,
		{"id":"e","definition":"echo","input":`+stringOf(payload.MaxBytes+1)+`}, {"id":"f","definition":"echo"}]}`).want(200).has(
		"items.0.status", "201", "items.0.id", "a", "items.1.status", "200", "items.2.problem.code", "flow_id_conflict",
		"items.3.problem.rule", "forbidden_character", "items.3.id", "b/c", "items.4.problem.code", "unknown_field", "items.4.id", "d",
		"items.5.status", "422", "items.6.status", "422", "items.7.status", "413", "items.8.status", "201")
	a.do("GET /v1/flows", "").want(200).has("items.0.id", "f", "items.1.id", "a", "items.2", "")
}

func TestListsFilterAndPage(t *testing.T) {
	a := newAPI(t)
	var created []string
	for i, labels := range []string{`{"t":"a","u":"x=y"}`, `{"t":"a"}`, `{"t":"b"}`} {
		created = append(created, a.do("POST /v1/flows", fmt.Sprintf(`{"id":"f%d","definition":"waits","labels":%s}`, i, labels)).want(201).get("created_at"))
	}
	a.do("GET /v1/flows?label=t:a&status=", "").want(200).has("items.0.id", "f1", "items.1.id", "f0", "items.2", "")
	a.do("GET /v1/flows?label=t=a&label=u=x=y&definition=waits", "").want(200).has("items.0.id", "f0", "items.1", "")
	a.do("GET /v1/flows?created_after="+created[0]+"&created_before="+strings.Replace(created[2], "Z", "+00:00", 1), "").want(200).has("items.0.id", "f1")
	a.do("GET /v1/flows?definition=echo", "").want(200).has("items", "[]")

	for _, name := range []string{"a", "b", "c"} {
		a.do("PUT /v1/limits/"+name, `{"concurrency":1}`).want(201)
	}
	for _, list := range []string{"flows", "limits", "definitions"} {
		first := a.do("GET /v1/"+list+"?limit=2", "").want(200)
		rest := a.do("GET /v1/"+list+"?limit=1&cursor="+url.QueryEscape(first.get("next_cursor")), "").want(200).has("next_cursor", "null")
		a.do("GET /v1/"+list, "").has("items.1", first.get("items.1"), "items.2", rest.get("items.0"))
	}
}

func TestSizeLimitsHoldJustUnderAndFarOver(t *testing.T) {
	a := newAPI(t)
	a.start("waits", "waiting")
	a.start("works", "working")
	lease := a.claim()
	around := func(before, after string) func(int) string {
		return func(bytes int) string { return before + stringOf(bytes) + after }
	}
	padded := func(body string) func(int) string {
		return func(bytes int) string { return body + strings.Repeat(" ", bytes-len(body)) }
	}
	for _, test := range []struct {
		request string
		body    func(size int) string
		limit   int
		named   string
	}{
		{"POST /v1/flows", around(`{"definition":"waits","input":`, `}`), payload.MaxBytes, "4 MiB"},
		{"POST /v1/flows/waiting/signals/other", stringOf, payload.MaxBytes, "4 MiB"},
		{lease + "/checkpoint", func(n int) string { return fmt.Sprintf(`{"name":"c%d","value":%s}`, n, stringOf(n)) }, payload.MaxBytes, "4 MiB"},
		{lease + "/frames", func(n int) string { return fmt.Sprintf(`{"seq":%d,"frames":[%s]}`, n, stringOf(n)) }, 64 << 10, "64 KiB"},
		{"PUT /v1/definitions/big", padded(definitions["echo"]), 1 << 20, "1 MiB"},
		{"PUT /v1/secrets/big", func(n int) string { return `{"value":` + stringOf(n+2) + `}` }, 64 << 10, "64 KiB"},
		{"POST /v1/flows", padded(`{"definition":"waits"}`), sluicehttp.MaxRequestBytes, "16 MiB"},
		{"POST /v1/flows", func(n int) string {
			return `{"definition":"waits","input":` + strings.Repeat("[", n) + strings.Repeat("]", n) + `}`
		}, payload.MaxDepth, "256"},
		{"POST /v1/flow-batches", func(n int) string {
			return `{"flows":[` + strings.Repeat(`{"definition":"waits"},`, n-1) + `{"definition":"waits"}]}`
		}, 1000, "1000"},
	} {
		if got := a.do(test.request, test.body(test.limit)); got.status >= 300 {
			t.Errorf("%s at its limit of %s answered %d %s", test.request, test.named, got.status, got.body)
		}
		for _, size := range []int{test.limit + 1, 3 * test.limit} {
			a.do(test.request, test.body(size)).want(413, test.named).has("code", "too_large")
		}
	}
	a.send("POST /v1/flows", io.MultiReader(strings.NewReader(`{"definition":"waits"}`), endless{})).want(413, "16 MiB")
}

// endless is a body that has no length and never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat(" ", len(p))), nil }
