-- +goose Up

-- PostgreSQL refuses to update or delete from a published table that has no key. These
-- three have none on purpose: see their definitions. Their rows are small and few.
ALTER TABLE route REPLICA IDENTITY FULL;
ALTER TABLE gate_note REPLICA IDENTITY FULL;
ALTER TABLE key_note REPLICA IDENTITY FULL;
