-- name: CountBacklog :many
-- For each activity, the tasks that run and those that a worker could claim now. It reads the whole table, as CountTasks does.
-- Activities past the busiest max_series come as one row with empty names.
WITH groups AS (
    SELECT namespace_id, activity, gate_id, keys, count(*) AS tasks, min(greatest(queued_at, visible_at)) AS since,
           CASE WHEN state = 'timed' AND visible_at <= now() THEN fn.due_state(paused, gate_id) ELSE state END AS state
    FROM task WHERE activity <> '' GROUP BY 1, 2, 3, 4, 7
), gates AS (
    -- A closed line needs no check. Of the other gates, each activity's oldest are checked.
    SELECT * FROM groups
    WHERE state = 'gated' AND NOT EXISTS (
        SELECT FROM gate g JOIN gate_line l ON l.key = g.line_key AND l.route = g.route WHERE g.id = gate_id AND l.opens_at > now())
    ORDER BY row_number() OVER (PARTITION BY namespace_id, activity ORDER BY since) LIMIT @max_gates::integer
), rooms AS MATERIALIZED (
    SELECT k.key, greatest((fn.check_key(k.key, now())).room, 0) AS room FROM (SELECT DISTINCT unnest(keys) AS key FROM gates) k
), alone AS (
    -- What each gate would admit if no other shared its keys.
    SELECT g.namespace_id, g.activity, g.gate_id, g.since, r.key, r.room,
           least(g.tasks, min(r.room) OVER (PARTITION BY g.namespace_id, g.activity, g.gate_id)) AS tasks
    FROM (SELECT namespace_id, activity, gate_id, since, tasks, unnest(keys) AS key FROM gates) g JOIN rooms r ON r.key = g.key
), shared AS (
    -- The older gates of an activity take a key's room first.
    SELECT namespace_id, activity, gate_id, since,
           least(tasks, room + tasks - sum(tasks) OVER (PARTITION BY activity, key ORDER BY since, gate_id)) AS tasks
    FROM alone
), parts AS (
    SELECT namespace_id, activity, since, greatest(min(tasks), 0) AS claimable, 0 AS running
    FROM shared GROUP BY namespace_id, activity, gate_id, since
    UNION ALL
    SELECT namespace_id, activity, since, CASE WHEN state = 'ready' THEN tasks ELSE 0 END, CASE WHEN state = 'running' THEN tasks ELSE 0 END
    FROM groups
), activities AS (
    SELECT namespace_id, activity, sum(claimable) AS claimable, sum(running) AS running, min(since) FILTER (WHERE claimable > 0) AS since,
           row_number() OVER (ORDER BY sum(claimable + running) DESC, namespace_id, activity) <= @max_series::integer AS named
    FROM parts GROUP BY 1, 2)
SELECT (CASE WHEN a.named THEN n.name ELSE '' END)::text AS namespace, (CASE WHEN a.named THEN a.activity ELSE '' END)::text AS activity,
       sum(a.claimable)::bigint AS claimable, sum(a.running)::bigint AS running,
       greatest(extract(epoch FROM now() - min(a.since)), 0)::float8 AS age_seconds
FROM activities a JOIN namespace n ON n.id = a.namespace_id GROUP BY 1, 2;
