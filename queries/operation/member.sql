-- name: FlowsByID :many
SELECT f.uid, wanted.id::text AS id, f.replays, (f.parent_uid IS NOT NULL)::boolean AS has_parent
FROM (SELECT unnest(@ids::text[]) AS id) wanted,
LATERAL (SELECT x.uid, x.replays, x.parent_uid FROM flow x WHERE x.namespace_id = @namespace_id AND x.id = wanted.id LIMIT 1) f;

-- name: AddMembers :exec
INSERT INTO sluice_operation_member (operation_id, flow_uid, turn, replays)
SELECT @operation_id, unnest(@flow_uids::uuid[]), unnest(@turns::bigint[]), unnest(@replays::integer[]);

-- name: NextMembers :many
-- The id of a flow that is gone is empty.
SELECT m.flow_uid, m.turn, m.replays, m.alone, m.changed, m.resume_after, coalesce(f.id, '')::text AS flow_id, f.parent_uid
FROM (SELECT * FROM sluice_operation_member WHERE operation_id = @operation_id AND turn >= @next_turn ORDER BY turn LIMIT @max_rows::bigint) m
LEFT JOIN LATERAL (SELECT x.id, x.parent_uid FROM flow x WHERE x.uid = m.flow_uid LIMIT 1) f ON true
ORDER BY m.turn;

-- name: LockMembers :many
SELECT uid, status, replays, (records IS NULL)::boolean AS wide
FROM flow WHERE uid = ANY (@uids::uuid[]) AND NOT erased FOR NO KEY UPDATE SKIP LOCKED;

-- name: Ancestors :many
-- Whether each flow is in the operation's set, and has not been replayed since.
SELECT f.uid, coalesce(f.id, '')::text AS id, f.parent_uid,
       ((SELECT true FROM sluice_operation_member m
         WHERE m.flow_uid = f.uid AND m.operation_id IS NOT DISTINCT FROM @operation_id::uuid AND m.replays = f.replays LIMIT 1) IS NOT NULL)::boolean AS is_member
FROM flow f WHERE f.uid = ANY (@uids::uuid[]) AND NOT f.erased;

-- name: DeleteMembers :exec
DELETE FROM sluice_operation_member WHERE operation_id = @operation_id AND turn = ANY (@turns::bigint[]);

-- name: UpdateMember :exec
UPDATE sluice_operation_member SET alone = @alone, changed = @changed, resume_after = @resume_after
WHERE operation_id = @operation_id AND turn = @turn;

-- name: DropMembers :many
DELETE FROM sluice_operation_member WHERE ctid = ANY (ARRAY(
    SELECT m.ctid FROM sluice_operation_member m WHERE m.operation_id = @operation_id AND m.turn >= @next_turn ORDER BY m.turn LIMIT @max_rows::bigint))
RETURNING turn;

-- name: CountFlowsAfter :one
SELECT count(*) FROM (SELECT uid FROM flow WHERE uid > @after::uuid ORDER BY uid LIMIT @max_rows::bigint) f;
