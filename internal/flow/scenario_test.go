package flow

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/policy"
)

var rewrite = flag.Bool("rewrite", false, "write what happens into the scenarios in testdata")

// A scenario starts with "== " and the behaviour that it shows. Lines that start
// with "| " are a definition, named by "define NAME" or else main. Lines that
// start with "> " are commands: see command. The indented lines are their effects.
func TestScenarios(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal("no scenarios", err)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		scenarios := strings.Split("\n"+string(content), "\n== ")[1:]
		for i, want := range scenarios {
			title, _, _ := strings.Cut(want, "\n")
			t.Run(filepath.Base(file)+"/"+title, func(t *testing.T) {
				if scenarios[i] = play(t, want); scenarios[i] != want && !*rewrite {
					t.Errorf("got:\n%s\nwant:\n%s", scenarios[i], want)
				}
			})
		}
		if *rewrite {
			if err := os.WriteFile(file, []byte("== "+strings.Join(scenarios, "\n== ")), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// player plays one scenario.
type player struct {
	*world
	transcript
	sources map[string]string
	policy  json.RawMessage
	frozen  bool                   // messages and timers are held back
	bytes   bool                   // what each Machine stores is written down
	last    map[string]*storedTask // by flow and step, even if it has ended
}

func play(t *testing.T, scenario string) string {
	p := &player{world: newWorld(t), sources: map[string]string{}, last: map[string]*storedTask{}}
	p.observe = func(f *storedFlow, c Changes) {
		for _, effect := range c.Effects {
			p.effect(f, effect, p.now)
			if task, ok := effect.(CreateTask); ok {
				p.last[f.ID+" "+task.Step] = &storedTask{CreateTask: task}
			}
		}
		if p.bytes {
			p.say(f, "state %x", c.State.Data)
			for _, r := range c.Records {
				p.say(f, "record %q = %x.", r.Key, r.Body)
			}
		}
	}
	name := "main"
	for line := range strings.SplitSeq(scenario, "\n") {
		if strings.HasPrefix(line, indent) {
			continue
		}
		p.lines = append(p.lines, line)
		switch kind, rest, _ := strings.Cut(line, " "); kind {
		case "define":
			name = rest
		case "|":
			p.sources[name] += rest + "\n"
		case ">":
			p.command(rest)
		}
	}
	return strings.Join(p.lines, "\n")
}

// bigText is how a scenario writes a JSON string of so many bytes.
var bigText = regexp.MustCompile(`<(\d+) bytes>`)

// command runs "[@FLOW] VERB ARGUMENTS", and then whatever is due.
func (p *player) command(line string) {
	line = bigText.ReplaceAllStringFunc(line, func(s string) string {
		n, _ := strconv.Atoi(bigText.FindStringSubmatch(s)[1])
		return `"` + strings.Repeat("x", n-2) + `"`
	})
	f := p.flow("f")
	if id, rest, _ := strings.Cut(line, " "); id[0] == '@' {
		f, line = p.flow(id[1:]), rest
	}
	verb, rest, _ := strings.Cut(line, " ")
	if event := p.event(f, verb, rest); event != nil {
		if err := p.try(f, event); fault.As(err) != nil {
			p.say(f, "refused %s: %v", fault.As(err).Code, err)
		} else if err != nil {
			p.say(f, "stale")
		}
	}
	if !p.frozen {
		p.pass(0)
	}
}

func check[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// event returns the event that a command stands for, or carries out one that is none.
func (p *player) event(f *storedFlow, verb, rest string) Event {
	first, second, _ := strings.Cut(rest, " ")
	switch verb {
	case "policy": // JSON, for the start
		p.policy = json.RawMessage(rest)
	case "start": // [INPUT]
		p.begin(Started{Input: json.RawMessage(rest)})
	case "coalesce": // DELAY
		p.begin(Started{Delay: check(duration.Parse(rest))})
	case "after": // DURATION
		p.pass(check(duration.Parse(rest)))
	case "freeze": // [DURATION], which goes by with nothing delivered
		if p.frozen = true; rest != "" {
			p.now = p.now.Add(check(duration.Parse(rest)))
		}
	case "bytes":
		p.bytes = true
	case "thaw":
		p.frozen = false
	case "signal": // NAME[#KEY] PAYLOAD
		name, key, _ := strings.Cut(first, "#")
		e := SignalArrived{Name: name, IdempotencyKey: key, Payload: json.RawMessage(second)}
		if !p.bytes { // the first release's signals have no time
			e.At = p.now
		}
		return e
	case "publish", "stage": // NAME[#KEY] DATA; a staged event has committed, and gets its position at store
		name, key, _ := strings.Cut(first, "#")
		if e := (Published{Position: p.now.UnixMicro(), Name: name, Key: key, Data: json.RawMessage(second)}); verb == "stage" {
			p.staged = append(p.staged, e)
		} else {
			p.publish(e)
		}
	case "store":
		for _, e := range p.staged {
			p.publish(e)
		}
		p.staged = nil
	case "cancel": // [force]
		return CancelRequested{Force: rest == "force"}
	case "pause":
		return PauseRequested{}
	case "resume":
		return ResumeRequested{}
	case "replay": // [start]
		return ReplayRequested{FromStart: rest == "start"}
	case "migrate", "rerun", "plan", "mend":
		return p.intervention(f, verb, rest)
	case "soft": // STEP BUDGET
		return SoftBudgetReached{Step: first, Budget: second, Dimension: "tokens"}
	case "show":
		p.show(f, first, second)
	default:
		return p.taskEvent(f, verb, first, second)
	}
	return nil
}

func (p *player) begin(e Started) {
	for name, source := range p.sources {
		p.define(name, source)
	}
	p.apply(p.create("f", "main", e.Input, p.policy), e)
}

// taskEvent reports on a step's latest task. The flow's own hold is step "-".
func (p *player) taskEvent(f *storedFlow, verb, step, rest string) Event {
	task := p.last[f.ID+" "+strings.TrimPrefix(step, "-")]
	if task == nil {
		p.t.Fatalf("%s %s: there has been no such task\n%s", verb, step, strings.Join(p.lines, "\n"))
	}
	ref := task.ref()
	first, second, _ := strings.Cut(rest, " ")
	switch verb {
	case "claim":
		f.tasks[task.Task].leased = true
		return nil
	case "ok": // [OUTPUT], or else the input
		if rest == "" {
			return TaskSucceeded{ref, f.json(task.Input)}
		}
		return TaskSucceeded{ref, json.RawMessage(rest)}
	case "fail", "fatal": // CATEGORY or a failure's JSON, then [RETRY-AFTER]
		e := TaskFailed{TaskRef: ref, Failure: Failure{Category: first, Message: "no"}, Retryable: verb == "fail"}
		if json.Unmarshal([]byte(rest), &e.Failure) != nil && second != "" {
			e.RetryAfter = check(duration.Parse(second))
		}
		return e
	case "timeout":
		return TaskTimedOut{ref}
	case "expire":
		return LeaseExpired{ref}
	case "release":
		return TaskReleased{ref}
	case "defer": // DELAY [hold]
		return TaskDeferred{ref, check(duration.Parse(first)), second == "hold"}
	case "grant":
		return HoldGranted{ref}
	case "refuse": // CATEGORY
		return TaskRefused{ref, first, "no"}
	case "save": // NAME VALUE
		return CheckpointSaved{ref, first, json.RawMessage(second)}
	case "await": // all|any STEPS
		return TaskAwaited{ref, check(definition.ParseAwaited(json.RawMessage(second))), first == "any"}
	}
	p.t.Fatalf("unknown command %q", verb)
	return nil
}

func (p *player) show(f *storedFlow, what, step string) {
	switch m := p.open(f); what {
	case "status":
		p.say(f, "%s begun=%t", f.state.Status, f.state.Begun)
	case "outline":
		o := check(ReadOutline(f.state.Data))
		p.say(f, "%s", fields("", "format", f.state.Format, "generation", o.Generation, "version", f.Version, "input", p.json(f.json(f.Input)), "labels", f.Labels,
			"summary", p.json(f.json(o.Summary)), "first-version", o.FirstVersion, "first-input", p.json(f.json(o.FirstInput))))
	case "records":
		p.say(f, "%q", slices.Sorted(maps.Keys(f.records)))
	case "waits":
		for _, w := range check(m.Waits(10)) {
			p.say(f, "%s", fields(w.Step, "reason", w.Reason, "detail", w.Detail, "since", clock(w.Since), "until", clock(w.Until)))
		}
	case "progress":
		for _, progress := range check(m.Progress(10)) {
			p.say(f, "%+v", progress)
		}
	case "checkpoints":
		all := check(m.Checkpoints(step))
		for _, name := range slices.Sorted(maps.Keys(all)) {
			one, found, err := m.Checkpoint(step, name)
			if err != nil || !found || string(one.Value)+string(one.Error) != string(all[name].Value)+string(all[name].Error) {
				p.t.Errorf("Checkpoint(%q) = %s, %t, %v", name, one, found, err)
			}
			p.say(f, "%s", fields(name, "value", p.json(one.Value), "error", p.json(one.Error)))
		}
	case "history":
		for _, e := range f.history {
			p.say(f, "%s", fields(strings.TrimSpace(string(e.Type)+" "+e.Step), "name", e.Name, "attempt", e.Attempt, "deferrals", e.Deferrals,
				"key", e.Key, "version", e.Version, "worker", e.Worker, "until", clock(e.Until), "input", p.json(f.json(e.Input)), "output", p.json(f.json(e.Output)),
				"error", p.json(f.json(e.Error)), "masked", e.Masked, "retry_if_error", e.RetryIfError))
		}
	default:
		p.t.Fatalf("cannot show %q", what)
	}
}

const indent = "    "

// transcript writes effects down.
type transcript struct {
	lines []string
	keys  []string // idempotency keys, which it calls k1, k2 and so on
}

func (s *transcript) say(f *storedFlow, format string, args ...any) {
	if f.ID != "f" {
		format = "@" + f.ID + " " + format
	}
	s.lines = append(s.lines, indent+fmt.Sprintf(format, args...))
}

var keyText = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)

// json shortens idempotency keys and what bigText stands for.
func (s *transcript) json(raw []byte) string {
	text, long := string(raw), `"`+strings.Repeat("x", 40)
	for start := strings.Index(text, long); start >= 0; start = strings.Index(text, long) {
		size := strings.IndexByte(text[start+1:], '"') + len(`""`)
		text = fmt.Sprintf("%s<%d bytes>%s", text[:start], size, text[start+size:])
	}
	return keyText.ReplaceAllStringFunc(text, func(key string) string {
		if !slices.Contains(s.keys, key) {
			s.keys = append(s.keys, key)
		}
		return fmt.Sprint("k", slices.Index(s.keys, key)+1)
	})
}

func clock(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Sub(epoch).String()
}

// fields writes those name=value pairs that say something.
func fields(head string, pairs ...any) string {
	for pair := range slices.Chunk(pairs, 2) {
		if value := pair[1]; !reflect.ValueOf(value).IsZero() && value != any(policy.Standard) {
			head += fmt.Sprintf(" %s=%v", pair[0], value)
		}
	}
	return strings.TrimSpace(head)
}

func (s *transcript) effect(f *storedFlow, effect Effect, now time.Time) {
	var line string
	switch e := effect.(type) {
	case CreateTask:
		head := "task " + e.Step + " " + e.Activity
		if e.Activity == "" {
			head = strings.TrimSpace("hold " + e.Step)
		}
		line = fields(head, "input", s.json(f.json(e.Input)), "attempt", e.Attempt, "key", s.json([]byte(e.IdempotencyKey)),
			"tier", string(e.Tier), "timeout", e.Timeout, "class", e.Class, "priority", e.Priority, "fairness", e.FairnessKey,
			"routing", e.Routing, "limits", e.Limits, "budgets", e.Budgets, "checkpoints", e.HasCheckpoints)
	case EndTask:
		if line = "end-task "; f.tasks[e.Task].Activity == "" {
			line = "end-hold "
		}
		line += f.tasks[e.Task].Step
	case EndActivities:
		line = "end-activities"
	case RequeueTask:
		line = fields("requeue "+f.tasks[e.Task].Step, "after", e.After, "hold-limits", e.HoldLimits, "checkpoints", e.HasCheckpoints)
	case EndDeferral:
		line = "end-deferral " + f.tasks[e.Task].Step
	case ChargeBudgets:
		line = fields("charge "+e.Step, "budgets", e.Budgets, "usage", e.Usage)
	case SetTimer:
		line = strings.TrimSpace("timer "+e.Tag) + " in " + e.At.Sub(now).String()
	case WithdrawTimer:
		line = "withdraw-timer " + f.timers[e.Timer].Tag
	case CallChild:
		line = fields("call "+e.ID+" "+e.Definition, "version", e.Version, "input", s.json(f.json(e.Input)), "policy", string(e.Policy),
			"detach", e.Detach, "from-start", e.FromStart, "held", e.Held)
	case CancelChild:
		line = fields("cancel-child "+e.ID, "force", e.Force)
	case ReportToParent:
		line = "report " + string(e.Report.Status)
	case EndGeneration:
		line = fmt.Sprintf("end-generation %d entries=%d-%d", e.Generation, e.FirstSeq, e.LastSeq)
	case PublishEvent:
		line = fields("publish "+e.Name, "key", e.Key, "data", s.json(e.Data), "masked", e.Masked)
	case Subscribe:
		line = fields("subscribe "+e.Step+" "+e.Name, "key", e.Key)
	case Unsubscribe:
		line = "unsubscribe " + f.subscriptions[e.Subscription].Step
	case TakeEvent:
		line = "take " + e.Step + " at " + clock(time.UnixMicro(e.Position))
	case EndFlow:
		line = fields(strings.TrimSpace(string(e.Status)+" "+s.json(f.json(e.Output))), "replays", e.Replays, "unread", e.UnreadSignals, "error", s.json(f.json(e.Error)))
	}
	s.say(f, "%s", strings.TrimSpace(line))
}
