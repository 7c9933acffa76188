-- ListDue, in which namespaces take turns.
CREATE INDEX schedule_by_namespace ON schedule (namespace_id, next_at) WHERE next_at IS NOT NULL;
