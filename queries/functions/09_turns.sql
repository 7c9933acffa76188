-- Round-robin fairness. Classes take turns, then namespaces, then the fairness keys of a
-- namespace's highest priority, then the lanes of a key.

-- Up to most of the groups that have work: first those after served, then those up to it.
-- A group is the places that share their first width bytes. It is returned as that prefix,
-- or as its lane if it is a fairness key with only one.
CREATE FUNCTION fn.next_turns(c fn.claim, within bytea, served bytea, width integer, most integer)
RETURNS bytea[] LANGUAGE plpgsql AS $$
DECLARE
    by_key boolean := width = length(fn.fairness_key_of(fn.end_of(within)));
    turns  bytea[] := '{}';
    since  bytea := coalesce(fn.end_of(substr(served, 1, width)), within);
    hi     bytea := fn.end_of(within);
    last   bytea;
    place  bytea;
BEGIN
    -- Among keys it looks once more, to see whether the last has a second lane.
    WHILE cardinality(turns) < most OR by_key AND length(last) > width LOOP
        place := fn.first_place(c, since, hi);
        IF substr(place, 1, width) = substr(last, 1, width) THEN
            last := substr(place, 1, width);
            turns[cardinality(turns)] := last;
            since := fn.end_of(last);
        ELSIF cardinality(turns) = most THEN
            EXIT;
        ELSIF place IS NOT NULL THEN
            last := CASE WHEN by_key THEN fn.lane_of(place) ELSE substr(place, 1, width) END;
            turns := turns || last;
            since := fn.end_of(last);
        ELSE
            EXIT WHEN served IS NULL;
            -- Wrap around, once.
            since := within;
            hi := fn.end_of(substr(served, 1, width));
            served := NULL;
        END IF;
    END LOOP;
    RETURN turns;
END $$;

-- Leases up to wanted tasks of the class c.class whose places begin with lo, and shares them evenly.
-- If lo is empty, that is among namespaces; if a namespace, among its fairness keys; if a key, among its lanes.
CREATE FUNCTION fn.lease_from_class(INOUT c fn.claim, lo bytea, wanted integer) LANGUAGE plpgsql AS $$
DECLARE
    hi        bytea := fn.end_of(lo);
    goal      integer := c.granted + wanted;
    task_rows tid[];
    places    bytea[];
    head      bytea; -- the first place with work
    within    bytea; -- what the groups that take turns have in common
    width     integer;
    most      integer;
    turns     bytea[];
    prefix    bytea;
BEGIN
    WHILE c.granted < goal AND c.effort_left > 0 LOOP
        IF c.line_ranges IS NULL THEN
            SELECT array_agg(task_row), array_agg(place) INTO task_rows, places
            FROM fn.ready_tasks(c.ranges, c.skipped_places, lo, hi, goal - c.granted + 1);
            IF cardinality(places) <= goal - c.granted THEN -- there is room for all, so no turns are needed
                c := fn.grant_leases(c, task_rows, places, 'ready', clock_timestamp());
                EXIT WHEN NOT c.incomplete;
                CONTINUE;
            END IF;
            head := places[1];
        ELSE
            head := fn.first_place(c, lo, hi);
        END IF;
        EXIT WHEN head IS NULL;
        IF fn.first_place(c, fn.end_of(fn.lane_of(head)), hi) IS NULL THEN -- only one lane has work
            c := fn.lease_from_lane(c, fn.lane_of(head), goal - c.granted);
            CONTINUE;
        END IF;

        -- A line shows only one of its lanes at a time. So if there are lines, we look again after each task.
        most := CASE WHEN c.line_ranges IS NULL THEN goal - c.granted ELSE 1 END;
        within := CASE WHEN lo = fn.namespace_of(head) THEN fn.rank_of(head) ELSE lo END;
        width := length(CASE lo WHEN '' THEN fn.namespace_of(head) WHEN fn.namespace_of(head) THEN fn.fairness_key_of(head) ELSE fn.lane_of(head) END);
        turns := fn.next_turns(c, within, (c.turns ->> (c.class || within)::text)::bytea, width, most);
        FOREACH prefix IN ARRAY turns LOOP
            EXIT WHEN c.effort_left <= 0;
            IF length(prefix) < length(fn.lane_of(head)) THEN
                c := fn.lease_from_class(c, prefix, most / cardinality(turns));
                CONTINUE;
            END IF;
            c := fn.lease_from_lane(c, prefix, most / cardinality(turns));
            IF lo = fn.fairness_key_of(prefix) THEN
                c.turns := c.turns || jsonb_build_object(c.class || lo, prefix);
            END IF;
        END LOOP;
    END LOOP;
