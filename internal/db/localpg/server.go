// Package localpg runs a private PostgreSQL server in a folder, for
// `sluice dev`, `sluice demo` and the tests.
package localpg

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/url"
	"strconv"
	"sync"
	"syscall"
)

const superuser = "sluice"

// Options say where and how to run the server.
type Options struct {
	// Dir is the server's own folder, made if it is missing. Its data is never deleted.
	Dir string
	// Settings are PostgreSQL parameters, such as "fsync": "off".
	Settings map[string]string
	// Offline forbids downloading PostgreSQL when this machine has none.
	Offline bool
	// Log is told about a download. It may be nil.
	Log *slog.Logger
}

// Server is a PostgreSQL server on a loopback port. It does not outlive this process.
type Server struct {
	folder   *folder
	binaries installation
	settings map[string]string
	port     port

	mu      sync.Mutex
	running *process // nil while down
}

// Start runs a server on the data in opts.Dir, which it creates the first time.
// The context bounds the start only; call Stop to end the server.
func Start(ctx context.Context, opts Options) (*Server, error) {
	return start(ctx, opts, machineSources(opts))
}

func start(ctx context.Context, opts Options, from sources) (*Server, error) {
	return startWith(ctx, opts, from, (*folder).initialize)
}

// startWith takes the way to fill a folder that has no data yet.
func startWith(ctx context.Context, opts Options, from sources, fill func(*folder, context.Context, installation) error) (_ *Server, err error) {
	f, err := openFolder(opts.Dir)
	if err != nil {
		return nil, err
	}
	f.disposable = opts.Settings["fsync"] == "off"
	s := &Server{folder: f, settings: opts.Settings}
	defer func() {
		if err != nil {
			_ = s.Stop()
		}
	}()
	if err := f.lock(ctx); err != nil {
		return nil, err
	}
	major, err := f.major()
	if err != nil {
		return nil, err
	}
	if s.binaries, err = from.find(ctx, f, major); err != nil {
		return nil, err
	}
	if major == 0 {
		if err := fill(f, ctx, s.binaries); err != nil {
			return nil, err
		}
	}
	if err := f.readPassword(); err != nil {
		return nil, err
	}
	for range maxPortTries {
		s.port.release()
		if s.port, err = reservePort(lowestPort + rand.IntN(highestPort-lowestPort)); err != nil {
			continue
		}
		if s.running, err = s.launch(ctx); !errors.Is(err, errPortTaken) {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// URL connects to the database "postgres" as a superuser. It holds across Restart.
func (s *Server) URL() string {
	u := url.URL{
		Scheme:   "postgres",
		User:     url.UserPassword(superuser, s.folder.password),
		Host:     net.JoinHostPort("127.0.0.1", strconv.Itoa(s.port.number)),
		Path:     "/postgres",
		RawQuery: "sslmode=disable",
	}
	return u.String()
}

// Stop shuts the server down cleanly and frees its folder. Stopping twice is harmless.
func (s *Server) Stop() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := s.halt(syscall.SIGINT)
	s.folder.close()
	s.binaries.close()
	s.port.release()
	return err
}

// Crash ends the server without a checkpoint. Commits that were not yet written
// are lost, and Restart goes through crash recovery.
func (s *Server) Crash() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.halt(syscall.SIGQUIT)
}

// Restart brings the server back at the same URL, after a clean shutdown if it is up.
func (s *Server) Restart(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.folder.closed() {
		return fmt.Errorf("the PostgreSQL server in %s was stopped; start a new one", s.folder.path)
	}
	err := s.halt(syscall.SIGINT)
	if err == nil {
		s.running, err = s.launch(ctx)
	}
	return err
}

func (s *Server) halt(signal syscall.Signal) error {
	if s.running == nil {
		return nil
	}
	p := s.running
	s.running = nil
	return p.end(signal)
}
