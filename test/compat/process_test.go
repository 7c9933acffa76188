package compat

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// publicURL begins every signed link. Nothing dials it: a test puts an api's URL in its place.
const publicURL = "http://sluice.invalid"

// process is a running api or worker. It fails the test if it logs an error or ends badly.
type process struct {
	url    string         // of an api
	client *client.Client // of an api
	pid    int
	stop   func() // sends SIGTERM and waits for the exit; the test's end does that too
}

func (b build) startAPI(t *testing.T, databaseURL string, settings ...string) *process {
	t.Helper()
	p := startProcess(t, b.name+"'s api", b.api, databaseURL, settings...)
	var err error
	p.client, err = client.New(p.url, apptest.Key)
	must(t, err)
	return p
}

func (b build) startWorker(t *testing.T, databaseURL string, settings ...string) *process {
	t.Helper()
	return startProcess(t, b.name+"'s worker", b.worker, databaseURL, settings...)
}

// startProcess returns once the program has migrated the database and serves.
func startProcess(t *testing.T, name, program, databaseURL string, settings ...string) *process {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	defer log.Close()
	cmd := exec.Command(program)
	cmd.Stdout, cmd.Stderr = log, log
	cmd.Env = []string{
		"DATABASE_URL=" + pgtest.SmallPool(databaseURL), "SLUICE_SECRET_KEY=" + apptest.SecretKey, "SLUICE_API_KEY=" + apptest.Key,
		"SLUICE_LISTEN=127.0.0.1:0", "SLUICE_PUBLIC_URL=" + publicURL, "SLUICE_EGRESS_ALLOW=127.0.0.0/8",
		"GORACE=atexit_sleep_ms=0",
	}
	cmd.Env = append(cmd.Env, settings...)
	must(t, cmd.Start())
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()

	p := &process{pid: cmd.Process.Pid, stop: sync.OnceFunc(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM) // fails only after an exit, which is judged below
		defer time.AfterFunc(pgtest.Patience, func() { _ = cmd.Process.Kill() }).Stop()
		if err := <-exited; err != nil {
			t.Errorf("%s ended with: %v", name, err)
		}
	})}
	t.Cleanup(func() {
		p.stop()
		reportLog(t, name, readLog(t, log.Name()))
	})
	pgtest.Eventually(t, name+" serves", func() bool {
		if len(exited) > 0 {
			t.Fatalf("%s exited as it started", name)
		}
		for _, line := range readLog(t, log.Name()) {
			if line.Msg == "serving" {
				p.url = "http://" + line.API
				return true
			}
		}
		return false
	})
	return p
}

// is reports whether a worker's name, as in a flow's history, is this process's.
func (p *process) is(worker string) bool {
	return strings.HasSuffix(worker, fmt.Sprintf(":%d", p.pid))
}

type logLine struct {
	Level, Msg, API string
	text            string
}

func readLog(t *testing.T, path string) (lines []logLine) {
	t.Helper()
	log, err := os.ReadFile(path)
	must(t, err)
	for text := range strings.Lines(string(log)) {
		line := logLine{text: text}
		_ = json.Unmarshal([]byte(text), &line) // a panic is plain text, and has no level
		lines = append(lines, line)
	}
	return lines
}

// reportLog fails the test on a logged error, because a process may hide a
// statement that it cannot run by trying until another process does the work.
func reportLog(t *testing.T, name string, lines []logLine) {
	var unusual strings.Builder
	for _, line := range lines {
		// The release logs an error when its shutdown cuts a statement of River's short.
		cutShort := strings.HasPrefix(name, "the release") && strings.Contains(line.text, `context canceled"`)
		if line.Level == "ERROR" && !cutShort {
			t.Fail()
		}
		if line.Level != "INFO" {
			unusual.WriteString(line.text)
		}
	}
	if unusual.Len() > 0 {
		t.Logf("%s logged:\n%.3000s", name, unusual.String())
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
