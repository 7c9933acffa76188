package http

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/queue"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Bounds on an exchange, besides those of any request.
const (
	maxExchangeReports = 1000
	maxExchangeIDBytes = 64
	// A checkpoint is answered with what its name holds, which may be far larger than what was sent.
	maxExchangeCheckpointBytes = MaxRequestBytes
)

// reportResult is a wire.ReportResult that holds the result of the function problem.
type reportResult struct {
	wire.ReportResult
	Problem map[string]any `json:"problem,omitempty"`
}

// exchangeResult is a wire.ExchangeResult.
type exchangeResult struct {
	Results []reportResult `json:"results"`
	Tasks   []wire.Task    `json:"tasks"`
}

func (s *Server) exchangeTasks(c *call) error {
	c.weigh = weighExchange
	body, texts, err := c.decodeExchange()
	if err != nil {
		return err
	}
	var next *queue.NextClaim
	if body.Claim != nil {
		if next, err = s.Queue.NewNextClaim(c.claimRequest(*body.Claim)); err != nil {
			return fault.Under("/claim", err)
		}
	}
	if lost := s.exchanges.takeLeases(c.caller.Namespace, body.Unanswered); len(lost) > 0 {
		s.Engine.HandBack(c.ctx, lost)
	}

	answers := s.Engine.ReportAll(c.ctx, c.caller.Namespace, convert(texts, c.parseExchanged), next)
	result := exchangeResult{Results: c.showAnswers(answers)}
	// When nothing got through, the status says so, and ordinary clients try again.
	if len(answers) > 0 && !slices.ContainsFunc(answers, gotThrough) {
		next.Drop()
		return answers[0].Err
	}
	var tasks []engine.Task
	switch {
	case next == nil:
	case len(texts) == 0:
		if tasks, err = c.awaitTasks(c.claimRequest(*body.Claim)); err != nil {
			return err
		}
	default:
		// The reports stand, whatever becomes of the claim. The worker's next long poll meets the same fault.
		if tasks, err = s.Engine.Claim(c.ctx, next.Request()); err != nil {
			_ = s.explain(c, err) // which logs an unexpected one
		}
	}
	if leases := convert(tasks, func(t engine.Task) queue.Lease { return t.Holder.Lease }); !s.exchanges.remember(c.caller.Namespace, body.ID, leases) {
		s.Engine.HandBack(c.ctx, leases)
		tasks = nil
	}
	result.Tasks = showTasks(tasks)
	return c.reply(result, nil)
}

func gotThrough(a engine.Answer) bool {
	return !db.Retryable(a.Err) || errors.Is(a.Err, engine.ErrSendAlone)
}

// decodeExchange leaves the reports as text, unchecked but for their syntax, so that a wrong one fails alone.
func (c *call) decodeExchange() (body wire.Exchange, reports []json.RawMessage, err error) {
	text, err := c.readText()
	if text == nil {
		return body, nil, err
	}
	if text = bytes.TrimSpace(text); jsontext.Value(text).IsValid(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)) {
		for name, list := range (payload.Node{Raw: text}).Children() {
			if name != "reports" || payload.IsNull(list.Raw) {
				continue
			}
			if reports, err = split(name, list.Raw, maxExchangeReports); err != nil {
				return body, nil, err
			}
			text = slices.Concat(text[:list.Offset], []byte("[]"), text[list.Offset+len(list.Raw):])
			break
		}
	}
	if err := payload.Decode(text, &body); err != nil {
		return body, nil, err
	}
	if len(body.Unanswered) > wire.MaxUnanswered {
		return body, nil, fault.Field("/unanswered", "there are %d unanswered ids; the limit is %d", len(body.Unanswered), wire.MaxUnanswered)
	}
	for i, id := range body.Unanswered {
		if err := payload.CheckText(fmt.Sprintf("/unanswered/%d", i), id, maxExchangeIDBytes); err != nil {
			return body, nil, err
		}
	}
	return body, reports, payload.CheckText("/id", body.ID, maxExchangeIDBytes)
}

var errReportShape = fault.Field("", "a report is an object with a lease and exactly one of heartbeat, checkpoint, complete, fail, release, defer and await")

// parseExchanged reads one report of an exchange. Its pointers are into the body that its own route takes.
func (c *call) parseExchanged(text json.RawMessage) engine.Report {
	if !payload.IsObject(text) {
		return engine.Refused(errReportShape)
	}
	var (
		lease, body []byte
		parse       func(engine.Holder, []byte) engine.Report
	)
	for key, value := range payload.Members(text) {
		switch name := payload.Unquote(key); {
		case name == "lease" && lease == nil:
			lease = value
		case reportParsers[name] != nil && payload.IsNull(value):
		case reportParsers[name] != nil && parse == nil:
			parse, body = reportParsers[name], value
		default:
			return engine.Refused(fault.Field("", "%s is out of place: %s", payload.Quote(name), errReportShape.Detail))
		}
	}
	if parse == nil || !payload.IsString(lease) {
		return engine.Refused(errReportShape)
	}
	parsed, err := queue.ParseLease(payload.Unquote(lease))
	if err != nil {
		return engine.Refused(err)
	}
	return parse(engine.Holder{Namespace: c.caller.Namespace, Lease: parsed}, body)
}

func (c *call) showAnswers(answers []engine.Answer) []reportResult {
	room := maxExchangeCheckpointBytes
	results := convert(answers, func(a engine.Answer) reportResult {
		if saved := a.Checkpoint; saved != nil {
			if room <= 0 {
				a.Err = engine.ErrSendAlone
			}
			if room -= len(saved.Value); saved.Error != nil {
				room -= len(saved.Error.Message) + len(saved.Error.Details) + len(saved.Error.Body)
			}
		}
		if a.Err != nil {
			f := c.server.explain(c, a.Err)
			return reportResult{wire.ReportResult{Status: statuses[f.Kind]}, problem(f)}
		}
		return reportResult{ReportResult: wire.ReportResult{Status: http.StatusOK, Checkpoint: a.Checkpoint, LeaseMs: a.LeaseLength.Milliseconds()}}
	})
	c.server.metrics.countReports(results)
	return results
}
