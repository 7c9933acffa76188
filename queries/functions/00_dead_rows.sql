-- How admission avoids dead rows.
--
-- Each admission deletes or updates a few rows. While any snapshot is open, as pg_dump's is,
-- PostgreSQL keeps their old versions, and an index scan reads all that are in its range.
--
-- To find one row, read its versions newest first and stop at the live one. To find
-- all live rows, read only those written by transactions that may still have one.

-- One row.
--
-- An index sorts equal entries by their position in the table, and a table that cannot be vacuumed
-- grows at its end. So a backward scan meets the newest first. With "=" in place of BETWEEN, the
-- planner would ignore the order. The caller has the admission lock, so the row stays where it is.

CREATE FUNCTION fn.limit_use_row(of_key text) RETURNS tid LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT ctid FROM limit_use WHERE key BETWEEN of_key AND of_key ORDER BY key DESC LIMIT 1);
END $$;

CREATE FUNCTION fn.budget_use_row(of_key text, of_dimension text) RETURNS tid LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT ctid FROM budget_use WHERE key = of_key AND dimension BETWEEN of_dimension AND of_dimension
            ORDER BY dimension DESC LIMIT 1);
END $$;

CREATE FUNCTION fn.gate_row(of_id uuid) RETURNS tid LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT ctid FROM gate WHERE id BETWEEN of_id AND of_id ORDER BY id DESC LIMIT 1);
END $$;

CREATE FUNCTION fn.line_row(of_key text, on_route bytea) RETURNS tid LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT ctid FROM gate_line WHERE key = of_key AND route = on_route ORDER BY xact DESC LIMIT 1);
END $$;

-- All live rows.
--
-- A note or a line records in its column xact which transaction wrote it.

-- Sets of transactions. Every row that is live, or ever will be, was written by one of them.
-- A caller keeps this as text between its calls, each of which makes the sets smaller.
CREATE TYPE fn.live_xacts AS (
    server       numeric,        -- when the server that numbered them started, in seconds since 1970
    notes        int8multirange, -- all key notes and gate notes
    active_lines int8multirange, -- on the caller's routes, the lines that are open and not parked
    idle_lines   int8multirange  -- and the others
);

-- A transaction and all later ones; none for null.
CREATE FUNCTION fn.xacts_from(xact bigint) RETURNS int8multirange LANGUAGE sql IMMUTABLE
RETURN CASE WHEN xact IS NULL THEN '{}' ELSE int8multirange(int8range(xact, 9223372036854775807)) END;

-- Reads what a caller has kept. The empty text stands for all transactions. So do another server's
-- sets: after a failover or a logical upgrade, ids may be used again and deleted rows may be back.
CREATE FUNCTION fn.parse_live_xacts(kept text) RETURNS fn.live_xacts LANGUAGE plpgsql STABLE AS $$
DECLARE
    server constant numeric := extract(epoch FROM pg_postmaster_start_time());
    live   fn.live_xacts := nullif(kept, '')::fn.live_xacts;
BEGIN
    IF live.server = server THEN
        RETURN live;
    END IF;
    RETURN (server, fn.xacts_from(0), fn.xacts_from(0), fn.xacts_from(0))::fn.live_xacts;
END $$;

-- The transactions that had not ended at a snapshot, this one and future ones included. Whatever
-- is read after that snapshot, only they can add to it, in whatever order they commit.
CREATE FUNCTION fn.unfinished_xacts(s pg_snapshot) RETURNS int8multirange LANGUAGE plpgsql STABLE AS $$
DECLARE
    recent constant bigint := pg_snapshot_xmax(s)::text::bigint - 64; -- one range for all of these saves seeks
BEGIN
    RETURN (SELECT range_agg(int8range(xact, CASE WHEN xact < recent THEN xact + 1 ELSE 9223372036854775807 END))
            FROM (SELECT pg_snapshot_xip(s) UNION ALL VALUES (pg_snapshot_xmax(s)), (pg_current_xact_id_if_assigned())) running (id),
            LATERAL (SELECT id::text::bigint AS xact) n
            WHERE id IS NOT NULL);
END $$;

-- Drops from a set the transactions before the oldest live note's. unfinished must be from before this call.
CREATE FUNCTION fn.narrow_note_xacts(xacts int8multirange, unfinished int8multirange) RETURNS int8multirange LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN unfinished + xacts * fn.xacts_from((
        SELECT min(n.xact) FROM unnest(xacts) x, LATERAL (
            (SELECT xact FROM key_note WHERE xact >= 0 AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT 1)
            UNION ALL
            (SELECT xact FROM gate_note WHERE xact >= 0 AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT 1)) n));
END $$;

-- The live rows among those that some transactions wrote, up to most for each range of the set.
-- PostgreSQL inlines these functions.

CREATE FUNCTION fn.key_notes_of(namespace integer, xacts int8multirange, most integer) RETURNS TABLE (note_row tid) LANGUAGE sql STABLE AS $$
    SELECT n.ctid FROM unnest(xacts) x, LATERAL (
        SELECT ctid FROM key_note WHERE namespace_id = namespace AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;

CREATE FUNCTION fn.gate_notes_of(namespace integer, xacts int8multirange, most integer)
RETURNS TABLE (note_row tid, gate_id uuid, route bytea, place bytea, keys text[]) LANGUAGE sql STABLE AS $$
    SELECT n.* FROM unnest(xacts) x, LATERAL (
        SELECT ctid, gate_id, route, place, keys FROM gate_note
        WHERE namespace_id = namespace AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;

CREATE FUNCTION fn.all_key_notes(xacts int8multirange, most integer) RETURNS TABLE (namespace_id integer) LANGUAGE sql STABLE AS $$
    SELECT n.namespace_id FROM unnest(xacts) x, LATERAL (
        SELECT namespace_id FROM key_note WHERE xact >= 0 AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;

CREATE FUNCTION fn.all_gate_notes(xacts int8multirange, most integer) RETURNS TABLE (namespace_id integer) LANGUAGE sql STABLE AS $$
    SELECT n.namespace_id FROM unnest(xacts) x, LATERAL (
        SELECT namespace_id FROM gate_note WHERE xact >= 0 AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;

CREATE FUNCTION fn.gate_notes_on(on_route bytea, xacts int8multirange, most integer) RETURNS TABLE (namespace_id integer) LANGUAGE sql STABLE AS $$
    SELECT n.namespace_id FROM unnest(xacts) x, LATERAL (
        SELECT namespace_id FROM gate_note WHERE route = on_route AND xact >= lower(x) AND xact < upper(x) ORDER BY xact LIMIT most) n
$$;

-- A line's entry in the index gate_line_by_xact.
CREATE FUNCTION fn.line_entry(route bytea, active boolean, xact bigint) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN route || int4send(active::integer) || int8send(xact);

-- A line is active if it is open and not parked.
CREATE FUNCTION fn.lines_on(on_route bytea, active boolean, xacts int8multirange, most integer) RETURNS SETOF gate_line LANGUAGE sql STABLE AS $$
    SELECT l.* FROM unnest(xacts) x, LATERAL (
        SELECT g.* FROM gate_line g, LATERAL (SELECT fn.line_entry(route, opens_at IS NULL AND place < '\xff', xact) AS entry) e
        WHERE entry >= fn.line_entry(on_route, active, lower(x)) AND entry < fn.line_entry(on_route, active, upper(x))
        ORDER BY entry LIMIT most) l
$$;
