-- The JSON of a stored value. A large value is '#' and a hash, which refers to a row of payload.
CREATE FUNCTION fn.value_json(owner uuid, value bytea) RETURNS bytea LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF substr(value, 1, 1) = '#' THEN
        RETURN (SELECT body FROM payload WHERE flow_uid = owner AND ref = value);
    END IF;
    RETURN value;
END $$;

-- The flow that a start with an Idempotency-Key was coalesced into, for as long as the key holds. Otherwise null.
CREATE FUNCTION fn.folded_into(namespace integer, key text) RETURNS uuid LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT s.flow_uid FROM folded_start s
            WHERE s.namespace_id = namespace AND s.idempotency_key = key AND greatest(s.dedup_until, now()) = s.dedup_until
              AND (SELECT NOT f.erased FROM flow f WHERE f.uid = s.flow_uid));
END $$;

CREATE FUNCTION fn.has_pending_delivery(owner uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM delivery WHERE flow_uid = owner AND next_attempt_at IS NOT NULL);
END $$;

CREATE FUNCTION fn.has_live_descendant(ancestor uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (
        WITH RECURSIVE family AS (
            SELECT uid, finished_at FROM flow WHERE parent_uid = ancestor
            UNION ALL
            -- OFFSET keeps this a lookup, even in a plan made while the table is empty.
            SELECT child.uid, child.finished_at
            FROM family, LATERAL (SELECT uid, finished_at FROM flow WHERE parent_uid = family.uid OFFSET 0) child
        )
        SELECT FROM family WHERE finished_at IS NULL);
END $$;
