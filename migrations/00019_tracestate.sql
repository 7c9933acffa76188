-- +goose Up

-- The vendors' half of a W3C trace context. The first release's rows have none.
ALTER TABLE flow ADD COLUMN tracestate text NOT NULL DEFAULT '';
ALTER TABLE delivery ADD COLUMN tracestate text NOT NULL DEFAULT '';
