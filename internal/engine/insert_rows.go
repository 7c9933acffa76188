package engine

import (
	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db/flowsql"
)

// flowRows gathers new flows for InsertFlows.
type flowRows struct {
	params      flowsql.InsertFlowsParams
	assumptions map[assumption]int32 // their places in params, from 1
}

// assumption is what a start took from the catalog's cache, for the insert to check.
type assumption struct {
	DefinitionRef
	pinned, paused bool
}

func (r *flowRows) assume(a assumption) int32 {
	if r.assumptions == nil {
		r.assumptions = map[assumption]int32{}
	}
	if params := &r.params; r.assumptions[a] == 0 {
		params.AssumedNamespaceID = append(params.AssumedNamespaceID, a.Namespace)
		params.AssumedDefinition = append(params.AssumedDefinition, a.Name)
		params.AssumedVersion = append(params.AssumedVersion, a.Version)
		params.AssumedPinned = append(params.AssumedPinned, a.pinned)
		params.AssumedPaused = append(params.AssumedPaused, a.paused)
		r.assumptions[a] = int32(len(params.AssumedPaused)) //nolint:gosec // a batch is bounded
	}
	return r.assumptions[a]
}

func (r *flowRows) add(p *pendingStart) {
	params, row, parent := &r.params, p.row, uuid.Nil
	if row.ParentUID != nil {
		parent = *row.ParentUID
	}
	params.UID = append(params.UID, row.UID)
	params.NamespaceID = append(params.NamespaceID, row.NamespaceID)
	params.Version = append(params.Version, row.Version)
	params.Format = append(params.Format, row.Format)
	params.Assumption = append(params.Assumption, r.assume(assumption{
		DefinitionRef{Namespace: row.NamespaceID, Name: row.Definition, Version: row.Version}, p.Version != nil, p.facts.DefinitionPaused,
	}))
	params.CreatedAt = append(params.CreatedAt, row.CreatedAt)
	params.DedupUntil = append(params.DedupUntil, row.DedupUntil)
	params.ParentUID = append(params.ParentUID, parent)
	params.ID = append(params.ID, *row.ID)
	params.Definition = append(params.Definition, row.Definition)
	params.Status = append(params.Status, row.Status)
	params.IdempotencyKey = append(params.IdempotencyKey, p.IdempotencyKey)
	params.CoalesceKey = append(params.CoalesceKey, p.heldKey())
	params.InputType = append(params.InputType, row.InputType)
	params.WebhookURL = append(params.WebhookURL, row.WebhookURL)
	params.Traceparent = append(params.Traceparent, row.Traceparent)
	params.Tracestate = append(params.Tracestate, row.Tracestate)
	params.Labels = append(params.Labels, string(row.Labels))
	params.Origin = append(params.Origin, row.Origin)
	params.Policy = append(params.Policy, row.Policy)
	params.Input = append(params.Input, row.Input)
	params.Output = append(params.Output, row.Output)
	params.Error = append(params.Error, row.Error)
	params.State = append(params.State, row.State)
	params.Records = append(params.Records, row.Records)
	params.Synopsis = append(params.Synopsis, synopsisColumn(p.changes.Synopsis))
}
