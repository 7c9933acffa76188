-- name: LockDefinitionName :exec
SELECT pg_advisory_xact_lock(hashtextextended('definition/' || @name::text, @namespace_id::integer));

-- name: HighestDefinition :one
SELECT version, body, (deleted_at IS NOT NULL)::boolean AS deleted FROM sluice_definition
WHERE namespace_id = @namespace_id AND name = @name
ORDER BY version DESC LIMIT 1;

-- name: InsertDefinition :exec
INSERT INTO sluice_definition (namespace_id, name, version, body, source, description, format)
VALUES (@namespace_id, @name, @version, @body, @source, @description, @format);

-- name: UsableVersion :one
SELECT version FROM sluice_definition
WHERE namespace_id = @namespace_id AND name = @name AND deleted_at IS NULL
  AND (@version::integer = 0 OR version = @version)
ORDER BY version DESC LIMIT 1;

-- name: DefinitionBody :one
SELECT body, format FROM sluice_definition WHERE namespace_id = @namespace_id AND name = @name AND version = @version;

-- A deleted version can still be read for the sake of the flows that ran it.
-- name: GetDefinition :one
SELECT d.name, d.version, d.description, d.created_at, d.body, d.source FROM sluice_definition d
WHERE d.namespace_id = @namespace_id AND d.name = @name AND (@version::integer = 0 OR d.version = @version)
  AND (d.deleted_at IS NULL OR d.version = @version AND EXISTS (
      SELECT FROM flow f WHERE f.namespace_id = d.namespace_id AND f.definition = d.name AND f.version = d.version AND NOT f.erased
      OFFSET 0)) -- or PostgreSQL 18 may hash every flow for it
ORDER BY d.version DESC LIMIT 1;

-- name: ListDefinitions :many
SELECT DISTINCT ON (name) name, version, description, created_at FROM sluice_definition
WHERE namespace_id = @namespace_id AND name > @after AND deleted_at IS NULL
ORDER BY name, version DESC LIMIT @max_rows;

-- name: ListVersions :many
SELECT name, version, description, created_at FROM sluice_definition
WHERE namespace_id = @namespace_id AND name = @name AND version < @before AND deleted_at IS NULL
ORDER BY version DESC LIMIT @max_rows;

-- name: DeleteDefinition :many
UPDATE sluice_definition SET deleted_at = now()
WHERE namespace_id = @namespace_id AND name = @name AND deleted_at IS NULL
RETURNING version;
