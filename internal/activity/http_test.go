package activity_test

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestEchoReturnsItsInputExactly(t *testing.T) {
	const input = `{"id":731902846571930467,"text":"a\u0000b"}`
	if got := newRig(t, nil).run("echo", json.RawMessage(input)).Output; string(got) != input {
		t.Errorf("output = %s", got)
	}
}

func TestRequestIsSentAsTheStepSays(t *testing.T) {
	sent := make(chan string, 1)
	rig := newRig(t, func(_ http.ResponseWriter, r *http.Request) {
		dump, _ := httputil.DumpRequest(r, true)
		sent <- string(dump) + "$"
	})
	for fields, wants := range map[string][]string{
		`{"url":"URL/a"}`: {"GET /a HTTP", "Idempotency-Key: key-1\r", "Traceparent: " + traceparent, "User-Agent: Sluice/", "\r\n\r\n$"},
		`{"url":"URL","body":{"id":731902846571930467}}`:                       {"POST / ", "application/json", `{"id":731902846571930467}$`},
		`{"url":"URL","method":"put","body":"text"}`:                           {"PUT / ", "application/json", "\n\"text\"$"},
		`{"url":"URL","body":"a\nb","headers":{"content-type":"text/csv"}}`:    {"text/csv", "\r\na\nb$"},
		`{"url":"URL","body":[1],"headers":{"Content-Type":"a/b+json"}}`:       {"a/b+json", "[1]$"},
		`{"url":"URL","form":{"b":"x y&","a":[1,true],"c":null}}`:              {"POST / ", "x-www-form-urlencoded", "b=x+y%26&a=1&a=true$"},
		`{"url":"URL/é x?z=é x","query":{"n":1.50,"gone":null,"q":"a&b"}}`:     {"GET /%C3%A9%20x?z=%C3%A9%20x&n=1.50&q=a%26b HTTP"},
		`{"url":"URL","headers":{"idempotency-key":"mine","N":7,"Gone":null}}`: {"Idempotency-Key: mine\r\nN: 7\r\nTraceparent"},
		`{"url":"URL","query":{"$filter":"qty eq 3","a b":"1+1"}}`:             {"GET /?%24filter=qty%20eq%203&a%20b=1%2B1 HTTP"},
		`{"url":"URL","headers":{"Cookie":["a=1","b=2"]}}`:                     {"Cookie: a=1; b=2\r"},
		`{"url":"URL","headers":{"Host":"shop.example"}}`:                      {"Host: shop.example"},
	} {
		replyOf(t, rig.step(fields))
		got := <-sent
		for _, want := range wants {
			if !strings.Contains(got, want) || strings.Contains(got, "Gone") {
				t.Errorf("%s sent\n%s\nwithout %q", fields, got, want)
			}
		}
	}
}

func TestWrongRequestFailsWithoutBeingSent(t *testing.T) {
	rig := newRig(t, func(http.ResponseWriter, *http.Request) { t.Error("a request was sent") })
	for fields, want := range map[string]string{
		`{"url":7}`:                                    "url must be a string",
		`{"url":"shop/orders"}`:                        "must start with http://",
		`{"url":"URL/%zz"}`:                            "url is malformed",
		`{"url":"URL","method":"GET /"}`:               "method must be",
		`{"url":"URL","headers":{"X":"a\r\nY: b"}}`:    "headers.X holds a line break",
		`{"url":"URL","headers":{"X Y":"a"}}`:          "a name in headers",
		`{"url":"URL","headers":"X"}`:                  "headers must be an object",
		`{"url":"URL","query":{"q":{"a":1}}}`:          "query.q must be",
		`{"url":"URL","body":1,"form":{"a":1}}`:        "not both",
		`{"url":"URL","accept_status":[404,"teapot"]}`: "accept_status must be",
	} {
		failureOf(t, rig.step(fields), "expression", false, want)
	}
}

func TestReplyIsReadByItsType(t *testing.T) {
	for _, c := range []struct{ contentType, body, want string }{
		{"application/json", `{ "id": 731902846571930467, "t": "a\u0000<" }`, `{"id":731902846571930467,"t":"a\u0000<"}`},
		{"Application/Problem+JSON; charset", "\uFEFF[1.10]", `[1.10]`},
		{"application/json; charset=iso-8859-1", "\"caf\xe9\"", `"café"`},
		{"application/json", "\xff\xfe1\x00", `1`},
		{"application/json", `{"a":1,"a":2}`, `"{\"a\":1,\"a\":2}"`},
		{"application/json", `oops`, `"oops"`},
		{"application/json", ``, `null`},
		{"", `{}`, `{}`},
		{"text/plain", `{}`, `"{}"`},
		{"text/plain; charset=Shift_JIS", "\x93\xfa\x96\x7b", `"日本"`},
		{"text/plain; charset=unheard-of", "plain", `"plain"`},
		{"application/atom+xml", "<a/>", `"<a/>"`},
		{"text/plain; charset=utf-8", "caf\xe9", "base64"},
		{"application/octet-stream", "abc", "base64"},
		{"", "\x00\x01", "base64"},
	} {
		got := replyOf(t, newRig(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header()["Content-Type"], w.Header()["X-Many"] = []string{c.contentType}, []string{"a", "b\xff"}
			_, _ = io.WriteString(w, c.body)
		}).step(`{"url":"URL"}`))
		if c.want == "base64" && string(got.Base64) == c.body {
			c.want = "null"
		}
		if string(got.Body) != c.want || got.Status != 200 || got.Headers["x-many"] != "a, b\uFFFD" {
			t.Errorf("%s %q gave body %s, headers %v; want %s", c.contentType, c.body, got.Body, got.Headers, c.want)
		}
	}
}

