package cli

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestSettingOneFigureOfALimitKeepsTheOthers(t *testing.T) {
	u := online(t)
	u.ok("limits", "set", "db", "--concurrency", "2", "--rate", "100/1m30s")
	u.ok("limits", "set", "db", "--key", "acme", "--rate", "5/s")
	u.prints("limits set db --concurrency 0", "Concurrency 0 Rate 100/1m30s", "acme - 5/1s")
	u.prints("limits", "db 0 100/1m30s 0 0")
	if out := u.ok("limits", "set", "db", "--replace", "--concurrency", "1"); strings.Contains(out, "/") {
		t.Errorf("a rate outlived --replace:\n%s", out)
	}
	u.ok("limits", "set", "db", "-f", u.file("db.yaml", "rate: {count: 3, per_ms: 1000}"))
	u.prints("limits get db --json", `"rate":{"count":3,"per_ms":1000}`)
	typo := u.file("db.yaml", "concurrency: 1\nrat: {}")
	u.refuses(exitRefused, typo+":2: ", "limits", "set", "db", "-f", typo)
	u.refuses(exitMisuse, "not a rate", "limits", "set", "db", "--rate", "5")
	u.refuses(exitMisuse, "--concurrency", "limits", "set", "db")
	u.ok("limits", "delete", "db")
	u.refuses(exitRefused, `no limit "db"`, "limits", "get", "db")
}

func TestRaisingASpentBudgetMendsAFlow(t *testing.T) {
	u := online(t)
	u.Define("two", `steps: [{name: a, activity: {name: job}}, {name: b, activity: {name: echo}}]`)
	u.ok("budgets", "set", "llm", "--hard", "tokens=100", "--soft", "tokens=50", "--on-exhausted", "defer", "--reset-every", "3650d")
	u.ok("start", "two", "--id", "f", "--policy", `{"budget_ids": ["llm:acme"]}`)
	u.Must(u.Client.CompleteTask(t.Context(), u.Claim("job").Lease, client.Completion{Output: []byte("1"), Usage: client.Usage{"tokens": 120}}))
	u.AwaitWait("f", "budget")
	u.prints("get f", "b waits for a budget", "sluice budgets set")
	u.prints("budgets get llm", "acme tokens=120 spent", "Period 3650d")
	u.prints("budgets set llm --key acme --hard tokens=2e6", "acme tokens=2000000")
	u.ok("get", "f", "--wait")
	u.prints("budgets", "llm tokens=100 (soft 50)", "defer")
	u.ok("budgets", "delete", "llm")
	equal(t, u.ok("budgets"), "")
}

func TestSchedulesAreChangedPausedAndPreviewed(t *testing.T) {
	u := online(t)
	u.Define("same", identity)
	u.refuses(exitMisuse, "--cron and --definition", "schedules", "set", "yearly", "--cron", "@yearly")
	u.ok("schedules", "set", "yearly", "--cron", "@yearly", "-d", "same", "-i", "9007199254740993", "-l", "a=b", "--overlap", "skip")
	u.ok("schedules", "pause", "yearly")
	u.prints("schedules set yearly --timezone Asia/Tokyo", "Asia/Tokyo", "Labels a=b", "Overlap skip", "Next paused", "Input 9007199254740993")
	contains(t, u.ok("schedules", "run", "yearly", "--wait"), "9007199254740993")
	u.ok("schedules", "resume", "yearly")
	u.prints("schedules", "yearly @yearly Asia/Tokyo same in")
	u.prints("schedules get yearly", "-12-31T15:00:00Z")
	u.ok("schedules", "delete", "yearly")
	equal(t, u.ok("schedules"), "")
	contains(t, u.ok("schedules", "preview", "30 2 * * *", "--timezone", "America/New_York", "--after", "2027-03-14", "--count", "1"),
		"Sun 2027-03-14 03:00 EDT 2027-03-14T07:00:00Z")
	u.refuses(exitRefused, "never", "schedules", "preview", "0 0 30 2 *")
}

func TestASecretReachesAStepWithoutItsFilesLineBreak(t *testing.T) {
	u := online(t)
	got := make(chan string, 1)
	service := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { got <- r.Header.Get("Token") }))
	defer service.Close()
	u.Define("call", `steps: [{name: call, http: {url: "`+service.URL+`", headers: {Token: "${secrets.pay}"}}}]`)
	sent := func(want string) {
		t.Helper()
		u.ok("start", "call", "--wait")
		equal(t, <-got, want)
	}
	u.prints("secrets set pay by-argument", "Created secret pay")
	sent("by-argument")
	for form, text := range asSaved("\n") {
		u.piping(text).refuses(exitMisuse, "empty", "secrets", "set", "pay")
		u.piping(asSaved("piped-" + form + "\n")[form]).ok("secrets", "set", "pay")
		sent("piped-" + form)
	}
	u.ok("secrets", "set", "pay", "--file", u.file("pay", "in-a-file\r\n"))
	sent("in-a-file")
	u.piping("caf\xe9").refuses(exitRefused, "not text", "secrets", "set", "pay")
	u.prints("secrets", "pay 6")
	u.prints("secrets get pay", "Version 6")
	u.ok("secrets", "delete", "pay")
	equal(t, u.ok("secrets"), "")
}

func TestKeysAndNamespacesPrintJustTheirKey(t *testing.T) {
	u := online(t)
	acme := u.withKey(strings.TrimSpace(u.ok("namespaces", "create", "acme")))
	u.prints("namespaces", "acme", "default")
	shop := u.withKey(strings.TrimSpace(acme.ok("keys", "create", "shop", "--roles", "read,start")))
	shop.prints("whoami", "Namespace acme Key shop Roles read,start")
	acme.prints("keys", "shop read,start")
	acme.ok("keys", "revoke", "shop")
	shop.refuses(exitRefused, "wrong or revoked", "list")
}

func TestListenPrintsWebhooksThatVerifyAndRefusesOthers(t *testing.T) {
	u := online(t)
	u.Define("same", identity)
	listen := u.begin("listen", "--listen", "127.0.0.1:0", "--count", "2")
	listen.says("\n")
	_, url, _ := strings.Cut(strings.TrimSpace(listen.err.String()), "--webhook ")
	u.refuses(exitRefused, "--listen", "listen", "--listen", strings.TrimPrefix(url, "http://"))

	forged, err := http.Post(url, "application/json", strings.NewReader(`{"type": "flow.forged"}`))
	u.Must(err)
	forged.Body.Close()
	if forged.StatusCode != http.StatusUnauthorized {
		t.Errorf("an unsigned request got %s", forged.Status)
	}
	u.ok("start", "same", "--id", "f", "-i", "9007199254740993", "--webhook", url)
	pgtest.Eventually(t, "the webhook is delivered", func() bool { return u.ok("deliveries", "--flow", "f", "-s", "delivered") != "" })
	deliveries, err := u.Client.ListDeliveries(t.Context(), nil)
	u.Must(err)
	id := deliveries.Items[0].ID
	u.prints("deliveries get "+id, "Status delivered", "204")

	if old := u.ok("webhook-secret"); !strings.HasPrefix(old, "whsec_") || u.ok("webhook-secret", "rotate") == old {
		t.Errorf("the secret %q did not rotate", old)
	}
	u.ok("deliveries", "resend", id)
	out := listen.exits(exitOK).out.String()
	contains(t, listen.err.String(), "refused a request")
	if strings.Count(out, "flow.completed  f  signature verified") != 2 || !strings.Contains(out, "9007199254740993") || strings.Contains(out, "forged") {
		t.Errorf("it printed:\n%s", out)
	}
}
