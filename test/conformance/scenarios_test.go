package conformance

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"syscall"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

const (
	retries    = `policy: {retry_policy: {max_retries: 3, backoff: {type: fixed, delay_ms: 0}}}`
	exact      = `{"id":731902846571930467,"price":0.1234567890123456789,"text":"Zoë \u0000 😀 ${input}"}`
	shortLease = "LEASE_MS=2000"
)

var onSharedWorker = map[string]func(*scene){
	"digits and text pass unchanged through races, calls and children": func(s *scene) {
		s.define("copy", `activity: {name: copy, input: "${input}"}`)
		s.prepare(`activity: {name: gathers, input: "${input}"}`)
		s.start(exact)
		s.must(s.client.Signal(s.Context(), s.id, "go", nil))
		s.completes(`["go", "wait_timeout", ` + exact + `, ` + exact + `]`)
	},

	"an error keeps its cause's category, details and refusal to retry": func(s *scene) {
		s.prepare(`activity: {name: obey}, ` + retries)
		s.on("order", says("plain"), says("cause"))
		s.start(`null`)
		s.sameJSON("details", s.fails("declined", "charging failed: the card was declined"), `{"code": 51}`)
		s.askedWithOneKey("order", 2)
	},

	"a result that cannot be kept is not retried, and is compensated": func(s *scene) {
		for order, category := range map[string]string{"nan": "invalid_output", "large": "too_large"} {
			s.prepare(`activity: {name: obey}, compensate: [{name: undo, set: 1}], ` + retries)
			s.on("order", says(order))
			s.start(`null`)
			s.fails(category)
			if s.askedWithOneKey("order", 1); s.entries("step_compensated") != 1 {
				s.Errorf("after %s the step was not compensated", category)
			}
		}
	},

	"a deferral spends no attempt, and frames and usage count however an attempt ends": func(s *scene) {
		budget := s.putBudget(100)
		s.prepare(`activity: {name: obey}, policy: {budget_ids: [%s], retry_policy: {backoff: {delay_ms: 0}}}`, budget)
		s.on("order", says("defer"), says("plain"), says("fine"))
		s.start(`null`)
		s.completes(`2`)
		var frames []string
		for event, err := range s.client.Stream(s.Context(), s.id, "") {
			var frame struct{ Data string }
			if s.must(err); event.Type == "frame" {
				s.must(json.Unmarshal(event.Data, &frame))
				frames = append(frames, frame.Data)
			}
		}
		if !slices.Equal(frames, []string{"defer", "plain", "fine"}) {
			s.Errorf("the frames are %q", frames)
		}
		pgtest.Eventually(s, "6 tokens are spent", func() bool {
			spent, err := s.client.GetBudget(s.Context(), budget, nil)
			return err == nil && spent.Usage["tokens"] == 6
		})
	},

	"a cancel interrupts the activity": func(s *scene) {
		s.prepare(`activity: {name: watch}`)
		afterCancel, release := when(says(""))
		s.on("begun", afterCancel)
		s.start(`null`)
		s.awaitQuestion("begun")
		_, err := s.client.CancelFlow(s.Context(), s.id, client.Cancel{})
		s.must(err)
		release()
		s.awaitQuestion("interrupted")
	},

	"a retry runs only the step that failed, under that step's own key": func(s *scene) {
		s.prepare(`activity: {name: steps}, ` + retries)
		s.on("b", refuses("busy"))
		s.start(`null`)
		s.completes(`["a1", "b2"]`)
		if key := s.askedWithOneKey("a", 1); key == s.askedWithOneKey("b", 2) {
			s.Errorf("both steps have the key %s", key)
		}
	},

	"a failure that is handled is the same in every run, until a replay": func(s *scene) {
		s.prepare(`activity: {name: handles}`)
		s.on("a", refuses("first"), refuses("second"))
		s.on("b", refuses("busy"))
		s.start(`null`)
		s.fails("busy")
		s.askedWithOneKey("a", 1)
		_, err := s.client.ReplayFlow(s.Context(), s.id, client.Replay{})
		s.must(err)
		s.completes(`["second", "b2"]`)
	},

	"a name that is used twice fails the flow, even if the code goes on": func(s *scene) {
		s.prepare(`activity: {name: twice}, ` + retries)
		s.start(`null`)
		s.fails("invalid_step", "used twice")
		s.askedWithOneKey("a", 1)
	},

	"a spent budget stops a flow between its steps": func(s *scene) {
		s.prepare(`activity: {name: steps}, policy: {budget_ids: [%s]}`, s.putBudget(1))
		s.start(`null`)
		if s.fails("budget_exceeded"); s.entries("checkpoint_saved") != 1 || len(s.questions("b")) > 0 {
			s.Errorf("%d steps were saved, and b was asked %d times", s.entries("checkpoint_saved"), len(s.questions("b")))
		}
	},

	"code annotates, makes a link, publishes, waits, sends a secret and continues": func(s *scene) {
		const secret, text = "correct-horse-battery", "${secrets.pay} 😀"
		_, _, err := s.client.PutSecret(s.Context(), "pay", client.SecretValue{Value: secret})
		s.must(err)
		s.prepare(`activity: {name: acts, input: "${input}", secrets: {pay: %q}}`, s.askURL)
		s.on("pay", says("got "+secret))
		s.on("pay-refused", refuses("no"))
		s.act(text)
		f := s.completes(fmt.Sprintf(`[%q, 200, "got [secret]", {"status": 409, "body": "no"}]`, text))
		sent := s.awaitQuestion("pay")
		s.sameJSON("the request", []byte(sent.body), fmt.Sprintf(`{"text": %q}`, text))
		s.sameJSON("the summary", f.Summary, fmt.Sprintf(`{"text": %q}`, text))
		s.sameJSON("the labels", client.MustJSON(f.Labels), `{"stage": "asking"}`)
		if got := sent.header.Get("Authorization"); got != "Bearer "+secret || f.Generation != 2 {
			s.Errorf("the service got %q, and the flow is in generation %d", got, f.Generation)
		}
	},

	"a secret goes only where the definition grants it": func(s *scene) {
		s.prepare(`activity: {name: acts, input: "${input}", secrets: {pay: "https://pay.example"}}, ` + retries)
		s.act("yes")
		if s.fails("application", `may not send the secret "pay"`); len(s.questions("pay")) > 0 {
			s.Error("the request was sent")
		}
	},
}

