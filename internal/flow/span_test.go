package flow

import "fmt"

// spanLedger checks that every span which something names as its parent ends, and that none ends twice.
type spanLedger struct{ named, ended map[SpanKey]bool }

func newSpanLedger() spanLedger { return spanLedger{map[SpanKey]bool{}, map[SpanKey]bool{}} }

func (l spanLedger) enter(c Changes) error {
	for _, effect := range c.Effects {
		// These are the keys that the engine gives to tasks, children and webhooks.
		key := SpanKey{Generation: c.Generation, Run: int(c.State.Replays)}
		switch e := effect.(type) {
		case CreateTask:
			if key.Step, key.Attempt = e.Step, e.Attempt; e.Activity == "" {
				continue
			}
		case CallChild:
			key.Step = e.Step
		case EndFlow:
			key.Run = int(e.Replays)
		default:
			continue
		}
		l.named[key] = true
	}
	for _, s := range c.Spans {
		if s.Step != "" {
			l.named[s.Parent] = true
		}
		if s.Checkpoint != "" {
			continue
		}
		if l.ended[s.SpanKey] || s.Start.Before(epoch) || s.End.Before(s.Start) || s.Outcome == Failed && s.Category == "" {
			return fmt.Errorf("this span is a repeat or is incomplete: %+v", s)
		}
		l.ended[s.SpanKey] = true
	}
	if c.State.Status.Ended() {
		for key := range l.named {
			if !l.ended[key] {
				return fmt.Errorf("the span %+v never ended", key)
			}
		}
	}
	return nil
}
