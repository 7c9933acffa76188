-- +goose Up

-- The sets of SQL functions that are installed: see queries/README.md.
CREATE TABLE function_set (
    prefix  text COLLATE "C" PRIMARY KEY, -- of the names of its functions and types
    used_at timestamptz NOT NULL DEFAULT now()
);