// statusRig answers with the status and Retry-After that the query names.
func statusRig(t *testing.T) *rig {
	return newRig(t, func(w http.ResponseWriter, r *http.Request) {
		status, _ := strconv.Atoi(r.FormValue("status"))
		w.Header().Set("Location", "/?status=200")
		w.Header().Set("Retry-After", r.FormValue("after"))
		w.WriteHeader(status)
		_, _ = io.WriteString(w, "why\x00"+strings.Repeat("é", 5000))
	})
}

func TestStatusPicksTheCategory(t *testing.T) {
	rig := statusRig(t)
	for status, category := range map[int]string{
		302: "client_error", 404: "client_error", 408: "server_error", 429: "rate_limited", 500: "server_error",
	} {
		request := fmt.Sprintf(`{"url":"URL","query":{"status":%d}`, status)
		f := failureOf(t, rig.step(request+"}"), category, category != "client_error", strconv.Itoa(status))
		if f.Status != status || !strings.HasPrefix(f.Body, "why\uFFFDé") || len(f.Body) > 2048 {
			t.Errorf("status %d, and an excerpt of %d bytes: %.20q", f.Status, len(f.Body), f.Body)
		}
		if got := replyOf(t, rig.step(fmt.Sprintf(`%s,"accept_status":[%d]}`, request, status))); got.Status != status {
			t.Errorf("accepting %d gave %d", status, got.Status)
		}
	}
}

func TestRetryAfterInEverySpelling(t *testing.T) {
	rig, day := statusRig(t), 24*time.Hour
	date := func(in time.Duration) string { return time.Now().Add(in).UTC().Format(http.TimeFormat) }
	for header, want := range map[string]time.Duration{
		"120": 2 * time.Minute, "0": time.Second, strings.Repeat("9", 20): day, date(2 * day): day,
		date(-day): 0, "-1": 0, "1.5": 0, "soon": 0, "": 0,
	} {
		for status, want := range map[int]time.Duration{429: want, 503: want, 500: 0} {
			f := rig.step(fmt.Sprintf(`{"url":"URL","query":{"status":%d,"after":%q}}`, status, header)).Failure
			if f.RetryAfter != want || !f.Retryable {
				t.Errorf("%d with %q gave %s, want %s", status, header, f.RetryAfter, want)
			}
		}
	}
}

func TestReplyIsBoundedAfterDecompression(t *testing.T) {
	rig := newRig(t, func(w http.ResponseWriter, r *http.Request) {
		size, _ := strconv.Atoi(r.FormValue("size"))
		w.Header().Set("Content-Type", "text/plain")
		w.Header().Set("Content-Encoding", "gzip")
		zipped, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		defer zipped.Close()
		for kib := []byte(strings.Repeat("x", 1024)); size > 0; size-- {
			if _, err := zipped.Write(kib); err != nil || r.Context().Err() != nil {
				return
			}
		}
	})
	for _, headers := range []string{`{}`, `{"Accept-Encoding":"gzip"}`} {
		failureOf(t, rig.step(`{"url":"URL?size=1000000000","headers":`+headers+`}`), "too_large", false, "4 MiB")
	}
	if got := replyOf(t, rig.step(`{"url":"URL?size=4095","headers":{"Accept-Encoding":"gzip"}}`)); len(got.Body) != 4095<<10+2 {
		t.Errorf("the body has %d bytes", len(got.Body))
	}
}

func TestPostIsNotSentAgainWhenAReusedConnectionBreaks(t *testing.T) {
	var posts atomic.Int32
	rig := newRig(t, func(_ http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			posts.Add(1)
			panic(http.ErrAbortHandler)
		}
	})
	for i, fields := range []string{`{"url":"URL","body":1}`, `{"url":"URL","method":"POST","headers":{"X-Idempotency-Key":"k"}}`} {
		replyOf(t, rig.step(`{"url":"URL"}`))
		if failureOf(t, rig.step(fields), "network", true, "POST"); int(posts.Load()) != i+1 {
			t.Fatalf("%d posts for %d attempts", posts.Load(), i+1)
		}
	}
}

func TestReplyThatBreaksOffOrStallsIsRetryable(t *testing.T) {
	rig := newRig(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "100")
		_ = http.NewResponseController(w).Flush()
		if r.URL.Path == "/stall" {
			<-r.Context().Done()
		}
	})
	failureOf(t, rig.step(`{"url":"URL"}`), "network", true, "reading the reply")
	rig.timeout = 50 * time.Millisecond
	failureOf(t, rig.step(`{"url":"URL/stall"}`), "timeout", true, "timed out")
}

func TestRefusedAddressNamesTheSettingAndIsNotRetried(t *testing.T) {
	rig := newRig(t, func(http.ResponseWriter, *http.Request) { t.Error("a request got through") })
	rig.client = guarded(t, "")
	failureOf(t, rig.step(`{"url":"URL"}`), "client_error", false, "SLUICE_EGRESS_ALLOW")
}
