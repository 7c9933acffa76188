-- +goose Up

-- How to get OAuth tokens from one provider, and the token that all workers share.
CREATE TABLE sluice_connection (
    namespace_id    integer NOT NULL,
    name            text COLLATE "C" NOT NULL,
    spec            bytea NOT NULL, -- JSON
    secret_name     text COLLATE "C" NOT NULL, -- the spec's client_secret
    created_at      timestamptz NOT NULL DEFAULT now(),
    updated_at      timestamptz NOT NULL DEFAULT now(),

    token           bytea, -- encrypted
    requested_at    timestamptz, -- when the token was asked for
    expires_at      timestamptz,
    turn            bigint NOT NULL DEFAULT 0, -- rises when a token request ends, or the spec changes
    next_request_at timestamptz NOT NULL DEFAULT now(), -- a worker moves it on while its request is under way
    failure         bytea, -- JSON: why the latest request failed
    held_until      timestamptz, -- that failure's Retry-After
    PRIMARY KEY (namespace_id, name)
);
