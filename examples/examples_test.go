// Package examples_test runs each example's program as a reader would.
package examples_test

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/browsertest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// command prepares an example to run against app, or against its own throwaway server if app is nil.
func command(t *testing.T, app *apptest.App, name string, args ...string) *exec.Cmd {
	t.Helper()
	program := apptest.Binary(t, "examples/"+name)
	ctx, cancel := context.WithTimeout(t.Context(), 3*pgtest.Patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that it stops its PostgreSQL
	cmd.WaitDelay = pgtest.Patience
	cmd.Env = append(os.Environ(), "SLUICE_URL=", "SLUICE_API_KEY=")
	if app != nil {
		cmd.Env = append(cmd.Env, "SLUICE_URL="+app.URL, "SLUICE_API_KEY="+app.Key)
	}
	return cmd
}

// tells runs a story, which makes its own checks, and wants that many to have been made.
func tells(t *testing.T, checks int, cmd *exec.Cmd) {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if passed := strings.Count(string(out), " ok  "); err != nil || passed != checks {
		t.Fatalf("%d of %d checks passed (%v):\n%s", passed, checks, err, out)
	}
}

func TestAChargeThatTimesOutIsRefundedOnAThrowawayServer(t *testing.T) {
	t.Parallel()
	tells(t, 5, command(t, nil, "order-saga"))
}

func TestAnApprovalIsRemindedAndEscalated(t *testing.T) {
	t.Parallel()
	tells(t, 5, command(t, apptest.Start(t), "approval"))
}

func TestABurstOfChangesMakesOneMoreSync(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	tells(t, 4, command(t, app, "tenant-sync"))
	if left, err := app.Client.ListSchedules(t.Context(), nil); err != nil || len(left.Items) > 0 {
		t.Errorf("the example left the schedules %v (%v)", left, err)
	}
}

func TestAnImportRunsOnlyItsFailuresAgain(t *testing.T) {
	t.Parallel()
	tells(t, 4, command(t, apptest.Start(t), "bulk-import", "-rows", "2000"))
}

// watchPage counts the questions, and keeps every text that the answer has had.
const watchPage = `window.shown = [];
	window.asked = 0;
	addEventListener("submit", () => asked++);
	const answer = document.querySelector("#answer");
	new MutationObserver(() => shown.push(answer.textContent)).observe(answer, {childList: true})`

func TestAnswersFallBackAndStreamUntilTheBudgetIsSpent(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	tells(t, 4, command(t, app, "llm-pipeline"))

	// On the same server, so the story must have left nothing spent.
	tab, cancel := context.WithTimeout(browsertest.Start(t), 3*pgtest.Patience)
	defer cancel()
	if err := chromedp.Do(tab, chromedp.Navigate(servePage(t, app))); err != nil {
		t.Fatal(err)
	}
	evaluate(t, tab, watchPage+`, ""`)
	const whole = "A sluice is a gate that lets water through no faster than the channel can take it. "
	for i, want := range []string{whole + "Answered by the spare provider.", whole + "Answered by the spare provider.", "You have used up your tokens."} {
		if err := chromedp.Do(tab, chromedp.Click(chromedp.CSS("button"))); err != nil {
			t.Fatal(err)
		}
		// The page is asked, because chromedp's own waits read a copy of it that lags.
		pgtest.Eventually(t, "the question is answered", func() bool {
			return evaluate(t, tab, `[asked, document.querySelector("button").disabled].join()`) == strconv.Itoa(i+1)+",false"
		})
		if got := evaluate(t, tab, `answer.textContent + document.querySelector("#status").textContent`); got != want {
			t.Fatalf("the page reads %q, want %q", got, want)
		}
	}
	shown := evaluate(t, tab, `shown.join("|")`)
	for _, want := range []string{"|Certainly! To |", "appreciate the ||A |A sluice |"} {
		if !strings.Contains(shown, want) {
			t.Errorf("the page did not show %q, token by token; it showed %q", want, shown)
		}
	}
}

// servePage runs the LLM example's site until the test ends, and returns its address.
func servePage(t *testing.T, app *apptest.App) string {
	cmd := command(t, app, "llm-pipeline", "-serve")
	cmd.Stderr = t.Output()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { // the test's context has ended, which interrupts the program
		if _ = cmd.Wait(); !cmd.ProcessState.Success() {
			t.Errorf("after Ctrl-C the example ended with %s", cmd.ProcessState)
		}
	})
	address := regexp.MustCompile(`^Open (\S+) in a browser`)
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if found := address.FindStringSubmatch(lines.Text()); found != nil {
			return found[1]
		}
	}
	t.Fatal("the example printed no address")
	return ""
}

func evaluate(t *testing.T, tab context.Context, script string) string {
	t.Helper()
	text, err := chromedp.Run(tab, chromedp.Evaluate[string](script))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestHalfOfAServersAddressIsRefused(t *testing.T) {
	t.Parallel()
	cmd := command(t, nil, "order-saga")
	cmd.Env = append(cmd.Env, "SLUICE_API_KEY=some-key")
	if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(out), "set both SLUICE_URL and SLUICE_API_KEY") {
		t.Errorf("it ended with %v:\n%s", err, out)
	}
}

// Listing the folders also tells go test's cache that the results depend on their files.
func TestTheReadmeListsEveryExample(t *testing.T) {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	files, err := filepath.Glob("*/*")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if folder := filepath.Dir(file); folder != "internal" && !strings.Contains(string(readme), "]("+folder) {
			t.Errorf("README.md has no link to %s", folder)
		}
	}
}
