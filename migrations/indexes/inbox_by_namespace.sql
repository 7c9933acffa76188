-- InboxHeads and InboxPages, which share out a backlog among namespaces. The condition always holds.
-- It keeps this index from lookups by flow, which the planner would give it while the table is empty.
CREATE INDEX inbox_by_namespace ON inbox (namespace_id, due_at, flow_uid) WHERE namespace_id <> -1;
