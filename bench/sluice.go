package main

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/sluiceflow/sluice/client"
)

const operatorKey = "the-operator-key-of-the-benchmark"

// sluice is the real api and workers, with their default settings, on a database of their own.
type sluice struct {
	database
	pool      *pgxpool.Pool // the benchmark's own
	address   string
	key       string // an ordinary key, not the operator's
	client    *client.Client
	processes []process // the api, then the workers
}

type process struct {
	*exec.Cmd
	name, metrics string
	settings      []string
}

// deploy starts an api and workers. settings are NAME=value.
func (l *lab) deploy(workers int, settings ...string) *sluice {
	s := &sluice{database: l.newDatabase(), address: l.freeAddress()}
	s.run("api", append(settings, "SLUICE_API_KEY="+operatorKey, "SLUICE_LISTEN="+s.address))
	for range workers {
		s.run("worker", settings)
	}
	var err error
	s.pool, err = pgxpool.New(l.ctx, s.url)
	l.check(err)
	s.client, err = client.New("http://"+s.address, operatorKey)
	l.check(err)
	key, err := s.client.CreateKey(l.ctx, client.NewKey{Name: "load", Roles: []client.Role{"start", "work"}})
	l.check(err)
	s.key = key.Key
	return s
}

func (l *lab) freeAddress() string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	l.check(err)
	l.check(listener.Close())
	return listener.Addr().String()
}

func (s *sluice) run(name string, settings []string) {
	p := process{Cmd: exec.CommandContext(s.ctx, filepath.Join(s.programs, name)), name: name, settings: settings, metrics: s.freeAddress()}
	p.Env = append([]string{
		"DATABASE_URL=" + s.url, "SLUICE_SECRET_KEY=the-secret-key-of-the-benchmark-0123", "SLUICE_EGRESS_ALLOW=127.0.0.1",
		"SLUICE_METRICS_LISTEN=" + p.metrics, "SLUICE_LOG_LEVEL=error", "SLUICE_SHUTDOWN_GRACE=100ms",
	}, settings...)
	p.Stderr = os.Stderr
	s.check(p.Start())
	s.processes = append(s.processes, p)
	s.await(name+" is ready", func() bool {
		reply, err := http.Get("http://" + p.metrics + "/readyz")
		return err == nil && reply.Body.Close() == nil && reply.StatusCode == http.StatusOK
	})
}

func (s *sluice) close() {
	s.stop()
	s.pool.Close()
	s.drop()
}

func (s *sluice) restart() {
	s.stop()
	old := s.processes
	s.processes = nil
	for _, p := range old {
		s.run(p.name, p.settings)
	}
}

// vacuum does the work that a bulk load leaves for autovacuum, so that it disturbs no run.
func (s *sluice) vacuum() {
	_, err := s.pool.Exec(s.ctx, "VACUUM ANALYZE")
	s.check(err)
	s.exec("CHECKPOINT")
}

func (s *sluice) stop() {
	for _, p := range s.processes {
		_ = p.Process.Signal(syscall.SIGTERM)
	}
	for _, p := range s.processes {
		_ = p.Wait()
	}
}

func (s *sluice) define(name, source string) {
	_, _, err := s.client.PutDefinition(s.ctx, name, json.RawMessage(source), nil)
	s.check(err)
}

// defineEchoes registers "echoes": sequential steps that each pass on the one before's value.
func (s *sluice) defineEchoes(steps int) { s.defineChain("echo", steps) }

// defineChain is defineEchoes with another activity.
func (s *sluice) defineChain(activity string, steps int) {
	source, from := "steps:\n", "input"
	for i := range steps {
		source += fmt.Sprintf("  - {name: s%d, activity: {name: %s, input: '${%s}'}}\n", i, activity, from)
		from = fmt.Sprintf("steps.s%d", i)
	}
	s.define("echoes", source)
}

func (s *sluice) putLimit(name string, concurrency int64) {
	_, _, err := s.client.PutLimit(s.ctx, name, client.LimitSpec{Concurrency: &concurrency})
	s.check(err)
}

// startMany starts n flows alike.
func (s *sluice) startMany(n int, start client.Start) {
	for ; n > 0; n -= 1000 {
		batch := client.Batch{Flows: make([]client.Start, min(n, 1000))}
		for i := range batch.Flows {
			batch.Flows[i] = start
		}
		result, err := s.client.StartFlows(s.ctx, batch, nil)
		s.check(err)
		for _, item := range result.Items {
			if item.Problem != nil {
				s.check(item.Problem)
			}
		}
	}
}

// runFlow runs one flow to its successful end.
func (s *sluice) runFlow(definition, input string) *client.Flow {
	f, err := s.client.Run(s.ctx, client.Start{Definition: definition, Input: json.RawMessage(input)})
	s.check(err)
	if f.Status != client.Completed {
		s.check(fmt.Errorf("flow %s is %s: %w", definition, f.Status, f.Error))
	}
	return f
}

func (s *sluice) count(from string) int {
	return scalar[int](s.lab, s.pool, "SELECT count(*) FROM "+from)
}

// keptBytes is the size, with indexes and free space, of the tables whose rows last as long as a flow does.
func (s *sluice) keptBytes() float64 {
	const tables = "{flow,record,payload,history,receipt,delivery}"
	return scalar[float64](s.lab, s.pool, "SELECT sum(pg_total_relation_size(t))::float8 FROM unnest($1::text::regclass[]) t", tables)
}

// spent is the CPU time so far of each process, then PostgreSQL, then this program.
func (s *sluice) spent() (all []time.Duration) {
	for _, p := range s.processes {
		all = append(all, cpuTime(p.Process.Pid, false))
	}
	return append(all, s.postgresCPU(), cpuTime(os.Getpid(), false))
}

func (s *sluice) memory(field string) string {
	var parts []string
	for _, p := range s.processes {
		parts = append(parts, fmt.Sprintf("%s %.0f MB", p.name, megabytes(p.Process.Pid, field)))
	}
	return strings.Join(parts, ", ")
}
