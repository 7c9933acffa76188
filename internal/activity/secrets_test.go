package activity_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sluiceflow/sluice/internal/runner"
)

const withSecret = `{"url":"URL","headers":{"Authorization":"Bearer ${secrets.pay}"}}`

// secretRig's server answers with the body, once it has seen the secret.
func secretRig(t *testing.T, secret string, status int, contentType, body string) *rig {
	rig := newRig(t, func(w http.ResponseWriter, r *http.Request) {
		if got := r.Header.Get("Authorization"); got != "Bearer "+secret {
			t.Errorf("Authorization = %q", got)
		}
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("X-Echo", secret)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	})
	rig.secrets = func(_ context.Context, namespace int32, name string) (string, bool, error) {
		return secret, namespace == 7 && name == "pay", nil
	}
	return rig
}

func TestEchoedSecretIsScrubbedInEveryForm(t *testing.T) {
	const secret = `sk/Live+"9 <é😀%41\n>?~tail`
	quote := func(s string) string {
		quoted, _ := json.Marshal(s)
		return string(quoted[1 : len(quoted)-1])
	}
	for name, form := range map[string]string{
		"plain":              secret,
		"JSON":               quote(secret),
		"JSON in ASCII":      `sk\/Live+\"9 \u003C\u00e9\ud83d\ude00%41\\n>?~tail`,
		"JSON twice":         quote(quote(secret)),
		"query":              url.QueryEscape(secret),
		"path":               url.PathEscape(secret),
		"lower-case percent": strings.ReplaceAll(url.PathEscape(secret), "%C3%A9", "%c3%a9"),
		"base64":             base64.StdEncoding.EncodeToString([]byte(secret)),
		"base64url":          base64.URLEncoding.EncodeToString([]byte(secret)),
	} {
		t.Run(name, func(t *testing.T) {
			body, want := "é%20("+form+") and ("+form+")", "é%20([secret]) and ([secret])"
			got := replyOf(t, secretRig(t, secret, 200, "text/plain", body).step(withSecret))
			if string(got.Body) != `"`+want+`"` || got.Headers["x-echo"] != "[secret]" {
				t.Errorf("text: %s, header: %s", got.Body, got.Headers["x-echo"])
			}
			got = replyOf(t, secretRig(t, secret, 200, "application/json", `{"`+quote(body)+`":1.0}`).step(withSecret))
			if string(got.Body) != `{"`+want+`":1.0}` {
				t.Errorf("JSON: %s", got.Body)
			}
			if got = replyOf(t, secretRig(t, secret, 200, "image/png", body).step(withSecret)); string(got.Base64) != want {
				t.Errorf("bytes: %s", got.Base64)
			}
			if f := secretRig(t, secret, 401, "text/plain", body).step(withSecret).Failure; f.Body != want {
				t.Errorf("excerpt: %s", f.Body)
			}
		})
	}
}

func TestSecretWithinLongerBase64IsScrubbed(t *testing.T) {
	for _, user := range []string{"a:", "ab:", "abc:"} {
		body := base64.StdEncoding.EncodeToString([]byte(user + "correct-horse-battery" + "!"))
		got := replyOf(t, secretRig(t, "correct-horse-battery", 200, "text/plain", body).step(withSecret))
		if rest := strings.Replace(string(got.Body), "[secret]", "", 1); len(rest) > 14 {
			t.Errorf("%s became %s", body, got.Body)
		}
	}
}

func TestSecretEchoedAsANumberLeavesTheJSONWhole(t *testing.T) {
	got := replyOf(t, secretRig(t, "48291077", 200, "application/json", `{"q":"\"","pin":48291077,"n":[-148291077.5,2]}`).step(withSecret))
	if want := `{"q":"\"","pin":"[secret]","n":["[secret]",2]}`; string(got.Body) != want || !got.Masked {
		t.Errorf("body = %s, masked = %v", got.Body, got.Masked)
	}
}

func TestAShortSecretIsSoughtOnlyInErrors(t *testing.T) {
	const body = `{"id":9948213,"cents":14821,"note":"[secret]"}`
	if got := replyOf(t, secretRig(t, "4821", 200, "application/json", body).step(withSecret)); string(got.Body) != body || got.Masked {
		t.Errorf("body = %s, masked = %v", got.Body, got.Masked)
	}
	if f := secretRig(t, "4821", 401, "text/plain", "bad pin 4821").step(withSecret).Failure; f.Body != "bad pin [secret]" {
		t.Errorf("excerpt: %s", f.Body)
	}
}

func TestASecretInACookieIsMasked(t *testing.T) {
	rig := answering(t, 200, "", "Set-Cookie", "session=open-sesame; Secure")
	rig.secrets = func(context.Context, int32, string) (string, bool, error) { return "open-sesame", true, nil }
	if got := replyOf(t, rig.step(withSecret)); got.Cookies[0] != "session=[secret]; Secure" || !got.Masked {
		t.Errorf("got %+v", got)
	}
}

func TestExcerptNeverEndsInHalfASecret(t *testing.T) {
	secret := strings.Repeat("Zq", 200)
	f := secretRig(t, secret, 500, "text/plain", strings.Repeat("x", 2030)+strings.Repeat(secret, 100)).step(withSecret).Failure
	if !strings.HasSuffix(f.Body, "x[secret]") {
		t.Errorf("the excerpt ends in %q", f.Body[2020:])
	}
}

func TestSecretInAURLReachesNeitherErrorNorLog(t *testing.T) {
	rig := newRig(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	rig.secrets = func(context.Context, int32, string) (string, bool, error) { return "top/hush word", true, nil }
	f := failureOf(t, rig.step(`{"url":"URL/bot/${secrets.pay}?key=${secrets.pay}"}`), "network", true, "[secret]")
	if all := f.Message + rig.log.String(); strings.Contains(all, "hush") {
		t.Errorf("the secret shows in %s", all)
	}
}

func TestMissingSecretFailsTheStep(t *testing.T) {
	rig := secretRig(t, "s", 200, "", "")
	failureOf(t, rig.step(strings.Replace(withSecret, "pay", "absent", 1)), "expression", false, "absent")
}

func TestDatabaseFaultDuringALookupSpendsNoAttempt(t *testing.T) {
	for _, hangs := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			// With no client, since no request may be sent.
			rig := &rig{t: t, url: "http://shop.example", timeout: 2 * time.Second}
			attemptEnds := time.Now().Add(rig.timeout)
			rig.secrets = func(ctx context.Context, _ int32, _ string) (string, bool, error) {
				if hangs {
					<-ctx.Done()
				}
				if !time.Now().Before(attemptEnds) {
					t.Error("the lookup used up the attempt's time")
				}
				return "", false, errors.New("the database is away")
			}
			if report := rig.step(withSecret); report.Outcome != runner.Deferred {
				t.Error(report.Outcome, report.Failure)
			}
		})
	}
}
