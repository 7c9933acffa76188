-- +goose Up
SET LOCAL lock_timeout = '5s';

-- Lets a poll find one namespace's rows behind another's backlog. The first release's
-- rows have 0, and are served as if they were one more namespace's.
ALTER TABLE inbox ADD COLUMN namespace_id integer NOT NULL DEFAULT 0;
