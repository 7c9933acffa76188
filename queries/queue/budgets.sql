-- name: BudgetSpent :one
-- Whether a budget would hold this task back if it were queued now. Unlike fn.check_key,
-- it counts charges that are only noted so far, and so needs no admission lock.
SELECT EXISTS (
    SELECT FROM task t, unnest(t.keys) k (key), jsonb_each(fn.figures_of(k.key) -> 'dimensions') d (dimension, levels)
    WHERE t.flow_uid = @flow AND t.seq = @seq AND fn.rule_type_of(k.key) = 'budget'
      AND (d.levels ->> 'hard')::numeric <=
          coalesce((SELECT u.amount FROM budget_use u WHERE u.key = k.key AND u.dimension = d.dimension AND u.resets_at > now()), 0)
        + coalesce((SELECT sum(n.amount) FROM key_note n
                    WHERE n.namespace_id = t.namespace_id AND n.key = k.key AND n.dimension = d.dimension), 0));
