package flow

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
)

// Simulated events have one name and two keys. Only waits on pickyKey have an if, which wants anything but 1.
const eventName, plainKey, pickyKey = "e", "plain", "picky"

func (g *generator) eventOption() object {
	if g.oneIn(2) {
		return object{"event": eventName, "key": plainKey}
	}
	return object{"event": eventName, "key": pickyKey, "if": "${event.data != 1}"}
}

// eventStep makes a publish, a wait for an event, or a wait for any of several things.
func (g *generator) eventStep(step object) {
	wait := g.eventOption()
	switch g.IntN(4) {
	case 0:
		step["publish"] = object{"name": eventName, "key": pick(g.Rand, plainKey, pickyKey), "data": g.value()}
		return
	case 1:
		wait = object{"any": []object{wait, g.eventOption()}}
	case 2:
		if g.mixesWaits {
			wait = object{"any": []object{{"signal": pick(g.Rand, "a", "b")}, wait, {"signal": "b"}}}
		}
	}
	wait["timeout"] = pick[any](g.Rand, nil, "5s")
	step["wait"] = wait
}

// signalTakenBy returns the name of the signal that an entry's step has taken, if it is a wait.
func signalTakenBy(f *storedFlow, e Entry) string {
	if !strings.Contains(e.Name, ", ") {
		return e.Name
	}
	var taken struct{ Name string }
	if e.Type == EntryStepCompleted && json.Unmarshal(f.json(e.Output), &taken) == nil {
		return taken.Name
	}
	return ""
}

func (s *simulation) publishSomething() {
	s.publish(Published{Name: eventName, Key: pick(s.Rand, plainKey, pickyKey), Data: s.payload()})
}

// oldestUntaken returns the position of the first event that a flow's waits on a key would want, or zero.
func (s *simulation) oldestUntaken(f *storedFlow, key string, taken map[int64]bool) int64 {
	for _, e := range s.published {
		if e.Key == key && e.Position >= f.CreatedAt.UnixMicro() && !taken[e.Position] && (key == plainKey || string(e.Data) != "1") {
			return e.Position
		}
	}
	return 0
}

// checkTakes checks that a Machine has taken each key's events oldest first.
func (s *simulation) checkTakes(f *storedFlow, c Changes) error {
	taken := maps.Clone(f.taken)
	for _, effect := range c.Effects {
		if e, ok := effect.(TakeEvent); ok {
			if want := s.oldestUntaken(f, s.eventAt(e.Position).Key, taken); e.Position != want {
				return fmt.Errorf("%s took the event at %d, and the oldest for it is at %d", e.Step, e.Position, want)
			}
			taken[e.Position] = true
		}
	}
	return nil
}

// answerEventWaits checks that no wait has missed an event once every message has come, and publishes what the waits want.
func (s *simulation) answerEventWaits(live []*storedFlow) {
	wanted := map[string]bool{}
	for _, f := range live {
		subscribed := map[string]bool{}
		for _, sub := range f.subscriptions {
			if position := s.oldestUntaken(f, sub.Key, f.taken); position != 0 || sub.woken {
				s.t.Fatalf("%s: %+v has missed the event at %d\n%s", f.ID, *sub, position, f.Definition.JSON)
			}
			subscribed[sub.Step], wanted[sub.Key] = true, true
		}
		for _, wait := range check(s.open(f).Waits(1000)) {
			if wait.Reason == waitEvent && !subscribed[wait.Step] {
				s.t.Fatalf("%s: %s waits for an event with no subscription\n%s", f.ID, wait.Step, f.Definition.JSON)
			}
		}
	}
	for _, key := range []string{plainKey, pickyKey} {
		if wanted[key] {
			s.publish(Published{Name: eventName, Key: key, Data: json.RawMessage("2")})
		}
	}
}
