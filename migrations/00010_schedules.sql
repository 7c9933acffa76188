-- +goose Up

-- next_at is the truth about what is due. A job only says when to look.
CREATE TABLE schedule (
    namespace_id integer NOT NULL REFERENCES namespace,
    name         text COLLATE "C" NOT NULL,
    cron         text NOT NULL,
    timezone     text NOT NULL,
    start        bytea NOT NULL, -- JSON
    overlap      text NOT NULL,
    catch_up     text NOT NULL,
    paused       boolean NOT NULL,
    next_at      timestamptz,
    last_at      timestamptz,
    last_flow_id text COLLATE "C",
    last_error   bytea, -- JSON
    created_at   timestamptz NOT NULL DEFAULT now(),
    updated_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (namespace_id, name),
    CONSTRAINT overlap_is_known CHECK (overlap IN ('allow', 'skip')),
    CONSTRAINT catch_up_is_known CHECK (catch_up IN ('latest', 'all', 'none')),
    CONSTRAINT never_due_while_paused CHECK (NOT paused OR next_at IS NULL)
);

CREATE INDEX schedule_by_due ON schedule (next_at) WHERE next_at IS NOT NULL;
