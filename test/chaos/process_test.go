//go:build linux

package chaos

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// process is a program that a test starts, kills and starts again. One that
// exits unasked fails the test, and none outlives it.
type process struct {
	t          *testing.T
	name       string
	command    []string
	env        []string
	user       *syscall.Credential
	url        string // of an api, or of a worker's probes
	metricsURL string
	link       *link // its way to the database
	logPath    string

	*life
}

// life is one run of a process.
type life struct {
	cmd    *exec.Cmd
	exited chan struct{}
	doomed atomic.Bool
}

func newProcess(t *testing.T, name string, command ...string) *process {
	p := &process{t: t, name: name, command: command, logPath: filepath.Join(t.TempDir(), "log")}
	t.Cleanup(func() {
		if p.life == nil {
			return
		}
		p.kill()
		log := p.log()
		for _, mark := range []string{"WARNING: DATA RACE", "panic: "} {
			if at := strings.Index(log, mark); at >= 0 {
				t.Errorf("%s logged:\n%.5000s", name, log[at:])
			}
		}
		if t.Failed() {
			t.Logf("the end of the log of %s:\n%s", name, log[max(0, len(log)-1500):])
		}
	})
	return p
}

func (p *process) start() *process {
	p.t.Helper()
	p.launch(false)
	return p
}

func (p *process) launch(doomed bool) {
	p.t.Helper()
	log, err := os.OpenFile(p.logPath, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	must(p.t, err)
	defer log.Close()
	l := &life{cmd: exec.Command(p.command[0], p.command[1:]...), exited: make(chan struct{})}
	l.doomed.Store(doomed)
	l.cmd.Env = append([]string{"GORACE=atexit_sleep_ms=0"}, p.env...)
	l.cmd.Stdout, l.cmd.Stderr = log, log
	l.cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Credential: p.user}
	must(p.t, l.cmd.Start())
	p.life = l
	go func() {
		defer close(l.exited)
		if err := l.cmd.Wait(); !l.doomed.Load() {
			p.t.Errorf("%s exited by itself: %v", p.name, err)
		}
	}()
}

// ready waits until the process says that it can reach the database.
func (p *process) ready() *process {
	p.t.Helper()
	pgtest.Eventually(p.t, p.name+" is ready", func() bool { return p.url == "" || p.probe("/readyz") == http.StatusOK })
	return p
}

func (p *process) probe(path string) int {
	return p.send(http.MethodGet, path, nil).status
}

func (p *process) signal(s syscall.Signal) {
	_ = p.cmd.Process.Signal(s) // fails only after an exit, which is reported
}

// freeze returns once every thread has stopped, which on a busy machine is some time after the signal.
func (p *process) freeze() {
	p.signal(syscall.SIGSTOP)
	pgtest.Eventually(p.t, p.name+" has stopped", func() bool {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", p.cmd.Process.Pid))
		return !slices.ContainsFunc(threads, func(path string) bool {
			stat, _ := os.ReadFile(path)
			return !strings.Contains(string(stat), ") T ")
		})
	})
}

func (p *process) thaw() { p.signal(syscall.SIGCONT) }

func (p *process) kill() {
	p.doomed.Store(true)
	p.signal(syscall.SIGKILL)
	<-p.exited
}

func (p *process) terminate() {
	p.doomed.Store(true)
	p.signal(syscall.SIGTERM)
}

func (p *process) awaitExit(code int) {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(pgtest.Patience):
		p.t.Fatalf("%s did not exit", p.name)
	}
	if p.cmd.ProcessState.ExitCode() != code {
		p.t.Errorf("%s ended with %v, not with code %d", p.name, p.cmd.ProcessState, code)
	}
}

func (p *process) log() string {
	log, _ := os.ReadFile(p.logPath)
	return string(log)
}

// is reports whether a worker's name, as in a flow's history, is this process's.
func (p *process) is(worker string) bool {
	return strings.HasSuffix(worker, fmt.Sprintf(":%d", p.cmd.Process.Pid))
}

// Ports come from below the ephemeral range, so that no outgoing connection
// takes one while its process is down.
var firstPort, portsTaken = rand.Int32N(9000), atomic.Int32{}

func freeAddress(t *testing.T) string {
	t.Helper()
	for range 100 {
		address := fmt.Sprintf("127.0.0.1:%d", 10000+(firstPort+portsTaken.Add(1))%9000)
		if listener, err := net.Listen("tcp", address); err == nil {
			must(t, listener.Close())
			return address
		}
	}
	t.Fatal("no port is free")
	return ""
}
