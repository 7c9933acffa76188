package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	approval = `steps: [{name: approval, wait: {signal: approve, timeout: 3d}}]`
	remote   = `steps: [{name: work, activity: {name: job}}]`
)

func TestStartPassesItsFlagsAndPrintsTheID(t *testing.T) {
	u := online(t)
	u.Define("same", identity)
	hooks := u.Receiver()
	start := []string{"start", "same", "--id", "100% é", "-i", "7", "-l", "a=b,c;d=e", "--input-type", "n", "--version", "1", "--policy", `{"priority": 9}`, "--webhook", hooks.URL}
	equal(t, u.ok(start...), "100% é\n")
	equal(t, hooks.Next().Data.Labels["a"], "b,c;d=e")
	contains(t, u.ok("get", "100% é", "--json"), `"priority":9`, `"input_type":"n"`, `"output":7`, `"error":null`)
	contains(t, u.begin(start...).exits(exitOK).err.String(), "was started before")
	u.refuses(exitRefused, "input", "start", "same", "--id", "100% é", "--input-type", "n", "-i", "8")
	u.refuses(exitRefused, "empty", "start", "same", "--id=")

	equal(t, u.ok("start", "same", "--idempotency-key", "k"), u.ok("start", "same", "--idempotency-key", "k"))
	burst := []string{"start", "same", "--coalesce", "k", "--coalesce-delay", "1d"}
	id := u.ok(burst...)
	equal(t, u.ok(burst...), id)
	u.prints("get "+id, "The flow is delayed; it begins in")
}

func TestTheExitCodeTellsHowAFlowEnded(t *testing.T) {
	u := online(t)
	u.Define("approval", approval)
	u.Define("doomed", `steps: [{name: stop, fail: {category: fraud, message: stolen card}}]`)
	for _, follow := range []string{"--wait", "--watch"} {
		contains(t, u.begin("start", "doomed", follow).exits(exitFailed).err.String(), "step stop: fraud: stolen card")

		id := "f" + follow
		u.begin("start", "approval", "--id", id, follow, "--timeout", "50ms").exits(exitTimedOut)
		interrupted, cancelled := u.begin("get", id, follow), u.begin("get", id, follow)
		interrupted.says("sluice signal " + id + " approve")
		interrupted.interrupt()
		contains(t, interrupted.exits(exitInterrupted).err.String(), "goes on")
		u.ok("cancel", id)
		cancelled.exits(exitCancelled)
	}
	contains(t, u.begin("start", "doomed", "--id", "d", "--wait", "--json").exits(exitFailed).out.String(), `"status":"failed"`)
	u.begin("watch", "d").exits(exitFailed)
	u.prints("get d", "fraud: stolen card", "sluice replay d")
}

func TestAKeyThatMayOnlyStartCanWait(t *testing.T) {
	u := online(t)
	u.Define("approval", approval)
	starter := u.withKey(strings.TrimSpace(u.ok("keys", "create", "shop", "--roles", "start")))
	c := starter.begin("start", "approval", "--id", "f", "--wait")
	c.says("Started flow f")
	starter.ok("signal", "f", "approve", "true")
	equal(t, c.exits(exitOK).out.String(), "true\n")
	starter.refuses(exitRefused, "read", "get", "f")
}

func TestGetSaysWhyAFlowWaitsAndWhatToDo(t *testing.T) {
	u := online(t)
	u.ok("limits", "set", "db", "--concurrency", "0")
	u.Define("approval", approval)
	u.Define("stuck", `
steps:
  - name: all
    parallel:
      branches:
        a: [{name: ok, wait: {signal: approve}}]
        b: [{name: ship, activity: {name: ship}}]
        c: [{name: query, activity: {name: echo}, limits: [{name: db}]}]
        d: [{name: kid, flow: {definition: approval}}]
        e: [{name: naps, for_each: {items: [1, 2, 3, 4, 5, 6, 7], steps: [{name: nap, sleep: 2d}]}}]`)
	u.ok("start", "stuck", "--id", "it's")
	u.AwaitWait("it's", "limit")
	u.ok("pause", "it's")
	contains(t, u.ok("get", "it's"), `The flow is paused`, `sluice resume 'it'\''s'`)
	u.ok("resume", "it's")
	u.AwaitWait("it's", "limit")
	contains(t, u.ok("get", "it's"),
		`all.a.ok waits for the signal "approve"`, `sluice signal 'it'\''s' approve`,
		`no worker has asked for activity "ship"`, "sluice workers", `limit "db"`, "sluice limits set", `sluice get 'it'\''s:all.d.kid'`,
		"all.e.naps[4].nap sleeps; it wakes in", "At least 2 more", "0 of 7 done, 7 running")
}

func TestAFailedFlowIsReplayedThenDeleted(t *testing.T) {
	u := online(t)
	u.Define("remote", remote)
	u.ok("start", "remote", "--id", "f")
	u.refuses(exitRefused, "f", "delete", "f")
	u.Must(u.Client.FailTask(t.Context(), u.Claim("job").Lease, client.TaskFailure{Message: "out of paper"}))
	u.Await("f", client.Failed)
	replay := u.begin("replay", "f", "--wait")
	u.Complete(u.Claim("job"), `"printed"`)
	equal(t, replay.exits(exitOK).out.String(), "\"printed\"\n")
	u.prints("history f", "work failed tester", "application: out of paper", "(flow) replayed", `"printed"`)
	u.prints("workers", "tester job")
	equal(t, u.ok("delete", "f", "--json"), "{}\n")
	u.refuses(exitRefused, `no flow "f"`, "get", "f")
}

