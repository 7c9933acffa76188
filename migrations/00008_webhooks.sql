-- +goose Up

-- One row for each ending of a flow that has a webhook. It copies what the
-- message says, so a replay of the flow does not change it.
CREATE TABLE delivery (
    flow_uid        uuid NOT NULL,
    replays         integer NOT NULL,
    namespace_id    integer NOT NULL,
    created_at      timestamptz NOT NULL,
    next_attempt_at timestamptz,
    -- Raised by every attempt and resend. A job is for one turn, so a late or repeated job finds nothing.
    turn            integer NOT NULL DEFAULT 0,
    failures        integer NOT NULL DEFAULT 0, -- since it was queued or resent
    version         integer NOT NULL,
    status          text COLLATE "C" NOT NULL DEFAULT 'pending',
    flow_id         text NOT NULL,
    definition      text NOT NULL,
    flow_status     text NOT NULL,
    url             text NOT NULL,
    traceparent     text NOT NULL,
    labels          bytea NOT NULL, -- JSON
    output          bytea NOT NULL, -- value
    error           bytea NOT NULL, -- value
    attempts        bytea[] NOT NULL DEFAULT '{}', -- JSON, the latest ones, oldest first
    PRIMARY KEY (flow_uid, replays),
    CONSTRAINT status_is_known CHECK (status IN ('pending', 'delivered', 'failed')),
    CONSTRAINT due_while_pending CHECK ((next_attempt_at IS NOT NULL) = (status = 'pending'))
) WITH (autovacuum_vacuum_scale_factor = 0.05);

-- Without flow_uid, so that no plan made on an empty table prefers it to the primary key.
CREATE INDEX delivery_by_status ON delivery (namespace_id, status, created_at);

-- +goose StatementBegin
CREATE FUNCTION has_pending_delivery(owner uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM delivery WHERE flow_uid = owner AND next_attempt_at IS NOT NULL);
END $$;
-- +goose StatementEnd
