package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	startTimeout = 2 * time.Minute // crash recovery included
	stopTimeout  = 30 * time.Second
	pollInterval = 10 * time.Millisecond
	maxLogBytes  = 16 << 20 // a longer log is emptied at the next start
	maxLogLines  = 8        // quoted in an error
)

var errPortTaken = errors.New("its port is taken")

// process is one run of the postmaster.
type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
}

// launch starts the postmaster and waits until it takes connections.
func (s *Server) launch(ctx context.Context) (*process, error) {
	f := s.folder
	if err := f.clearStalePID(); err != nil {
		return nil, err
	}
	log, logStart, err := openLog(f.join(logFile))
	if err != nil {
		return nil, err
	}
	defer log.Close()

	args := []string{
		"-D", f.inside(dataDir), "-p", strconv.Itoa(s.port.number),
		"-c", "listen_addresses=127.0.0.1", "-c", "unix_socket_directories=",
	}
	for name, value := range s.settings {
		args = append(args, "-c", name+"="+value)
	}
	p := &process{cmd: f.command(context.WithoutCancel(ctx), s.binaries.program("postgres"), args...), exited: make(chan struct{})}
	p.cmd.Stdout, p.cmd.Stderr = log, log
	if err := p.start(); err != nil {
		return nil, fmt.Errorf("start PostgreSQL: %w", err)
	}

	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		if pid, status := f.postmaster(); pid == p.cmd.Process.Pid && status == "ready" {
			return p, nil
		}
		select {
		case <-time.After(pollInterval):
		case <-ctx.Done():
			_ = p.end(syscall.SIGQUIT)
			return nil, fmt.Errorf("wait for PostgreSQL to start (its log is %s): %w", log.Name(), ctx.Err())
		case <-p.exited:
			said := lastLines(log.Name(), logStart)
			if strings.Contains(said, "could not bind") {
				return nil, fmt.Errorf("PostgreSQL did not start on port %d: %w", s.port.number, errPortTaken)
			}
			return nil, fmt.Errorf("PostgreSQL did not start; %s says:\n%s", log.Name(), said)
		}
	}
}

// start runs the postmaster beside a watchdog: a shell that reads a pipe from
// this process, and stops the server when the pipe closes. That covers kill -9
// on every system, which a parent-death signal does not.
func (p *process) start() error {
	if err := p.cmd.Start(); err != nil {
		return err
	}
	watchdog := exec.Command("/bin/sh", "-c", `read -r _ || kill -INT "$0"`, strconv.Itoa(p.cmd.Process.Pid))
	watchdog.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	leash, err := watchdog.StdinPipe()
	if err == nil {
		err = watchdog.Start()
	}
	if err != nil {
		_ = p.cmd.Process.Signal(syscall.SIGQUIT)
		_ = p.cmd.Wait()
		return err
	}
	go func() {
		_ = p.cmd.Wait()
		_, _ = leash.Write([]byte("\n")) // a whole line calls the watchdog off
		_ = watchdog.Wait()
		close(p.exited)
	}()
	return nil
}

// end signals the postmaster and waits for it, escalating if it does not go.
func (p *process) end(signal syscall.Signal) error {
	var err error
	for _, signal := range []syscall.Signal{signal, syscall.SIGQUIT, syscall.SIGKILL} {
		_ = p.cmd.Process.Signal(signal) // fails only when it has already exited
		select {
		case <-p.exited:
			return err
		case <-time.After(stopTimeout):
			err = fmt.Errorf("PostgreSQL did not stop within %s; it will recover at its next start", stopTimeout)
		}
	}
	return err
}

// openLog opens the server's log for appending, and says where this run's part begins.
func openLog(path string) (*os.File, int64, error) {
	flags, size := os.O_WRONLY|os.O_CREATE|os.O_APPEND, int64(0)
	if info, err := os.Stat(path); err == nil && info.Size() <= maxLogBytes {
		size = info.Size()
	} else {
		flags |= os.O_TRUNC
	}
	log, err := os.OpenFile(path, flags, 0o600)
	return log, size, err
}

func lastLines(path string, from int64) string {
	text, err := os.ReadFile(path)
	if err != nil {
		return err.Error()
	}
	lines := strings.Split(strings.TrimSpace(string(text[min(int(from), len(text)):])), "\n")
	return strings.Join(lines[max(0, len(lines)-maxLogLines):], "\n")
}
