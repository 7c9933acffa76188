package activity_test

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"
)

// answering returns a rig whose server sends a reply with these pairs of header names and values.
func answering(t *testing.T, status int, body string, headers ...string) *rig {
	return newRig(t, func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(headers, 2) {
			w.Header().Add(pair[0], pair[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
}

func TestJSONUnderAnotherLabelIsParsedAndNoValueChangesItsType(t *testing.T) {
	for _, c := range []struct {
		contentType, parse, body, want string
		withBytes                      bool
	}{
		{"application/x-amz-json-1.1", `null`, `{"a":1}`, `{"a":1}`, true},
		{"application/json-rpc", `null`, `[1]`, `[1]`, true},
		{"application/x-amz-json-1.0", `null`, `oops`, `null`, true},
		{"application/x-amz-json-1.1; charset=utf-8", `null`, `[1]`, `"[1]"`, false},
		{"text/x-json", `null`, `[1]`, `"[1]"`, false},
		{"application/x-ndjson", `null`, `[1]`, `"[1]"`, false},
		{"text/html; charset=iso-8859-1", `"json"`, "[\"caf\xe9\"]", `["café"]`, false},
		{"application/octet-stream", `"json"`, `[1]`, `[1]`, false},
		{"text/plain", `"json"`, ``, `null`, false},
		{"application/json", `"bytes"`, "\uFEFF[ 1 ]", `null`, true},
		{"application/json", `null`, `["thanks \ud83c"]`, `["thanks \ufffd"]`, false},
	} {
		got := replyOf(t, answering(t, 200, c.body, "Content-Type", c.contentType).step(`{"url":"URL","parse":`+c.parse+`}`))
		if string(got.Body) != c.want || (got.Base64 != nil) != c.withBytes || c.withBytes && string(got.Base64) != c.body {
			t.Errorf("%+v gave %s and %q", c, got.Body, got.Base64)
		}
	}
}

func TestAReplyWithNoRoomForBothFormsKeepsItsBytes(t *testing.T) {
	body := `"` + strings.Repeat("x", 2<<20) + `"`
	rig := answering(t, 200, body, "Content-Type", "application/x-amz-json-1.1")
	if got := replyOf(t, rig.step(`{"url":"URL"}`)); string(got.Base64) != body {
		t.Errorf("kept %d bytes", len(got.Base64))
	}
	if got := replyOf(t, rig.step(`{"url":"URL","parse":"json"}`)); string(got.Body) != body {
		t.Errorf("parsed %d bytes", len(got.Body))
	}
}

func TestForcedParsingFailsOnlyA2xxThatIsNotJSON(t *testing.T) {
	const step = `{"url":"URL","parse":"json","accept_status":[404]}`
	f := failureOf(t, answering(t, 200, "<html>", "Content-Type", "text/html").step(step), "server_error", false, "not valid JSON")
	if f.Status != 200 || f.Body != "<html>" {
		t.Errorf("the failure is %+v", f)
	}
	if got := replyOf(t, answering(t, 404, "gone", "Content-Type", "text/html").step(step)); string(got.Body) != `"gone"` {
		t.Errorf("body = %s", got.Body)
	}
}

func TestCookiesAreAlsoAList(t *testing.T) {
	cookies := []string{"a=1; Expires=Wed, 21 Oct 2037 07:28:00 GMT", "b=2; Expires=Thu, 22 Oct 2037 07:28:00 GMT"}
	got := replyOf(t, answering(t, 200, "", "Set-Cookie", cookies[0], "Set-Cookie", cookies[1]).step(`{"url":"URL"}`))
	if !slices.Equal(got.Cookies, cookies) || got.Headers["set-cookie"] != strings.Join(cookies, ", ") {
		t.Errorf("got %+v", got)
	}
}

func compress(t *testing.T, coding, text string, windowBytes int) string {
	t.Helper()
	var out bytes.Buffer
	var w io.WriteCloser = brotli.NewWriterLevel(&out, brotli.BestSpeed)
	if coding == "zstd" {
		w, _ = zstd.NewWriter(&out, zstd.WithWindowSize(windowBytes), zstd.WithEncoderLevel(zstd.SpeedFastest))
	}
	if _, err := io.WriteString(w, text); err != nil || w.Close() != nil {
		t.Fatal("cannot compress", err)
	}
	return out.String()
}

func TestBrotliAndZstdAreDecodedWithinTheLimit(t *testing.T) {
	for _, coding := range []string{"br", "zstd"} {
		t.Run(coding, func(t *testing.T) {
			serve := func(status int, body string) *rig {
				return answering(t, status, body, "Content-Type", "application/json", "Content-Encoding", coding)
			}
			step := `{"url":"URL","headers":{"Accept-Encoding":"` + coding + `"}}`
			text := `"` + strings.Repeat("long ", 100_000) + `"`
			body := compress(t, coding, text, 8<<20)
			if got := replyOf(t, serve(200, body).step(step)); string(got.Body) != text || got.Headers["content-encoding"] != "" {
				t.Errorf("got %.40s with %v", got.Body, got.Headers)
			}
			if f := serve(400, body).step(step).Failure; !strings.HasPrefix(f.Body, `"long long`) {
				t.Errorf("the excerpt is %.40q", f.Body)
			}
			if got := replyOf(t, serve(200, "").step(step)); string(got.Body) != "null" {
				t.Errorf("an empty body gave %s", got.Body)
			}
			failureOf(t, serve(200, body[:len(body)-3]).step(step), "network", true, "reading the reply")
			failureOf(t, serve(200, compress(t, coding, strings.Repeat("x", 5<<20), 1<<20)).step(step), "too_large", false, "4 MiB")
		})
	}
}

func TestAZstdWindowOverTheLimitIsRefused(t *testing.T) {
	// A frame that asks for a window of 128 MiB, and holds one byte.
	const frame = "\x28\xb5\x2f\xfd\x00\x88\x09\x00\x00x"
	failureOf(t, answering(t, 200, frame, "Content-Encoding", "zstd").step(`{"url":"URL"}`), "too_large", false, "8 MiB")
}
