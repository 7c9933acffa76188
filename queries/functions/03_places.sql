-- A task's place is its order in the queue as one string of bytes, so that a claim
-- finds the next namespace, priority or fairness key with one index seek.
--
--   namespace (4) | priority, highest first (4) | hash of the fairness key (8) | visible at (8)
--   |---------------- rank ------------------|
--   |---------------- lane --------------------------------------------------|
--
-- For an http task, a hash of the called host replaces the last 3 bytes of the key's hash. So a
-- fairness key has a lane for each host, and its lanes are adjacent.
--
-- internal/queue/place.go builds places. PostgreSQL inlines these functions, so they cost nothing.

CREATE FUNCTION fn.namespace_of(place bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN substr(place, 1, 4);

CREATE FUNCTION fn.rank_of(place bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN substr(place, 1, 8);

-- What the lanes of one fairness key have in common.
CREATE FUNCTION fn.fairness_key_of(place bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN substr(place, 1, 13);

CREATE FUNCTION fn.lane_of(place bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN substr(place, 1, 16);

CREATE FUNCTION fn.time_of(place bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN substr(place, 17);

-- Sorts after every place that begins with prefix, and before all later ones.
CREATE FUNCTION fn.end_of(prefix bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN prefix || '\xffffffffffffffffffffffffffffffffffffffffffffffffff'::bytea;

-- A route's id begins with its class.
CREATE FUNCTION fn.class_of(route bytea) RETURNS bytea LANGUAGE sql IMMUTABLE
RETURN substr(route, 1, 1);

-- The places on one route from which a claim may take tasks.
CREATE TYPE fn.place_range AS (
    route      bytea,
    since      bytea, -- inclusive
    until      bytea, -- exclusive
    visible_by bytea  -- the latest time_of(place); infinity unless the route prefers another locality
);

CREATE FUNCTION fn.whole_route(route bytea) RETURNS fn.place_range LANGUAGE sql STABLE
RETURN (route, '', fn.end_of(''), timestamptz_send('infinity'))::fn.place_range;
