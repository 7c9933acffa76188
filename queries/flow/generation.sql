-- name: EndGenerations :exec
INSERT INTO sluice_generation (flow_uid, generation, first_seq, last_seq, ended_at)
SELECT unnest(@flow_uid::uuid[]), unnest(@generation::bigint[]), unnest(@first_seq::bigint[]), unnest(@last_seq::bigint[]), @ended_at::timestamptz;

-- name: GetGeneration :one
SELECT first_seq, last_seq FROM sluice_generation WHERE flow_uid = @flow_uid AND generation = @generation;

-- name: GetState :one
SELECT format, state FROM flow WHERE uid = @uid;
