-- name: ClaimSecretKey :exec
INSERT INTO secret_key (fingerprint) VALUES (@fingerprint) ON CONFLICT (sole) DO NOTHING;

-- name: GetSecretKey :one
SELECT * FROM secret_key WHERE sole;

-- name: ShareSecretKey :one
-- Whoever encrypts something holds this until the commit, so a rotation cannot miss it.
SELECT * FROM secret_key WHERE sole FOR SHARE;

-- name: LockSecretKey :one
SELECT * FROM secret_key WHERE sole FOR UPDATE;

-- name: BeginRotation :exec
UPDATE secret_key
SET fingerprint = @fingerprint, old_fingerprint = fingerprint, rotated_at = now(), encrypting = true,
    at_part = 0, at_namespace = 0, at_name = '', encrypted = 0, unreadable = 0
WHERE sole;

-- name: SaveRotation :exec
UPDATE secret_key
SET encrypting = @encrypting, at_part = @at_part, at_namespace = @at_namespace, at_name = @at_name,
    encrypted = @encrypted, unreadable = @unreadable
WHERE sole;

-- name: RecordProcess :exec
INSERT INTO sluice_process (id, name, program, key, previous_key) VALUES (@id, @name, @program, @key, @previous_key)
ON CONFLICT (id) DO UPDATE SET seen_at = now();

-- name: ForgetProcesses :exec
DELETE FROM sluice_process WHERE id = @id OR seen_at < now() - interval '1 hour';

-- name: KeysInUse :many
SELECT DISTINCT key, previous_key FROM sluice_process WHERE seen_at > now() - sqlc.arg(within_ms)::bigint * interval '1 ms';

-- name: ListProcesses :many
SELECT name, program, key, previous_key, seen_at FROM sluice_process
WHERE seen_at > now() - sqlc.arg(within_ms)::bigint * interval '1 ms'
ORDER BY program, name LIMIT @max_rows::bigint;

-- name: CountOlderLiveFlows :one
-- A flow's uid begins with the time of its creation.
SELECT count(*) FROM (
    SELECT 1 FROM namespace n, unnest('{running,paused}'::text[]) s (status),
    LATERAL (SELECT f.uid FROM flow f
             WHERE f.namespace_id = n.id AND f.status = s.status AND NOT f.erased
               AND f.uid <= rpad(lpad(to_hex(sqlc.arg(until_ms)::bigint), 12, '0'), 32, 'f')::uuid
             ORDER BY f.uid LIMIT @max_rows::bigint) live
    WHERE n.id > 0 LIMIT @max_rows::bigint) older;

-- name: GetDerivedSecret :one
SELECT sqlc.embed(k),
       (SELECT d.sealed FROM sluice_derived_secret d WHERE d.namespace_id = @namespace_id AND d.seed = @seed)::bytea AS sealed
FROM secret_key k WHERE k.sole;

-- name: PutDerivedSecret :exec
INSERT INTO sluice_derived_secret (namespace_id, seed, sealed) VALUES (@namespace_id, @seed, @sealed)
ON CONFLICT (namespace_id, seed) DO UPDATE SET sealed = excluded.sealed;

-- name: DeleteOtherDerivedSecrets :exec
DELETE FROM sluice_derived_secret WHERE namespace_id = @namespace_id AND seed <> ALL (@kept::uuid[]);

-- name: SeedsAfter :many
SELECT id, webhook_seed, previous_webhook_seed FROM namespace WHERE id > @after ORDER BY id LIMIT @max_rows::bigint;

-- name: SealedSecretsAfter :many
SELECT namespace_id, name, sealed FROM secret
WHERE (namespace_id, name) > (@namespace_id::integer, @name::text)
ORDER BY namespace_id, name LIMIT @max_rows::bigint;

-- name: ResealSecret :exec
UPDATE secret SET sealed = @sealed WHERE namespace_id = @namespace_id AND name = @name AND sealed = @was;

-- name: SealedTokensAfter :many
SELECT namespace_id, name, token AS sealed FROM sluice_connection
WHERE (namespace_id, name) > (@namespace_id::integer, @name::text)
ORDER BY namespace_id, name LIMIT @max_rows::bigint;

-- name: ResealToken :exec
UPDATE sluice_connection SET token = @sealed WHERE namespace_id = @namespace_id AND name = @name AND token = @was;
