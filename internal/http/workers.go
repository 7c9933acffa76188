package http

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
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
	tasks, err := c.awaitTasks(c.claimRequest(body))
	return c.reply(wire.ClaimResult{Tasks: showTasks(tasks)}, err)
}

func (c *call) claimRequest(body wire.Claim) queue.Request {
	return queue.Request{
		Namespace: c.caller.Namespace, Worker: body.Worker, Activities: body.Activities, Capabilities: body.Capabilities,
		Locality: body.Locality, Isolation: body.IsolationLevel, Max: orElse(body.MaxTasks, defaultMaxTasks),
		Wait: min(millis(body.WaitMs), maxWait), LeaseLength: millis(orElse(body.LeaseMs, wire.DefaultLease.Milliseconds())),
	}
}

// awaitTasks is a long poll.
func (c *call) awaitTasks(request queue.Request) (tasks []engine.Task, err error) {
	c.work.Release()
	c.allow(workTimeout + request.Wait)
	ctx, done := c.waiting()
	defer done()
	err = c.account.Load(ctx, func() (err error) {
		tasks, err = c.server.Engine.Claim(ctx, request)
		request.Wait = 0 // another try holds memory, so it must not wait
		return err
	})
	if (errors.Is(err, context.Canceled) || errors.Is(err, pace.ErrNoRoom)) && c.ctx.Err() == nil {
		err = nil // a shutdown cut the wait short
	}
	return tasks, err
}

func showTasks(tasks []engine.Task) []wire.Task {
	return convert(tasks, func(t engine.Task) wire.Task { return t.Task })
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

// report makes the route for one kind of report.
func (s *Server) report(verb string) func(*call) error {
	parse := reportParsers[verb]
	return leased(func(c *call, h engine.Holder) error {
		var report engine.Report
		switch text, err := c.readText(); {
		case err == nil:
			report = parse(h, text)
		case verb == "complete":
			report = unreadCompletion(h, err)
		default:
			return err
		}
		switch a := s.Engine.Report(c.ctx, report); verb {
		case "heartbeat":
			return c.reply(wire.Renewal{LeaseMs: a.LeaseLength.Milliseconds()}, a.Err)
		case "checkpoint":
			return c.reply(a.Checkpoint, a.Err)
		default:
			return c.acknowledge(http.StatusOK, a.Err)
		}
	})
}

func (s *Server) appendFrames(c *call, h engine.Holder) error {
	var body struct { // wire.Frames, with the list left for split
		Seq    int64           `json:"seq"`
		Frames json.RawMessage `json:"frames"`
	}
	text, err := c.readText()
	if err == nil {
		err = decodeReport(text, &body, "seq", "frames")
	}
	if err != nil {
		return err
	}
	frames, err := split("frames", body.Frames, stream.MaxFramesPerCall)
	if err == nil {
		err = s.Streams.Append(c.ctx, h.Namespace, h.Lease, body.Seq, frames)
	}
	return c.acknowledge(http.StatusOK, err)
}
