package http

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/stream"
	"github.com/sluiceflow/sluice/internal/wire"
)

// defaultMaxTasks is the default that openapi.yaml gives.
const defaultMaxTasks = 1

func (s *Server) claimTasks(c *call) error {
	var body wire.Claim
	if err := c.decode(&body, "worker", "activities"); err != nil {
		// Decoding stops in a vast list, with an error that knows neither the field nor its limit.
		if len(body.Activities) > queue.MaxActivities {
			return fault.Field("/activities", "there are too many activities; the limit is %d", queue.MaxActivities)
		}
		return err
	}
	request := queue.Request{
		Namespace: c.caller.Namespace, Worker: body.Worker, Activities: body.Activities, Capabilities: body.Capabilities,
		Locality: body.Locality, Isolation: body.IsolationLevel, Max: orElse(body.MaxTasks, defaultMaxTasks),
		Wait: min(millis(body.WaitMs), maxWait), LeaseLength: millis(orElse(body.LeaseMs, wire.DefaultLease.Milliseconds())),
	}
	c.work.Release()
	c.allow(workTimeout + request.Wait)
	ctx, done := c.waiting()
	defer done()
	var tasks []engine.Task
	err := c.account.Load(ctx, func() (err error) {
		tasks, err = s.Engine.Claim(ctx, request)
		request.Wait = 0 // another try holds memory, so it must not wait
		return err
	})
	if (errors.Is(err, context.Canceled) || errors.Is(err, pace.ErrNoRoom)) && c.ctx.Err() == nil {
		err = nil // a shutdown cut the wait short
	}
	return c.reply(wire.ClaimResult{Tasks: convert(tasks, func(t engine.Task) wire.Task { return t.Task })}, err)
}

func (s *Server) listWorkers(c *call) error {
	workers, err := s.Queue.Workers(c.ctx, c.caller.Namespace)
	return c.reply(page[queue.Worker]{Items: workers}, err)
}

// leased makes a route of a handler for the lease that the path names.
func leased(handle func(*call, engine.Holder) error) func(*call) error {
	return func(c *call) error {
		lease, err := queue.ParseLease(c.param("lease"))
		if err != nil {
			return err
		}
		return handle(c, engine.Holder{Namespace: c.caller.Namespace, Lease: lease})
	}
}

func (s *Server) heartbeatTask(c *call, h engine.Holder) error {
	var body wire.Heartbeat
	if err := c.decodeReport(&body); err != nil {
		return err
	}
	length, err := s.Engine.Heartbeat(c.ctx, h, optional(body.Progress), queue.Usage(body.Usage))
	return c.reply(wire.Renewal{LeaseMs: length.Milliseconds()}, err)
}

func (s *Server) completeTask(c *call, h engine.Holder) error {
	var body wire.Completion
	err := c.decodeReport(&body)
	if err == nil {
		err = s.Engine.Complete(c.ctx, h, payload.OrNull(body.Output), queue.Usage(body.Usage))
	} else if fault.Is(err, fault.TooLarge) { // too long or too deep even to read
		err = s.Engine.RefuseOutput(c.ctx, h, err, nil)
	}
	return c.acknowledge(http.StatusOK, err)
}

func (s *Server) failTask(c *call, h engine.Holder) error {
	var body wire.TaskFailure
	if err := c.decodeReport(&body, "message"); err != nil {
		return err
	}
	failure := engine.Failure{
		Failure:   flow.Failure{Category: cmp.Or(body.Category, wire.DefaultCategory), Message: body.Message, Details: optional(body.Details)},
		Retryable: orElse(body.Retryable, true), MayHaveTakenEffect: body.MayHaveTakenEffect,
	}
	return c.acknowledge(http.StatusOK, s.Engine.Fail(c.ctx, h, failure, queue.Usage(body.Usage)))
}

func (s *Server) releaseTask(c *call, h engine.Holder) error {
	var body wire.Release
	if err := c.decodeReport(&body); err != nil {
		return err
	}
	return c.acknowledge(http.StatusOK, s.Engine.Release(c.ctx, h, queue.Usage(body.Usage)))
}

func (s *Server) deferTask(c *call, h engine.Holder) error {
	var body wire.Deferral
	if err := c.decodeReport(&body, "delay_ms"); err != nil {
		return err
	}
	return c.acknowledge(http.StatusOK, s.Engine.Defer(c.ctx, h, millis(body.DelayMs), body.HoldLimits, queue.Usage(body.Usage)))
}

func (s *Server) saveCheckpoint(c *call, h engine.Holder) error {
	var body wire.NewCheckpoint
	if err := c.decodeReport(&body, "name"); err != nil {
		return err
	}
	saved, err := s.Engine.Checkpoint(c.ctx, h, body.Name, payload.OrNull(body.Value), queue.Usage(body.Usage))
	return c.reply(saved, err)
}

func (s *Server) awaitSteps(c *call, h engine.Holder) error {
	var body wire.Await
	if err := c.decodeReport(&body, "steps"); err != nil {
		return err
	}
	if body.Need != "" && body.Need != "all" && body.Need != "any" {
		return fault.Field("/need", `need must be "all" or "any", not %s`, payload.Quote(body.Need))
	}
	return c.acknowledge(http.StatusOK, s.Engine.Await(c.ctx, h, body.Steps, body.Need == "any", queue.Usage(body.Usage)))
}

func (s *Server) appendFrames(c *call, h engine.Holder) error {
	var body struct { // wire.Frames, with the list left for split
		Seq    int64           `json:"seq"`
		Frames json.RawMessage `json:"frames"`
	}
	if err := c.decodeReport(&body, "seq", "frames"); err != nil {
		return err
	}
	frames, err := split("frames", body.Frames, stream.MaxFramesPerCall)
	if err == nil {
		err = s.Streams.Append(c.ctx, h.Namespace, h.Lease, body.Seq, frames)
	}
	return c.acknowledge(http.StatusOK, err)
}
