package db_test

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// cutAfterCommit returns a URL whose connections end right behind the confirmation of a commit, once armed is set.
func cutAfterCommit(t *testing.T, databaseURL string, armed *atomic.Bool) string {
	u, err := url.Parse(databaseURL)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	server := u.Host
	relay := func(client net.Conn) {
		defer client.Close()
		database, err := net.Dial("tcp", server)
		if err != nil {
			return
		}
		defer database.Close()
		go func() { _, _ = io.Copy(database, client); _ = database.Close() }()
		confirmation, buffer := []byte("COMMIT\x00"), make([]byte, 64<<10)
		for err == nil {
			var n int
			n, err = database.Read(buffer)
			if i := bytes.Index(buffer[:n], confirmation); i >= 0 && armed.CompareAndSwap(true, false) {
				n, err = i+len(confirmation), io.EOF
			}
			_, _ = client.Write(buffer[:n])
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go relay(client)
		}
	}()
	query := u.Query()
	query.Set("sslmode", "disable")
	u.Host, u.RawQuery = listener.Addr().String(), query.Encode()
	return u.String()
}

func TestALastQueryGivesItsRowsOrAnErrorButNeverNeither(t *testing.T) {
	var armed atomic.Bool
	d := pgtest.Connect(t, cutAfterCommit(t, pgtest.URL(t), &armed))
	_, err := d.Pool.Exec(t.Context(), "CREATE TABLE number (n integer)")
	must(t, err)
	insert := func(then error) (n int, err error) {
		err = d.Tx(t.Context(), func(tx *db.Tx) error {
			tx.CommitWithNextQuery()
			var read int
			if err := tx.QueryRow(t.Context(), "INSERT INTO number VALUES (7) RETURNING n").Scan(&read); err != nil {
				return err
			}
			n = read
			return then
		})
		return n, err
	}

	armed.Store(true)
	if n, err := insert(nil); n != 7 || err != nil || armed.Load() {
		t.Errorf("with the connection cut behind the commit, got %d and %v", n, err)
	}
	unreadable := errors.New("unreadable")
	if _, err := insert(unreadable); !errors.Is(err, unreadable) {
		t.Errorf("a failure after the commit gave %v", err)
	}
}
