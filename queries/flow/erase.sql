-- The children of some flows, parent by parent. Those of after_parent begin after after_child.
-- name: ListChildren :many
SELECT p.uid::uuid AS parent_uid, child.uid, child.id, child.status
FROM (SELECT unnest(@parents::uuid[]) AS uid) p,
LATERAL (SELECT uid, id, status FROM flow
         WHERE parent_uid <= p.uid
           AND (parent_uid, uid) > (p.uid, CASE WHEN p.uid = @after_parent::uuid THEN @after_child::uuid ELSE '00000000-0000-0000-0000-000000000000' END)
         ORDER BY parent_uid, uid LIMIT @max_rows) child
LIMIT @max_rows;

-- name: LockForErasing :many
SELECT uid, id, status FROM flow WHERE uid = ANY(@uids::uuid[]) AND NOT erased ORDER BY uid FOR NO KEY UPDATE;

-- name: WithPendingCalls :many
SELECT DISTINCT flow_uid FROM inbox WHERE flow_uid = ANY(@uids::uuid[]) AND kind IN ('call_child', 'parent_called');

-- name: EraseFlows :exec
UPDATE flow SET erased = true, id = NULL, idempotency_key = NULL, coalesce_key = NULL WHERE uid = ANY(@uids::uuid[]) AND NOT erased;