var onOwnWorkers = map[string]func(*scene){
	"after a crash between steps, another worker runs only what was not saved": func(s *scene) {
		first := s.startWorker(s.T, shortLease)
		s.prepare(`activity: {name: steps}`)
		s.on("b", slices.Repeat([]answer{hangs}, 100)...) // a starved worker may lose its lease and ask again
		s.start(`null`)
		s.awaitQuestion("b")
		first.signal(syscall.SIGKILL)
		_ = first.wait()
		s.on("b", says("second"))
		saved, asked := len(s.questions("a")), len(s.questions("b"))
		s.startWorker(s.T)
		s.completes(fmt.Sprintf(`["a%d", "second"]`, saved))
		s.askedWithOneKey("a", saved)
		s.askedWithOneKey("b", max(asked+1, len(s.questions("b"))))
	},

	"a worker that has lost its lease saves nothing, and goes on working": func(s *scene) {
		worker := s.startWorker(s.T, shortLease)
		s.prepare(`activity: {name: steps}`)
		stale, release := when(says("stale"))
		s.on("b", append([]answer{stale}, slices.Repeat([]answer{says("fresh")}, 100)...)...)
		s.start(`null`)
		s.awaitQuestion("b")
		reclaims := s.entries("task_reclaimed") // a starved worker may have lost leases already
		worker.signal(syscall.SIGSTOP)
		pgtest.Eventually(s, "the lease has expired", func() bool {
			state, err := s.client.GetFlowState(s.Context(), s.id)
			s.must(err)
			leased := slices.ContainsFunc(state.WaitingOn, func(w client.Wait) bool { return w.Reason == "running" })
			return !leased || s.entries("task_reclaimed") > reclaims
		})
		saved := len(s.questions("a"))
		release()
		worker.signal(syscall.SIGCONT)
		s.completes(fmt.Sprintf(`["a%d", "fresh"]`, saved))
		if failed := s.entries("attempt_failed"); failed > 0 {
			s.Errorf("the lost lease cost %d attempts", failed)
		}
	},

	"a shutdown interrupts a step, and hands its task back at no cost": func(s *scene) {
		worker := s.startWorker(s.T, "GRACE_MS=1")
		s.prepare(`activity: {name: steps}`)
		s.on("b", hangs)
		s.start(`null`)
		s.awaitQuestion("b")
		worker.signal(syscall.SIGTERM)
		worker.endsWell()
		claim := client.Claim{Worker: "test", Activities: []string{"steps"}, WaitMs: pgtest.Patience.Milliseconds()}
		claimed, err := s.client.ClaimTasks(s.Context(), claim)
		if s.must(err); len(claimed.Tasks) != 1 || claimed.Tasks[0].Attempt != 1 || s.entries("task_reclaimed") > 0 {
			s.Fatalf("after %d reclaims, a claim gives %+v", s.entries("task_reclaimed"), claimed.Tasks)
		}
		s.sameJSON("the checkpoints", client.MustJSON(claimed.Tasks[0].Checkpoints), `{"a": {"value": "a1"}}`)
	},

	"a step ends within the grace period, and changed code goes on from it": func(s *scene) {
		old := s.startWorker(s.T)
		s.prepare(`activity: {name: changes}`)
		duringShutdown, release := when(says("old"))
		s.on("kept", duringShutdown)
		s.start(`null`)
		s.awaitQuestion("kept")
		old.signal(syscall.SIGTERM)
		release()
		old.endsWell()
		s.startWorker(s.T, "CODE_VERSION=2")
		s.must(s.client.Signal(s.Context(), s.id, "go", nil))
		s.completes(`["added1", "old"]`)
		s.askedWithOneKey("removed", 1)
		s.askedWithOneKey("kept", 1)
	},
}

func (s *scene) putBudget(tokens float64) (name string) {
	name = fmt.Sprint("tokens-", tokens)
	_, _, err := s.client.PutBudget(s.Context(), name, client.BudgetSpec{Dimensions: map[string]client.BudgetLevels{"tokens": {Hard: &tokens}}})
	s.must(err)
	return name
}

// act starts the flow "acts", and uses the link that it mails.
func (s *scene) act(text string) {
	s.start(fmt.Sprintf(`{"url": %q, "text": %q}`, s.askURL+"/"+s.id+"/pay", text))
	reply, err := http.Post(s.awaitQuestion("mail").body, "application/json", strings.NewReader(`"not the fixed payload"`))
	s.must(err)
	if s.must(reply.Body.Close()); reply.StatusCode != http.StatusAccepted {
		s.Fatalf("the link answered %s", reply.Status)
	}
}
