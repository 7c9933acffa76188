-- Lists and counts by version. Live flows are left out, so that a start pays nothing for it. The
-- second condition always holds. It keeps the index from queries that do not filter on the version.
CREATE INDEX flow_ended_by_version ON flow (namespace_id, version, status, uid) WHERE finished_at IS NOT NULL AND version IS NOT NULL;
