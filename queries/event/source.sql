-- name: PutSource :one
INSERT INTO sluice_source (namespace_id, name, token, spec) VALUES (@namespace_id, @name, @token, @spec)
ON CONFLICT (namespace_id, name) DO UPDATE SET spec = excluded.spec, updated_at = now()
RETURNING *;

-- name: ListSources :many
SELECT * FROM sluice_source WHERE namespace_id = @namespace_id AND name >= @first AND name <> @skipped ORDER BY name LIMIT @max_rows;

-- name: SourceByToken :one
SELECT * FROM sluice_source WHERE token = @token;

-- name: SourceSpec :one
SELECT spec FROM sluice_source WHERE namespace_id = @namespace_id AND name = @name;

-- name: DeleteSource :exec
DELETE FROM sluice_source WHERE namespace_id = @namespace_id AND name = @name;

-- It does not wait for the row, so a flood of bad requests holds no connections.
-- name: NoteRefusal :exec
UPDATE sluice_source SET last_refusal = @last_refusal
WHERE ctid = (SELECT s.ctid FROM sluice_source s WHERE s.token = @token FOR NO KEY UPDATE SKIP LOCKED);
