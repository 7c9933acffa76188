package queue

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/sluiceflow/sluice/internal/db/queuesql"
	"github.com/sluiceflow/sluice/internal/fault"
)

// KeyFilter chooses the keys that are shown with a limit or a budget. The zero value gives the first page of all.
type KeyFilter struct {
	Key    *string // only this one, which also narrows the totals
	Match  string  // only those that contain this
	Cursor string
}

// readKeys reads one page of keys. Their order changes with their use, so a cursor only counts those before it.
func (r *rule) readKeys(ctx context.Context, sql *queuesql.Queries, id string, f KeyFilter) error {
	skip, err := strconv.ParseUint(cmp.Or(f.Cursor, "0"), 10, 30)
	if err != nil {
		return fault.ErrBadCursor
	}
	p := queuesql.KeyUseParams{
		Rule: id, First: storedKey(id, ""), KeysEnd: id + ";", Match: f.Match,
		MaxRead: maxTasksCounted, MaxIdle: maxIdleKeysRead, Skip: int32(skip), Most: MaxKeysShown + 1,
	}
	if f.Key != nil {
		p.First = storedKey(id, *f.Key)
		p.KeysEnd = p.First + "\x01" // the next possible key
	}
	rows, err := sql.KeyUse(ctx, p)
	if err != nil {
		return err
	}
	for i := range rows {
		rows[i].Key = rows[i].Key[len(id)+1:]
	}
	r.asked, r.keys = rows[0], rows[1:]
	showsAsked := f.Key != nil || r.asked.Known && f.Match == "" && skip == 0
	room := MaxKeysShown
	if showsAsked {
		room--
	}
	if len(r.keys) > room {
		r.keys, r.nextCursor = r.keys[:room], strconv.Itoa(int(skip)+room)
	}
	if showsAsked {
		place := 0
		for !r.asked.Blocked && place < len(r.keys) && r.keys[place].Blocked {
			place++
		}
		r.keys = slices.Insert(r.keys, place, r.asked)
	}
	return nil
}
