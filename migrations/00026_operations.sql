-- +goose Up

-- One action on many flows. It is no River job, so the release before cannot discard it.
CREATE TABLE sluice_operation (
    id              uuid PRIMARY KEY, -- version 7, so it sorts by creation
    namespace_id    integer NOT NULL,
    created_at      timestamptz NOT NULL DEFAULT now(),
    finished_at     timestamptz,
    due_at          timestamptz, -- of its next pass; null once workers have nothing left to do
    total           bigint NOT NULL DEFAULT 0,
    done            bigint NOT NULL DEFAULT 0,
    skipped         bigint NOT NULL DEFAULT 0,
    failed          bigint NOT NULL DEFAULT 0,
    next_turn       bigint NOT NULL, -- none of its flows has an earlier one
    per_second      double precision NOT NULL, -- zero for no limit
    dry_run         boolean NOT NULL,
    status          text COLLATE "C" NOT NULL DEFAULT 'running',
    action          text NOT NULL,
    key_name        text NOT NULL,
    idempotency_key text COLLATE "C",
    request_hash    bytea NOT NULL,
    list_cursor     text, -- where the search for its flows goes on; null once the set is fixed
    filter          bytea, -- JSON; null if it was given ids
    options         bytea, -- JSON
    problems        bytea[] NOT NULL DEFAULT '{}', -- JSON, the first ones
    CONSTRAINT status_is_known CHECK (status IN ('running', 'completed', 'cancelled')),
    CONSTRAINT finished_when_ended CHECK ((finished_at IS NULL) = (status = 'running'))
);

CREATE INDEX sluice_operation_by_status ON sluice_operation (namespace_id, status, id) WHERE status IS NOT NULL;
CREATE UNIQUE INDEX sluice_operation_by_idempotency_key ON sluice_operation (namespace_id, idempotency_key) WHERE idempotency_key IS NOT NULL;
CREATE INDEX sluice_operation_by_due ON sluice_operation (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX sluice_operation_by_finish ON sluice_operation (finished_at) WHERE finished_at IS NOT NULL;

-- The flows that an operation has yet to act on. The transaction that acts on one deletes its row.
CREATE TABLE sluice_operation_member (
    operation_id uuid NOT NULL,
    flow_uid     uuid NOT NULL,
    turn         bigint NOT NULL, -- its place in the order of acting
    replays      integer NOT NULL, -- the flow's, when it was chosen
    alone        boolean NOT NULL DEFAULT false, -- it is too much work to share a transaction
    -- For an action that takes several transactions: whether one has changed the flow, and where the next goes on.
    changed      boolean NOT NULL DEFAULT false,
    resume_after bytea NOT NULL DEFAULT '',
    PRIMARY KEY (operation_id, turn)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 20000);

CREATE INDEX sluice_operation_member_by_flow ON sluice_operation_member (flow_uid);
