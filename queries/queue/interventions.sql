-- name: EndDeferrals :exec
-- Each task queues as if it had been deferred until now. The cast keeps the planner from the index of deferred tasks.
UPDATE task t
SET state = fn.due_state(t.paused, t.gate_id), visible_at = now(), place = fn.lane_of(t.place) || timestamptz_send(now())
FROM (SELECT unnest(@flows::uuid[]) AS flow, unnest(@seqs::bigint[]) AS seq) d
WHERE t.flow_uid = ANY (ARRAY[d.flow]) AND t.seq = d.seq AND t.state::text = 'timed';

-- name: MarkAllCheckpoints :exec
UPDATE task t SET has_checkpoints = true
FROM (SELECT unnest(@flows::uuid[]) AS flow) m
WHERE t.flow_uid = ANY (ARRAY[m.flow]) AND NOT t.has_checkpoints;
