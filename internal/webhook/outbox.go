// Package webhook tells a caller that its flow has ended: it queues deliveries,
// sends them signed, retries them, and keeps their log.
//
// An [Outbox] stores a delivery and queues a River job for it. A [Sender] works
// that job: it takes slots (slots.go), posts the message (request.go), and records
// the attempt together with the job for any retry (record.go).
package webhook

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/jobs"
	"github.com/sluiceflow/sluice/internal/db/webhooksql"
	"github.com/sluiceflow/sluice/internal/payload"
)

// Message is one ending of a flow, and the URL to report it to.
type Message struct {
	Namespace  int32
	FlowUID    uuid.UUID
	FlowID     string
	Definition string
	Version    int32
	Status     string // completed, failed or cancelled
	// Output and Error hold JSON, or a reference to a row of the payload table,
	// which begins with "#". Empty is null.
	Output, Error string
	Labels        map[string]string
	Replays       int32
	UnreadSignals int32
	URL           string
	Traceparent   string
	Tracestate    string
	At            time.Time

	FailedCompensations int32
}

// Outbox queues deliveries and reads their log. A Sender sends them.
type Outbox struct {
	db   *db.DB
	jobs *jobs.Client
}

// NewOutbox makes an outbox.
func NewOutbox(d *db.DB, client *jobs.Client) *Outbox {
	return &Outbox{db: d, jobs: client}
}

// Enqueue queues a delivery for each message, in the transaction that ends the
// flows. It only adds statements to tx, and waits for no answer.
func (o *Outbox) Enqueue(ctx context.Context, tx *db.Tx, messages []Message) error {
	if len(messages) == 0 {
		return nil
	}
	var rows webhooksql.InsertDeliveriesParams
	byReceiver := map[receiverID][]key{}
	var lastURL, origin string // the messages of a batch mostly share a URL
	for _, m := range messages {
		labels, err := encodeLabels(m.Labels)
		if err != nil {
			return err
		}
		rows.FlowUids = append(rows.FlowUids, m.FlowUID)
		rows.Replays = append(rows.Replays, m.Replays)
		rows.NamespaceIds = append(rows.NamespaceIds, m.Namespace)
		rows.Ats = append(rows.Ats, m.At)
		rows.Versions = append(rows.Versions, m.Version)
		rows.FlowIds = append(rows.FlowIds, m.FlowID)
		rows.Definitions = append(rows.Definitions, m.Definition)
		rows.FlowStatuses = append(rows.FlowStatuses, m.Status)
		rows.Urls = append(rows.Urls, m.URL)
		rows.Traceparents = append(rows.Traceparents, m.Traceparent)
		rows.Tracestates = append(rows.Tracestates, m.Tracestate)
		rows.UnreadSignals = append(rows.UnreadSignals, m.UnreadSignals)
		rows.Labels = append(rows.Labels, labels)
		rows.Outputs = append(rows.Outputs, payload.OrNull([]byte(m.Output)))
		rows.Errors = append(rows.Errors, payload.OrNull([]byte(m.Error)))
		rows.FailedCompensations = append(rows.FailedCompensations, m.FailedCompensations)
		if m.URL != lastURL {
			lastURL, origin = m.URL, originOf(m.URL)
		}
		to := receiverID{m.Namespace, origin}
		byReceiver[to] = append(byReceiver[to], key{m.FlowUID, m.Replays})
	}
	if err := webhooksql.New(tx).InsertDeliveries(ctx, rows); err != nil {
		return err
	}
	var sends []jobs.Job
	for to, keys := range byReceiver {
		for some := range slices.Chunk(keys, maxPerJob) {
			sends = append(sends, jobs.Job{Args: newSendArgs(to, 0, some...)})
		}
	}
	if len(sends) == 1 { // this process may run a lone job at once
		return o.jobs.Begin(ctx, tx, jobs.Deliveries, sends[0].Args)
	}
	return o.jobs.Insert(ctx, tx, jobs.Deliveries, sends...)
}

// EraseFlows deletes the flows' deliveries, pending ones too. To keep those,
// call the SQL function has_pending_delivery(flow_uid) first.
func EraseFlows(ctx context.Context, tx *db.Tx, uids []uuid.UUID) error {
	return webhooksql.New(tx).DeleteDeliveries(ctx, uids)
}

func encodeLabels(labels map[string]string) (json.RawMessage, error) {
	if len(labels) == 0 {
		return json.RawMessage("{}"), nil
	}
	encoded, err := payload.Marshal(labels)
	if err != nil {
		return nil, fmt.Errorf("encode labels: %w", err)
	}
	return encoded, nil
}
