-- name: ResendUndelivered :many
UPDATE delivery SET status = 'pending', turn = turn + 1, failures = 0, next_attempt_at = now()
WHERE flow_uid = ANY (@flow_uids::uuid[]) AND status <> 'delivered'
RETURNING flow_uid, replays, namespace_id, url, turn;

-- name: WithUndelivered :many
SELECT DISTINCT flow_uid FROM delivery WHERE flow_uid = ANY (@flow_uids::uuid[]) AND status <> 'delivered';
