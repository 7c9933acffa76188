-- name: Vitals :one
-- Any role sees every session's transaction ids, but the start of a transaction
-- only for its own sessions, unless it has pg_read_all_stats.
WITH holder AS (
    SELECT greatest(age(backend_xid), age(backend_xmin)) AS transactions, xact_start AS since
    FROM pg_catalog.pg_stat_activity
    -- A write in any database holds back the snapshots of this one. A standby has no database.
    WHERE (backend_xid IS NOT NULL OR backend_xmin IS NOT NULL AND (datname = current_database() OR datname IS NULL))
      AND pid NOT IN (SELECT pid FROM pg_catalog.pg_stat_progress_vacuum)
    UNION ALL SELECT age(transaction), prepared FROM pg_catalog.pg_prepared_xacts
    UNION ALL SELECT age(xmin), NULL FROM pg_catalog.pg_replication_slots)
SELECT coalesce(max(transactions), 0)::float8 AS snapshot_transactions,
       greatest(extract(epoch FROM now() - min(since)), 0)::float8 AS snapshot_seconds,
       greatest(extract(epoch FROM now() - (SELECT min(due_at) FROM inbox WHERE due_at < now())), 0)::float8 AS inbox_seconds
FROM holder;

-- name: NamespaceName :one
SELECT name FROM namespace WHERE id = $1;