func TestWatchShowsStepsFramesAndProgressAsTheyCome(t *testing.T) {
	u := online(t)
	u.Define("chat", `steps: [{name: first, set: 1}, {name: work, activity: {name: job}}]`)
	u.ok("start", "chat", "--id", "f")
	people, script := u.begin("watch", "f"), u.begin("watch", "f", "--json")
	people.says("first")
	task := u.Claim("job")
	frames := []json.RawMessage{[]byte(`"Hel"`), []byte(`"lo\n\u001b[2Jyou"`), []byte(`{"n":9007199254740993}`), []byte(`null`)}
	u.Must(u.Client.AppendFrames(t.Context(), task.Lease, client.Frames{Seq: 1, Frames: frames}))
	people.says("frame null")
	_, err := u.Client.HeartbeatTask(t.Context(), task.Lease, client.Heartbeat{Progress: []byte(`{"page":3}`)})
	u.Must(err)
	people.says(`progress {"page":3}`)
	u.Complete(task, `"bye"`)
	contains(t, people.exits(exitOK).out.String(), `lo | \x1b[2Jyou`, `frame {"n":9007199254740993}`, "work completed", "(flow) completed")

	var events []string
	for line := range strings.Lines(script.exits(exitOK).out.String()) {
		var e struct{ Event string }
		u.Must(json.Unmarshal([]byte(line), &e))
		events = append(events, e.Event)
	}
	all := strings.Join(events, " ")
	if strings.Count(all, "frame") != len(frames) || strings.Count(all, "history") != len(u.History("f")) || !strings.HasSuffix(all, "end") {
		t.Errorf("events: %s", all)
	}
}

func TestWatchSaysWhichFramesAResetKeeps(t *testing.T) {
	u := online(t)
	u.Define("chat", `steps: [{name: work, activity: {name: job}}]`)
	u.ok("start", "chat", "--id", "f")
	frames := client.Frames{Seq: 1, Frames: []json.RawMessage{[]byte(`"a"`), []byte(`"b"`)}}
	task := u.Claim("job")
	u.Must(u.Client.AppendFrames(t.Context(), task.Lease, frames))
	_, err := u.Client.SaveCheckpoint(t.Context(), task.Lease, client.NewCheckpoint{Name: "first"})
	u.Must(err)
	u.Must(u.Client.ReleaseTask(t.Context(), task.Lease, client.Release{}))
	task = u.Claim("job")
	u.Must(u.Client.AppendFrames(t.Context(), task.Lease, frames))
	people := u.begin("watch", "f")
	people.says("its frames after the first 2 are void")
	u.Complete(task, "null")
	people.exits(exitOK)
}

func TestListsFilterAndGoPastOnePage(t *testing.T) {
	u := online(t)
	u.Define("same", identity)
	u.Define("approval", approval)
	var batch client.Batch
	for i := range wire.MaxPageItems {
		batch.Flows = append(batch.Flows, client.Start{Definition: "same", ID: new(fmt.Sprint("bulk", i))})
	}
	_, err := u.Client.StartFlows(t.Context(), batch, nil)
	u.Must(err)
	u.ok("start", "approval", "--id", "odd", "-l", "tenant=acme")
	list := func(args ...string) (l client.FlowList) {
		u.Must(json.Unmarshal([]byte(u.ok(append(args, "--json")...)), &l))
		return l
	}
	if all := list("list", "--limit", "0"); len(all.Items) != wire.MaxPageItems+1 || all.NextCursor != nil {
		t.Errorf("%d flows in all", len(all.Items))
	}
	first := list("list", "--limit", "999")
	if rest := list("list", "--cursor", *first.NextCursor); len(rest.Items) != 2 {
		t.Errorf("%d flows after the cursor", len(rest.Items))
	}
	for _, filter := range []string{"-s running", "-d approval", "-l tenant=acme", "--id-prefix od --since 1d"} {
		out := u.ok(strings.Fields("list " + filter)...)
		if contains(t, out, "odd approval running", "tenant=acme"); strings.Count(out, "\n") != 2 {
			t.Errorf("%s gave:\n%s", filter, out)
		}
	}
	equal(t, u.ok("list", "--before", "2020-01-01"), "")
	contains(t, u.begin("list").exits(exitOK).err.String(), "There are more")
	u.refuses(exitMisuse, "not a time", "list", "--since", "yesterday")
}

func TestUsersTextCannotDriveTheTerminal(t *testing.T) {
	u := online(t)
	const hostile = `"a\u001b[2J\r\n\tb` + "\u009b\u202e\x7f" + `"`
	u.Define("loud", `{"description": `+hostile+`, "steps": [{"name": "a", "set": "${input}"}, {"name": "b", "fail": {"message": "${input}"}}]}`)
	u.Begin(`{"id": "f\u202e", "definition": "loud", "input": ` + hostile + `, "labels": {"k": ` + hostile + `}}`)
	u.Await("f\u202e", client.Failed)
	for line, code := range map[string]int{
		"get f\u202e": exitOK, "list": exitOK, "history f\u202e": exitOK, "watch f\u202e": exitFailed, "definitions": exitOK, "definitions get loud": exitOK,
	} {
		for _, flag := range []string{"", " --json"} {
			c := u.begin(strings.Fields(line + flag)...).exits(code)
			if said := c.out.String() + c.err.String(); strings.ContainsAny(said, "\x1b\r\t\u009b\u202e\x7f") || !strings.Contains(said, "[2J") {
				t.Errorf("%q printed %q", line+flag, said)
			}
		}
	}
	var flow struct{ Input string }
	u.Must(json.Unmarshal([]byte(u.ok("get", "f\u202e", "--json")), &flow))
	equal(t, flow.Input, "a\x1b[2J\r\n\tb\u009b\u202e\x7f")
}
