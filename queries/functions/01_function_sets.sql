-- Drops the function sets that no process has marked as used for a while.
-- internal/db also looks for this function to tell whether its set is installed.
CREATE FUNCTION fn.drop_unused_sets(unused_for interval) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    own_schema oid := (SELECT oid FROM pg_namespace WHERE nspname = current_schema());
    unused     text;
    command    text;
BEGIN
    -- The row's lock makes a process that starts with this set wait, and then install it again.
    FOR unused IN SELECT prefix FROM function_set WHERE used_at < now() - unused_for FOR UPDATE SKIP LOCKED LOOP
        BEGIN
            FOREACH command IN ARRAY ARRAY[
                (SELECT 'DROP FUNCTION ' || string_agg(oid::regprocedure::text, ', ') FROM pg_proc
                 WHERE pronamespace = own_schema AND starts_with(proname, unused)),
                (SELECT 'DROP TYPE ' || string_agg(oid::regtype::text, ', ') FROM pg_type
                 WHERE typnamespace = own_schema AND starts_with(typname, unused))]
            LOOP
                CONTINUE WHEN command IS NULL;
                EXECUTE command;
            END LOOP;
            DELETE FROM function_set WHERE prefix = unused;
        EXCEPTION WHEN dependent_objects_still_exist OR insufficient_privilege THEN
            -- Somebody's view uses the set, or another role owns it. Neither should stop an upgrade.
            RAISE WARNING 'Sluice keeps the unused functions %*: %', unused, SQLERRM;
        END;
    END LOOP;
END $$;