END $$;

-- Leases tasks until the claim has wanted in all, shared evenly among the classes.
-- namespace_prefix begins the places of the claim's namespace; it is empty for all namespaces.
CREATE FUNCTION fn.lease_in_turns(
    INOUT c fn.claim, ranges fn.place_range[], line_ranges fn.place_range[], namespace_prefix bytea, wanted integer)
LANGUAGE plpgsql AS $$
DECLARE
    served  bytea := coalesce(c.turns ->> 'class', '')::bytea;
    classes bytea[]; -- those that may have more, in the order of their turns
    share   integer;
    goal    integer;
    class   bytea;
    r       fn.place_range;
BEGIN
    classes := ARRAY(SELECT k FROM (SELECT DISTINCT fn.class_of(route) AS k FROM unnest(ranges)) d ORDER BY k <= served, k);
    WHILE c.granted < wanted AND c.effort_left > 0 AND classes <> '{}' LOOP
        -- Classes may compete for the last slots of a limit. So if there are lines, a turn is one task.
        share := CASE WHEN line_ranges IS NOT NULL AND cardinality(classes) > 1 THEN 1
                      ELSE greatest((wanted - c.granted) / cardinality(classes), 1) END;
        FOREACH class IN ARRAY classes LOOP
            EXIT WHEN c.granted = wanted;
            c.class := class;
            c.ranges := NULL;
            c.line_ranges := NULL;
            FOREACH r IN ARRAY ranges LOOP
                CONTINUE WHEN fn.class_of(r.route) <> class;
                c.ranges := c.ranges || r;
            END LOOP;
            FOREACH r IN ARRAY coalesce(line_ranges, '{}') LOOP
                CONTINUE WHEN fn.class_of(r.route) <> class;
                c.line_ranges := c.line_ranges || r;
            END LOOP;
            goal := c.granted + share;
            c := fn.lease_from_class(c, namespace_prefix, share);
            IF c.granted < goal THEN
                classes := array_remove(classes, class);
            END IF;
        END LOOP;
    END LOOP;
END $$;

-- Leases up to wanted ready tasks, for a claim that has leased none yet and sees no open line.
-- Turns decide who is left waiting, so it takes none if all that is ready fits, or is in one lane.
CREATE FUNCTION fn.lease_ready_tasks(INOUT c fn.claim, ranges fn.place_range[], namespace_prefix bytea, wanted integer)
LANGUAGE plpgsql AS $$
DECLARE
    task_rows tid[];
    places    bytea[];
    bytes     bigint;
    no_turns  boolean;
BEGIN
    SELECT array_agg(task_row), array_agg(place), sum(weight) INTO task_rows, places, bytes
    FROM fn.ready_tasks(ranges, '{}', namespace_prefix, fn.end_of(namespace_prefix), wanted + 1);
    IF task_rows IS NULL THEN
        RETURN;
    END IF;
    no_turns := cardinality(task_rows) <= wanted AND bytes <= c.bytes_left;
    IF NOT no_turns AND ranges[1].route = ranges[cardinality(ranges)].route THEN -- one route, since a route's ranges are adjacent
        c.ranges := ranges;
        c.class := fn.class_of(ranges[1].route);
        no_turns := fn.first_place(c, fn.end_of(fn.lane_of(places[1])), fn.end_of(namespace_prefix)) IS NULL;
    END IF;
    IF no_turns THEN
        c := fn.grant_leases(c, task_rows[:wanted], places[:wanted], 'ready', clock_timestamp());
    END IF;
    IF NOT no_turns OR c.granted < wanted AND cardinality(task_rows) > wanted THEN -- or some were locked, and more are ready
        c := fn.lease_in_turns(c, ranges, NULL, namespace_prefix, wanted);
    END IF;
END $$;
