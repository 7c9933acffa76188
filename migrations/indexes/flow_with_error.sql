-- Lists and counts by error, which read nothing but this index.
CREATE INDEX flow_with_error ON flow (namespace_id, uid)
INCLUDE (finished_at, version, replays, error_replays, status, definition, error_category, error_step)
WHERE error IS NOT NULL AND NOT erased;
