-- +goose Up

-- How far a scan of ended flows has come. It passes each flow once.
CREATE TABLE retention_cursor (
    name        text PRIMARY KEY,
    finished_at timestamptz NOT NULL,
    flow_uid    uuid NOT NULL
);

-- Flows that a scan passed but had to keep, and when to ask again.
CREATE TABLE retention_recheck (
    flow_uid uuid PRIMARY KEY,
    check_at timestamptz NOT NULL
) WITH (autovacuum_vacuum_scale_factor = 0.05);

CREATE INDEX retention_recheck_by_due ON retention_recheck (check_at);

-- +goose StatementBegin
CREATE FUNCTION has_live_descendant(ancestor uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (
        WITH RECURSIVE family AS (
            SELECT uid, finished_at FROM flow WHERE parent_uid = ancestor
            UNION ALL
            -- OFFSET keeps this a lookup, even in a plan made while the table is empty.
            SELECT child.uid, child.finished_at
            FROM family, LATERAL (SELECT uid, finished_at FROM flow WHERE parent_uid = family.uid OFFSET 0) child
        )
        SELECT FROM family WHERE finished_at IS NULL);
END $$;
-- +goose StatementEnd
