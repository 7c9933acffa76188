-- name: CreateNamespace :one
INSERT INTO namespace (name) VALUES (@name)
ON CONFLICT (name) DO NOTHING
RETURNING id, created_at, webhook_seed;

-- name: FindNamespace :one
SELECT id FROM namespace WHERE name = @name;

-- name: ListNamespaces :many
SELECT id, name, created_at FROM namespace WHERE name > @after ORDER BY name LIMIT @max_rows::bigint;

-- name: GetWebhookSeed :one
SELECT webhook_seed FROM namespace WHERE id = @id;

-- name: RotateWebhookSeed :one
UPDATE namespace
SET previous_webhook_seed = webhook_seed,
    previous_seed_until = now() + sqlc.arg(overlap_ms)::bigint * interval '1 millisecond',
    webhook_seed = gen_random_uuid()
WHERE id = @id
RETURNING webhook_seed, previous_webhook_seed;

-- name: CreateKey :one
INSERT INTO api_key (namespace_id, id, name, roles, hash)
VALUES (@namespace_id, @id, @name, @roles, @hash)
RETURNING created_at;

-- name: FindKey :one
SELECT k.namespace_id, n.name AS namespace_name, k.name, k.roles
FROM api_key k JOIN namespace n ON n.id = k.namespace_id
WHERE k.hash = @hash;

-- name: ListKeys :many
SELECT id, name, roles, created_at FROM api_key
WHERE namespace_id = @namespace_id AND id > @after
ORDER BY id LIMIT @max_rows::bigint;

-- name: FindKeysNamed :many
SELECT id FROM api_key WHERE namespace_id = @namespace_id AND (name = @name OR id::text = @name) ORDER BY id LIMIT 10;

-- name: DeleteKey :one
DELETE FROM api_key WHERE namespace_id = @namespace_id AND id = @id RETURNING name;

-- name: PutSecret :one
INSERT INTO secret (namespace_id, name, sealed) VALUES (@namespace_id, @name, @sealed)
ON CONFLICT (namespace_id, name) DO UPDATE
SET sealed = excluded.sealed, version = secret.version + 1, updated_at = now()
RETURNING name, version, created_at, updated_at;

-- name: GetSecret :one
SELECT name, version, created_at, updated_at, sealed FROM secret WHERE namespace_id = @namespace_id AND name = @name;

-- name: GetSealedSecret :one
SELECT sealed FROM secret WHERE namespace_id = @namespace_id AND name = @name;

-- name: ListSecrets :many
SELECT name, version, created_at, updated_at FROM secret
WHERE namespace_id = @namespace_id AND name > @after
ORDER BY name LIMIT @max_rows::bigint;

-- name: DeleteSecret :exec
DELETE FROM secret WHERE namespace_id = @namespace_id AND name = @name;
