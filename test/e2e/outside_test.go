package e2e

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/tidwall/gjson"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/worker"
)

// service is a loopback server that keeps the requests that it gets.
type service struct {
	URL string

	user     *user
	requests chan request
}

type request struct {
	path   string
	header http.Header
	body   gjson.Result
}

func (u *user) serve(handle http.HandlerFunc) *service {
	s := &service{user: u, requests: make(chan request, 4096)}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return
		}
		s.requests <- request{r.URL.Path, r.Header, gjson.ParseBytes(body)}
		r.Body = io.NopCloser(bytes.NewReader(body))
		w.Header().Set("Content-Type", "application/json")
		handle(w, r)
	}))
	u.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL
	return s
}

func mirror(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }

// receiver takes webhooks, which must verify. It returns the member of a start that names it.
func (u *user) receiver() (*service, string) {
	secret := u.get("/v1/webhook-secret").Get("secret").Str
	s := u.serve(func(_ http.ResponseWriter, r *http.Request) {
		if _, err := client.ReadWebhook(secret, r); err != nil {
			u.Errorf("a webhook does not verify: %v", err)
		}
	})
	return s, fmt.Sprintf(`"webhook": {"url": %q}`, s.URL)
}

func (s *service) next() request {
	s.user.Helper()
	return receive(s.user, s.requests)
}

func receive[T any](u *user, from <-chan T) (value T) {
	u.Helper()
	select {
	case value = <-from:
	case <-time.After(pgtest.Patience):
		u.Fatal("nothing came")
	}
	return value
}

// work runs a Go worker until the test ends, or until it is stopped.
func (u *user) work(options worker.Options, register func(*worker.Worker)) (stop func()) {
	options.URL, options.APIKey, options.Grace = u.api, u.key, -1
	options.Logger = slog.New(slog.NewTextHandler(u.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	w := worker.New(options)
	register(w)
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		if err := w.Run(ctx); err != nil {
			u.Errorf("the worker stopped: %v", err)
		}
	})
	stop = func() {
		cancel()
		running.Wait()
	}
	u.Cleanup(stop)
	return stop
}

// database connects past the API.
func (u *user) database() *pgx.Conn {
	conn, err := pgx.Connect(u.Context(), u.deployment.DatabaseURL)
	u.must(err)
	u.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

// tablesWith names the tables that hold a text anywhere, also inside bytes.
func (u *user) tablesWith(text string) (tables []string) {
	conn := u.database()
	rows, err := conn.Query(u.Context(), `SELECT format('%I.%I', schemaname, relname) FROM pg_stat_user_tables`)
	u.must(err)
	all, err := pgx.CollectRows(rows, pgx.RowTo[string])
	u.must(err)
	for _, table := range all {
		var found bool
		query := `SELECT EXISTS (SELECT FROM ` + table + ` t WHERE strpos(t::text, $1) > 0 OR strpos(t::text, $2) > 0)`
		if u.must(conn.QueryRow(u.Context(), query, text, fmt.Sprintf("%x", text)).Scan(&found)); found {
			tables = append(tables, table)
		}
	}
	return tables
}
