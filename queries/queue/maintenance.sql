-- name: NamespacesToMaintain :one
SELECT n.namespaces::integer[] AS namespaces, n.rules_changed::boolean AS rules_changed, n.live_xacts::text AS live_xacts
FROM fn.namespaces_to_maintain(@live_xacts::text) n (namespaces, rules_changed, live_xacts);

-- name: MaintainAdmission :one
SELECT fn.maintain_admission(@namespace::integer, @live_xacts::text)::boolean;

-- name: DeleteParkedGates :one
SELECT fn.delete_parked_gates(sqlc.arg(parked_for_ms)::bigint * interval '1 ms')::boolean;

-- name: WakeDeferred :exec
SELECT sum(fn.wake_deferred(id, '-infinity', @most::integer)) FROM (SELECT DISTINCT id FROM route) r;

-- name: ListLines :many
-- A page of lines, each with whether it is closed although its key has room and no change of a rule is under way.
SELECT key, namespace_id,
       (CASE WHEN opens_at = 'infinity' AND (SELECT true FROM rule_change c WHERE c.namespace_id = gate_line.namespace_id LIMIT 1) IS NULL
             THEN (fn.check_key(key, now())).room > 0 ELSE false END)::boolean AS stuck
FROM gate_line WHERE key > @after::text ORDER BY key LIMIT @most;

-- name: OpenLines :exec
SELECT fn.open_lines(@key::text, '-infinity');

-- name: DeleteOldAdmissions :many
DELETE FROM admission WHERE ctid = ANY (ARRAY(SELECT ctid FROM admission WHERE forget_at < now() LIMIT $1)) RETURNING true;

-- name: DeleteOldBudgetUse :many
DELETE FROM budget_use
WHERE ctid = ANY (ARRAY(SELECT ctid FROM budget_use WHERE resets_at < now() - interval '1 minute' LIMIT $1 FOR UPDATE SKIP LOCKED))
RETURNING true;

-- name: DeleteOldLimitUse :many
DELETE FROM limit_use
WHERE ctid = ANY (ARRAY(SELECT ctid FROM limit_use WHERE in_use = 0 AND held_until < now() ORDER BY key LIMIT $1 FOR UPDATE SKIP LOCKED))
RETURNING true;

-- name: DeleteOldWorkers :many
DELETE FROM worker
WHERE ctid = ANY (ARRAY(
    SELECT ctid FROM worker WHERE seen_at < now() - fn.worker_retention() ORDER BY namespace_id LIMIT $1 FOR UPDATE SKIP LOCKED))
RETURNING true;

-- name: DeleteOldReceipts :many
-- A flow's uid begins with its creation time, and a receipt is younger than its flow, so the
-- primary key finds the old ones. A cancel that is still under way has a row in the inbox,
-- and needs the receipts of the tasks that it has cancelled.
DELETE FROM receipt
WHERE ctid = ANY (ARRAY(
    SELECT ctid FROM receipt
    WHERE flow_uid < rpad(lpad(to_hex((1000 * extract(epoch FROM now() - interval '1 day'))::bigint), 12, '0'), 32, '0')::uuid
      AND written_at < now() - interval '1 day'
      AND (verb <> 'cancelled' OR (SELECT true FROM inbox i WHERE i.flow_uid = receipt.flow_uid LIMIT 1) IS NULL)
    LIMIT $1 FOR UPDATE SKIP LOCKED))
RETURNING true;

-- name: DeleteOldRoutes :exec
-- Queueing a task stores its route, unless a row from about the last hour exists. So only
-- tasks that this statement can see need a row from two hours ago. Their routes are stored again.
WITH old AS (
    DELETE FROM route WHERE used_at < now() - interval '2 hours' RETURNING id, activity, capabilities, locality, isolation)
INSERT INTO route (id, activity, capabilities, locality, isolation)
SELECT DISTINCT id, activity, capabilities, locality, isolation FROM old WHERE id IN (SELECT route FROM task);

-- name: EraseTasks :many
DELETE FROM task WHERE ctid = ANY (ARRAY(SELECT ctid FROM task WHERE flow_uid = ANY (@flows::uuid[]) LIMIT @most::integer))
RETURNING true;

-- name: EraseReceipts :many
DELETE FROM receipt WHERE ctid = ANY (ARRAY(SELECT ctid FROM receipt WHERE flow_uid = ANY (@flows::uuid[]) LIMIT @most::integer))
RETURNING true;

-- name: CountTasks :many
-- Tasks by class and by what they wait for, with the age of the oldest. It reads the whole table.
WITH groups AS (
    SELECT namespace_id, activity, route, count(*) AS tasks,
           CASE WHEN state = 'timed' AND visible_at <= now() THEN fn.due_state(paused, gate_id) ELSE state END AS state,
           min(greatest(queued_at, CASE WHEN visible_at <= now() THEN visible_at END)) AS since
    FROM task GROUP BY 1, 2, 3, 5)
SELECT get_byte(route, 0)::integer AS class,
       (CASE WHEN state IN ('ready', 'gated') AND activity <> '' AND NOT fn.has_worker(namespace_id, activity, route)
             THEN 'unroutable' ELSE state::text END)::text AS state,
       sum(tasks)::bigint AS tasks, greatest(extract(epoch FROM now() - min(since)), 0)::float8 AS age_seconds
FROM groups GROUP BY 1, 2;

-- name: CountRuleUse :many
WITH waiting AS (
    SELECT fn.rule_id_of(k.key) AS id, sum(g.tasks) AS tasks
    FROM (SELECT gate_id, count(*) AS tasks FROM task WHERE state = 'gated' GROUP BY gate_id) g JOIN gate_key k USING (gate_id)
    GROUP BY 1
), used AS (
    SELECT fn.rule_id_of(key) AS id, sum(in_use) AS slots FROM limit_use GROUP BY 1
), spent AS (
    SELECT r.id,
           count(DISTINCT u.key) FILTER (WHERE u.amount >= (coalesce(o.figures, r.figures) #>> ARRAY['dimensions', u.dimension, 'hard'])::numeric) AS exhausted
    FROM budget_use u JOIN rule r ON r.id = fn.rule_id_of(u.key) LEFT JOIN rule_override o ON o.key = u.key
    WHERE u.resets_at > now() GROUP BY 1
), broken AS (
    SELECT fn.rule_id_of(o.key) AS id, count(*) AS breakers FROM fn.open_breakers('', '~') o (key) GROUP BY 1)
SELECT n.name AS namespace, fn.rule_type_of(r.id)::text AS rule_type, split_part(r.id, ':', 3)::text AS name, r.soft_reached,
       coalesce(waiting.tasks, 0)::bigint AS waiting, coalesce(used.slots, 0)::bigint AS in_use,
       coalesce(spent.exhausted, 0)::bigint AS exhausted, coalesce(broken.breakers, 0)::bigint AS open_breakers
FROM rule r JOIN namespace n ON n.id = split_part(r.id, ':', 1)::integer
LEFT JOIN waiting ON waiting.id = r.id LEFT JOIN used ON used.id = r.id LEFT JOIN spent ON spent.id = r.id LEFT JOIN broken ON broken.id = r.id
ORDER BY broken.id IS NULL, coalesce(waiting.tasks, 0) DESC, r.id LIMIT $1;
