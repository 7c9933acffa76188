-- name: ReadHistory :many
-- No row is added once the rows before it have reached max_bytes.
SELECT entries FROM (
    SELECT entries, sum(octet_length(entries)) OVER (ORDER BY last_seq) - octet_length(entries) AS bytes_before
    FROM history WHERE flow_uid = @flow_uid AND last_seq > @after ORDER BY last_seq LIMIT @max_rows) h
WHERE bytes_before < @max_bytes::bigint;

-- name: ReadEarlierHistory :many
-- It begins at the row that holds the entry "through", or else at the last.
SELECT entries FROM (
    SELECT h.entries, sum(octet_length(h.entries)) OVER (ORDER BY h.last_seq DESC) - octet_length(h.entries) AS bytes_before
    FROM history h
    WHERE h.flow_uid = @flow_uid AND h.last_seq <= coalesce(
        (SELECT min(l.last_seq) FROM history l WHERE l.flow_uid = @flow_uid AND l.last_seq >= @through::bigint), @through::bigint)
    ORDER BY h.last_seq DESC LIMIT @max_rows) earlier
WHERE bytes_before < @max_bytes::bigint;
