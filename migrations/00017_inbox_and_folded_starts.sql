-- +goose Up

-- Lets a poll find one namespace's rows behind another's backlog. The first release's
-- rows have 0, and are served as if they were one more namespace's.
ALTER TABLE inbox ADD COLUMN namespace_id integer NOT NULL DEFAULT 0;

-- The Idempotency-Key of a start that was coalesced into another's flow, so that its repeat finds that flow.
CREATE TABLE folded_start (
    namespace_id    integer NOT NULL,
    idempotency_key text COLLATE "C" NOT NULL,
    flow_uid        uuid NOT NULL,
    dedup_until     timestamptz NOT NULL,
    PRIMARY KEY (namespace_id, idempotency_key)
);

CREATE INDEX folded_start_by_flow ON folded_start (flow_uid, dedup_until);

ALTER TABLE delivery ADD COLUMN failed_compensations integer NOT NULL DEFAULT 0;
