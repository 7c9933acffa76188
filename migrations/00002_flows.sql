-- +goose Up

-- Tables keyed by a flow have no foreign key to it: the check would take a lock
-- outside the lock order, and retention deletes their rows in bounded batches.

CREATE TABLE definition (
    namespace_id integer NOT NULL REFERENCES namespace,
    name         text COLLATE "C" NOT NULL,
    version      integer NOT NULL,
    body         bytea NOT NULL, -- as JSON
    source       bytea NOT NULL, -- as it was written
    description  text NOT NULL,
    created_at   timestamptz NOT NULL DEFAULT now(),
    deleted_at   timestamptz, -- hidden from starts, and kept for the flows that use it
    PRIMARY KEY (namespace_id, name, version)
);

-- A column marked "value" holds JSON, or '#' and the hash of a row in payload.
CREATE TABLE flow (
    uid             uuid PRIMARY KEY, -- version 7, so it sorts by creation
    namespace_id    integer NOT NULL,
    version         integer NOT NULL,
    replays         integer NOT NULL DEFAULT 0,
    format          smallint NOT NULL,
    erased          boolean NOT NULL DEFAULT false, -- gone to callers; its rows await deletion
    created_at      timestamptz NOT NULL,
    dedup_until     timestamptz NOT NULL,
    finished_at     timestamptz,
    parent_uid      uuid,
    id              text COLLATE "C", -- null once erased, which frees it
    definition      text COLLATE "C" NOT NULL,
    status          text COLLATE "C" NOT NULL,
    idempotency_key text COLLATE "C",
    coalesce_key    text COLLATE "C", -- the definition, '/' and the key; null once the flow has begun
    input_type      text NOT NULL,
    webhook_url     text NOT NULL, -- empty for none
    traceparent     text NOT NULL,
    labels          jsonb,
    origin          bytea, -- JSON: the parent or the tick that started it
    policy          bytea NOT NULL, -- JSON, merged and frozen
    input           bytea NOT NULL, -- value
    output          bytea, -- value
    error           bytea, -- value
    state           bytea NOT NULL,
    records         bytea, -- the core's records while they are few; null once they are rows
    CONSTRAINT status_is_known CHECK (status IN ('running', 'paused', 'completed', 'failed', 'cancelled')),
    CONSTRAINT finished_when_ended CHECK ((finished_at IS NULL) = (status IN ('running', 'paused'))),
    CONSTRAINT named_until_erased CHECK ((id IS NULL) = erased)
    -- A batch updates a whole page of flows at once. With room for two versions of each,
    -- a step touches no index, and the table ends up smaller.
) WITH (fillfactor = 45, toast_tuple_target = 8160, autovacuum_vacuum_scale_factor = 0.05);

CREATE UNIQUE INDEX flow_by_id ON flow (namespace_id, id);
CREATE UNIQUE INDEX flow_by_idempotency_key ON flow (namespace_id, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE UNIQUE INDEX flow_by_coalesce_key ON flow (namespace_id, coalesce_key) WHERE coalesce_key IS NOT NULL;
-- Both conditions always hold. They keep these indexes from queries that do not filter
-- on the column, which the planner would give them while the table is empty.
CREATE INDEX flow_by_status ON flow (namespace_id, status, uid) WHERE status IS NOT NULL;
CREATE INDEX flow_by_definition ON flow (namespace_id, definition, status, uid) WHERE definition IS NOT NULL;
CREATE INDEX flow_by_parent ON flow (parent_uid, uid) WHERE parent_uid IS NOT NULL;
CREATE INDEX flow_by_label ON flow USING gin (labels jsonb_path_ops) WHERE labels IS NOT NULL;
CREATE INDEX flow_by_finish ON flow (finished_at, uid) WHERE finished_at IS NOT NULL;
CREATE INDEX flow_erased ON flow (uid) WHERE erased;

-- The core's state of a flow that outgrew flow.records: steps, items, signals, checkpoints.
CREATE TABLE record (
    flow_uid uuid NOT NULL,
    key      bytea NOT NULL,
    body     bytea NOT NULL,
    PRIMARY KEY (flow_uid, key)
) WITH (fillfactor = 80);

-- Large values, stored once a flow however often they are passed along.
CREATE TABLE payload (
    flow_uid uuid NOT NULL,
    ref      bytea NOT NULL,
    body     bytea NOT NULL,
    PRIMARY KEY (flow_uid, ref)
);

-- +goose StatementBegin
DO $$
BEGIN
    ALTER TABLE payload ALTER COLUMN body SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
    NULL; -- a server built without lz4 keeps its slower default
END $$;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE FUNCTION value_json(owner uuid, value bytea) RETURNS bytea LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF substr(value, 1, 1) = '#' THEN
        RETURN (SELECT body FROM payload WHERE flow_uid = owner AND ref = value);
    END IF;
    RETURN value;
END $$;
-- +goose StatementEnd

-- One row holds the entries that one transaction wrote for one flow.
CREATE TABLE history (
    flow_uid uuid NOT NULL,
    last_seq bigint NOT NULL,
    entries  bytea NOT NULL,
    PRIMARY KEY (flow_uid, last_seq)
);

-- Whatever reaches a flow later. The flow numbers its own timers and calls from
-- one; messages from elsewhere count down, so the two never meet.
CREATE SEQUENCE inbox_message_id INCREMENT BY -1;

CREATE TABLE inbox (
    flow_uid uuid NOT NULL,
    id       bigint NOT NULL DEFAULT nextval('inbox_message_id'),
    due_at   timestamptz NOT NULL DEFAULT clock_timestamp(),
    kind     text NOT NULL,
    body     bytea NOT NULL, -- JSON
    PRIMARY KEY (flow_uid, id)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000, autovacuum_vacuum_cost_delay = 0);

CREATE INDEX inbox_by_due ON inbox (due_at);
