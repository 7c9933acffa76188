-- The next events that a flow's wait may take. Data comes along only when it is small.
-- name: EventsAfter :many
SELECT e.position, e.id, e.masked, (CASE WHEN length(e.data) <= @small_bytes::integer THEN e.data END)::bytea AS data,
       ((SELECT true FROM sluice_event_effect t
         WHERE t.namespace_id = e.namespace_id AND t.position = e.position AND t.kind = 'woke' AND t.trigger_name = ''
           AND t.flow_uid = @flow_uid) IS NOT NULL)::boolean AS taken
FROM sluice_event e
WHERE e.topic = (SELECT fn.topic_of(@namespace_id::integer, @name::text, @key::text)) AND e.position > @after
ORDER BY e.position LIMIT @max_rows;

-- name: EventData :many
SELECT data FROM sluice_event WHERE namespace_id = @namespace_id AND position = @position;

-- name: TakeEvents :exec
INSERT INTO sluice_event_effect (namespace_id, position, kind, trigger_name, flow_uid, flow_id, detail)
SELECT unnest(@namespace_id::integer[]), unnest(@position::bigint[]), 'woke', '', unnest(@flow_uid::uuid[]),
       unnest(@flow_id::text[]), unnest(@step::text[]);

-- name: StageEvents :exec
INSERT INTO sluice_staged_event (namespace_id, id, name, key, chain, data, masked)
SELECT unnest(@namespace_id::integer[]), unnest(@id::text[]), unnest(@name::text[]), unnest(@key::text[]),
       unnest(@chain::text[]), unnest(@data::bytea[]), unnest(@masked::boolean[]);

-- name: IsEventStaged :one
SELECT EXISTS (SELECT FROM sluice_staged_event WHERE namespace_id = @namespace_id AND name = @name AND key = @key AND staged_at <= @staged_by);
