-- name: HighestDefinition :one
SELECT version, body, (deleted_at IS NOT NULL)::boolean AS deleted FROM sluice_definition
WHERE namespace_id = @namespace_id AND name = @name
ORDER BY version DESC LIMIT 1;

-- name: InsertDefinition :exec
INSERT INTO sluice_definition (namespace_id, name, version, body, source, description, format)
VALUES (@namespace_id, @name, @version, @body, @source, @description, @format);

-- name: UsableVersion :one
SELECT d.version, ((SELECT p.paused_at FROM sluice_definition_pause p WHERE p.namespace_id = d.namespace_id AND p.name = d.name) IS NOT NULL)::boolean AS paused
FROM sluice_definition d
WHERE d.namespace_id = @namespace_id AND d.name = @name AND d.deleted_at IS NULL
  AND (@version::integer = 0 OR d.version = @version)
ORDER BY d.version DESC LIMIT 1;

-- name: DefinitionBody :one
SELECT body, format FROM sluice_definition WHERE namespace_id = @namespace_id AND name = @name AND version = @version;

-- A deleted version can still be read for the sake of the flows that ran it.
-- name: GetDefinition :one
SELECT d.name, d.version, d.description, d.created_at, d.body, d.source,
       coalesce((SELECT p.paused_at FROM sluice_definition_pause p WHERE p.namespace_id = d.namespace_id AND p.name = d.name), 'epoch')::timestamptz AS paused_at
FROM sluice_definition d
WHERE d.namespace_id = @namespace_id AND d.name = @name AND (@version::integer = 0 OR d.version = @version)
  AND (d.deleted_at IS NULL OR d.version = @version AND EXISTS (
      SELECT FROM flow f WHERE f.namespace_id = d.namespace_id AND f.definition = d.name AND f.version = d.version AND NOT f.erased
      OFFSET 0)) -- or PostgreSQL 18 may hash every flow for it
ORDER BY d.version DESC LIMIT 1;

-- It seeks each name and then its highest version, which is deleted only if they all are.
-- name: ListDefinitions :many
WITH RECURSIVE listed (name, version, description, created_at, live, found) AS (
    SELECT sqlc.arg(after)::text COLLATE "C", 0, ''::text, now(), false, 0
    UNION ALL
    SELECT n.name, d.version, d.description, d.created_at, d.deleted_at IS NULL, listed.found + (d.deleted_at IS NULL)::integer
    FROM listed,
    LATERAL (SELECT s.name FROM sluice_definition s
             WHERE s.namespace_id = @namespace_id AND s.name > listed.name ORDER BY s.name LIMIT 1) n,
    LATERAL (SELECT s.version, s.description, s.created_at, s.deleted_at FROM sluice_definition s
             WHERE s.namespace_id = @namespace_id AND s.name = n.name ORDER BY s.version DESC LIMIT 1) d
    WHERE listed.found < sqlc.arg(max_rows)::integer)
SELECT l.name::text AS name, l.version::integer AS version, l.description::text AS description, l.created_at::timestamptz AS created_at,
       coalesce((SELECT p.paused_at FROM sluice_definition_pause p WHERE p.namespace_id = @namespace_id AND p.name = l.name), 'epoch')::timestamptz AS paused_at
FROM listed l WHERE l.live ORDER BY l.found;

-- name: ListVersions :many
SELECT d.name, d.version, d.description, d.created_at,
       coalesce((SELECT p.paused_at FROM sluice_definition_pause p WHERE p.namespace_id = d.namespace_id AND p.name = d.name), 'epoch')::timestamptz AS paused_at
FROM sluice_definition d
WHERE d.namespace_id = @namespace_id AND d.name = @name AND d.version < @before AND d.deleted_at IS NULL
ORDER BY d.version DESC LIMIT @max_rows;

-- name: DeleteDefinition :exec
UPDATE sluice_definition SET deleted_at = now()
WHERE namespace_id = @namespace_id AND name = @name AND deleted_at IS NULL;
