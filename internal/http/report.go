package http

import (
	"bytes"
	"cmp"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/wire"
)

// reportParsers reads the body of each kind of report, whether it came on its own route or in an exchange.
var reportParsers = map[string]func(engine.Holder, []byte) engine.Report{
	"heartbeat": parser(func(h engine.Holder, body wire.Heartbeat) engine.Report {
		return h.Heartbeat(optional(body.Progress), queue.Usage(body.Usage))
	}),
	"checkpoint": parser(func(h engine.Holder, body wire.NewCheckpoint) engine.Report {
		return h.Checkpoint(body.Name, payload.OrNull(body.Value), queue.Usage(body.Usage))
	}, "name"),
	"complete": parseCompletion,
	"fail":     parser(failureReport, "message"),
	"release": parser(func(h engine.Holder, body wire.Release) engine.Report {
		return h.Release(queue.Usage(body.Usage))
	}),
	"defer": parser(func(h engine.Holder, body wire.Deferral) engine.Report {
		return h.Deferral(millis(body.DelayMs), body.HoldLimits, queue.Usage(body.Usage))
	}, "delay_ms"),
	"await": parser(awaitReport, "steps"),
}

func parser[Body any](report func(engine.Holder, Body) engine.Report, required ...string) func(engine.Holder, []byte) engine.Report {
	return func(h engine.Holder, text []byte) engine.Report {
		var body Body
		if err := decodeReport(text, &body, required...); err != nil {
			return engine.Refused(err)
		}
		return report(h, body)
	}
}

func parseCompletion(h engine.Holder, text []byte) engine.Report {
	var body wire.Completion
	if err := decodeReport(text, &body); err != nil {
		return unreadCompletion(h, err)
	}
	return h.Completion(payload.OrNull(body.Output), queue.Usage(body.Usage))
}

// unreadCompletion fails the step if its output was too long or too deep even to read.
func unreadCompletion(h engine.Holder, err error) engine.Report {
	if fault.Is(err, fault.TooLarge) {
		return h.OversizedOutput(err, nil)
	}
	return engine.Refused(err)
}

func failureReport(h engine.Holder, body wire.TaskFailure) engine.Report {
	return h.Failure(engine.Failure{
		Failure:   flow.Failure{Category: cmp.Or(body.Category, wire.DefaultCategory), Message: body.Message, Details: optional(body.Details)},
		Retryable: orElse(body.Retryable, true), MayHaveTakenEffect: body.MayHaveTakenEffect,
	}, queue.Usage(body.Usage))
}

func awaitReport(h engine.Holder, body wire.Await) engine.Report {
	if body.Need != "" && body.Need != "all" && body.Need != "any" {
		return engine.Refused(fault.Field("/need", `need must be "all" or "any", not %s`, payload.Quote(body.Need)))
	}
	return h.Await(body.Steps, body.Need == "any", queue.Usage(body.Usage))
}

// decodeReport is decodeObject for a worker's call on a lease. Half of a surrogate pair becomes U+FFFD
// there, because the work is done and a refusal would lose it. In an id it is still refused.
func decodeReport(body []byte, v any, required ...string) error {
	mended := payload.ReplaceLoneSurrogates(body)
	if err := decodeObject(mended, v, required...); err != nil || bytes.Equal(mended, body) {
		return err
	}
	if !bytes.Equal(idsOf(mended), idsOf(body)) {
		return payload.Decode(body, v) // which says where
	}
	return nil
}

// idsOf joins the parts of a report that tell one thing from another: a checkpoint's
// name, the dimensions of its usage, and the ids of awaited child flows.
func idsOf(report []byte) []byte {
	ids := bytes.Join([][]byte{payload.Member(report, "name"), payload.Member(report, "usage")}, nil)
	if steps := payload.Member(report, "steps"); payload.IsArray(steps) {
		for step := range payload.Items(steps) {
			ids = append(ids, payload.Member(payload.Member(step, "flow"), "id")...)
		}
	}
	return ids
}
