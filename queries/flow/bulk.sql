-- name: WithPendingCalls :many
SELECT DISTINCT flow_uid FROM inbox WHERE flow_uid = ANY(@uids::uuid[]) AND kind IN ('call_child', 'parent_called');
