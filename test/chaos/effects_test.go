//go:build linux

package chaos

import (
	"slices"

	"github.com/jackc/pgx/v5/pgproto3"
)

// commit picks out a transaction by its effects, because Sluice has several statements for most of them.
type commit []string

var (
	startCommit    = commit{"started"}
	signalCommit   = commit{"changed"}
	leaseCommit    = commit{"leased"}
	resultCommit   = commit{"ended"}
	sharedCommit   = commit{"ended", "leased"}      // a result, with the lease of the next task
	handoverCommit = commit{"ended", "handed over"} // one whose next task is stored with its lease
	claimingCommit = commit{"ended", "claimed"}     // one whose next task goes through the queue
)

// announce is the function of triggers that report each effect as a notice, on the connection that has it.
const announce = `CREATE FUNCTION announce() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    effect text;
BEGIN
    FOREACH effect IN ARRAY TG_ARGV LOOP
        RAISE NOTICE '%', effect;
    END LOOP;
    RETURN NULL;
END $$`

// announceEffects lets links tell commits apart.
func (c *cluster) announceEffects() {
	c.t.Helper()
	c.exec(announce)
	for _, trigger := range []string{ // one at a time, so as not to deadlock with a worker
		`started AFTER INSERT ON flow FOR EACH ROW EXECUTE FUNCTION announce('started')`,
		`changed AFTER UPDATE ON flow FOR EACH ROW EXECUTE FUNCTION announce('changed')`,
		`changed AFTER INSERT ON inbox FOR EACH ROW EXECUTE FUNCTION announce('changed')`,
		`handed_over AFTER INSERT ON task FOR EACH ROW WHEN (NEW.state = 'running') EXECUTE FUNCTION announce('leased', 'handed over')`,
		`claimed AFTER UPDATE ON task FOR EACH ROW WHEN (NEW.state = 'running' AND OLD.state <> 'running') EXECUTE FUNCTION announce('leased', 'claimed')`,
		`ended AFTER DELETE ON task FOR EACH ROW WHEN (OLD.state = 'running') EXECUTE FUNCTION announce('ended')`,
	} {
		c.exec("CREATE TRIGGER " + trigger)
	}
}

// effects are those of one transaction so far.
type effects map[string]bool

func (e effects) add(noticeBody []byte) {
	var notice pgproto3.NoticeResponse
	if notice.Decode(noticeBody) == nil {
		e[notice.Message] = true
	}
}

func (e effects) include(wanted commit) bool {
	return !slices.ContainsFunc(wanted, func(effect string) bool { return !e[effect] })
}
