package conformance

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// stage is a namespace, the command line of its workers, and the service that they ask.
type stage struct {
	client  *client.Client
	command []string
	env     []string
	askURL  string

	mu      sync.Mutex
	asked   map[string][]question // by path
	answers map[string][]answer   // by path, for its next questions
}

// question is one request to the service.
type question struct {
	header http.Header
	body   string
}

// answer replies to a question. It may take its time, or act on the flow or the worker first.
type answer func(ctx context.Context) (status int, text string)

func says(text string) answer {
	return func(context.Context) (int, string) { return http.StatusOK, text }
}

func refuses(category string) answer {
	return func(context.Context) (int, string) { return http.StatusConflict, category }
}

// hangs answers only when the worker has given up.
func hangs(ctx context.Context) (int, string) {
	<-ctx.Done()
	return http.StatusOK, "too late"
}

// when answers once the returned function has been called.
func when(then answer) (_ answer, release func()) {
	released := make(chan struct{})
	return func(ctx context.Context) (int, string) {
		select {
		case <-released:
		case <-ctx.Done():
		}
		return then(ctx)
	}, func() { close(released) }
}

func newStage(t *testing.T, app *apptest.App, command []string) *stage {
	namespace, err := app.Client.CreateNamespace(t.Context(), client.NewNamespace{Name: strings.ToLower(rand.Text())})
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{command: command, asked: map[string][]question{}, answers: map[string][]answer{}}
	if s.client, err = client.New(app.URL, namespace.Key); err != nil {
		t.Fatal(err)
	}
	service := httptest.NewServer(s)
	t.Cleanup(service.Close)
	s.askURL = service.URL
	s.env = []string{
		"SLUICE_URL=" + app.URL, "SLUICE_API_KEY=" + namespace.Key, "ASK_URL=" + service.URL,
		"LEASE_MS=600000", "GRACE_MS=60000", "CODE_VERSION=1",
	}
	return s
}

// ServeHTTP answers with the question's name and number, such as "a1", unless the scenario has an answer ready.
func (s *stage) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	path := r.URL.Path
	s.mu.Lock()
	s.asked[path] = append(s.asked[path], question{r.Header, string(body)})
	reply := says(fmt.Sprint(path[strings.LastIndex(path, "/")+1:], len(s.asked[path])))
	if ready := s.answers[path]; len(ready) > 0 {
		reply, s.answers[path] = ready[0], ready[1:]
	}
	s.mu.Unlock()
	status, text := reply(r.Context())
	w.Header().Set("Content-Type", "text/plain")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, text)
}

// process is a running worker.
type process struct {
	t       *testing.T
	command *exec.Cmd
	wait    func() error
}

// startWorker runs a worker, with these settings in place of the usual, until the test ends.
func (s *stage) startWorker(t *testing.T, settings ...string) *process {
	ctx, cancel := context.WithTimeout(t.Context(), 10*pgtest.Patience)
	command := exec.CommandContext(ctx, s.command[0], s.command[1:]...)
	command.Env, command.Stderr = slices.Concat(os.Environ(), s.env, settings), t.Output()
	p := &process{t, command, sync.OnceValue(command.Wait)}
	t.Cleanup(func() {
		cancel()
		_ = p.wait() // it was killed
	})
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *process) signal(signal syscall.Signal) {
	p.t.Helper()
	if err := p.command.Process.Signal(signal); err != nil {
		p.t.Fatal(err)
	}
}

func (p *process) endsWell() {
	p.t.Helper()
	if err := p.wait(); err != nil {
		p.t.Fatalf("the worker ended with %v", err)
	}
}
