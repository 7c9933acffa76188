-- +goose Up
CREATE TABLE namespace (
    id                    integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name                  text COLLATE "C" NOT NULL UNIQUE,
    created_at            timestamptz NOT NULL DEFAULT now(),
    -- A webhook secret is derived from its seed and SLUICE_SECRET_KEY, and never stored.
    webhook_seed          uuid NOT NULL DEFAULT gen_random_uuid(),
    previous_webhook_seed uuid,
    previous_seed_until   timestamptz,
    CONSTRAINT previous_seed_expires CHECK ((previous_webhook_seed IS NULL) = (previous_seed_until IS NULL))
);

INSERT INTO namespace (name) VALUES ('default');

-- Revoking a key deletes its row.
CREATE TABLE api_key (
    namespace_id integer NOT NULL REFERENCES namespace,
    id           uuid NOT NULL, -- version 7, so it sorts by creation
    name         text NOT NULL,
    roles        text[] NOT NULL,
    hash         bytea NOT NULL UNIQUE, -- SHA-256 of the key
    created_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (namespace_id, id),
    CONSTRAINT roles_are_known CHECK (cardinality(roles) > 0 AND roles <@ '{read,start,work,admin}')
);

CREATE TABLE secret (
    namespace_id integer NOT NULL REFERENCES namespace,
    name         text COLLATE "C" NOT NULL,
    sealed       bytea NOT NULL,
    version      integer NOT NULL DEFAULT 1,
    created_at   timestamptz NOT NULL DEFAULT now(),
    updated_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (namespace_id, name)
);

-- Recognises the SLUICE_SECRET_KEY that the first process started with.
CREATE TABLE secret_key (
    sole        boolean PRIMARY KEY DEFAULT true,
    fingerprint bytea NOT NULL,
    CONSTRAINT one_row CHECK (sole)
);
