package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

func TestMain(m *testing.M) {
	for _, name := range []string{"SLUICE_URL", "SLUICE_API_KEY", "SLUICE_WEBHOOK_SECRET"} {
		os.Unsetenv(name)
	}
	// A developer's own `sluice dev` must stay out of reach.
	os.Setenv("SLUICE_DIR", filepath.Join(os.TempDir(), "no-such-folder"))
	pgtest.Main(m)
}

// user types commands.
type user struct {
	*apptest.App
	t     *testing.T
	flags []string
	stdin string
}

func offline(t *testing.T) *user { return &user{t: t} }

func online(t *testing.T) *user {
	t.Parallel()
	a := apptest.Start(t)
	return &user{App: a, t: t, flags: []string{"--url", a.URL, "--api-key", a.Key}}
}

func (u user) withKey(key string) *user {
	u.flags = []string{"--url", u.URL, "--api-key", key}
	return &u
}

func (u user) piping(stdin string) *user {
	u.stdin = stdin
	return &u
}

func (u *user) file(name, content string) string {
	path := filepath.Join(u.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		u.t.Fatal(err)
	}
	return path
}

type buffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *buffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *buffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// command is one that has begun.
type command struct {
	t         *testing.T
	args      []string
	out, err  buffer
	code      chan int
	interrupt func()
}

func (u *user) begin(args ...string) *command {
	ctx, cancel := context.WithTimeout(u.t.Context(), pgtest.Patience)
	c := &command{t: u.t, args: args, code: make(chan int, 1), interrupt: cancel}
	go func() {
		defer cancel()
		c.code <- Main(ctx, append(u.flags[:len(u.flags):len(u.flags)], args...), strings.NewReader(u.stdin), &c.out, &c.err)
	}()
	return c
}

func (c *command) exits(want int) *command {
	c.t.Helper()
	if code := <-c.code; code != want {
		c.t.Fatalf("sluice %q exited %d, not %d:\n%s%s", c.args, code, want, &c.out, &c.err)
	}
	return c
}

// says waits for text, on either stream, from a command that is still running.
func (c *command) says(text string) {
	c.t.Helper()
	pgtest.Eventually(c.t, "the command says "+text, func() bool { return strings.Contains(c.out.String()+c.err.String(), text) })
}

// ok runs a command that must succeed, and returns its standard output.
func (u *user) ok(args ...string) string {
	u.t.Helper()
	return u.begin(args...).exits(exitOK).out.String()
}

// prints is ok, and checks the output for words, however they are spaced.
func (u *user) prints(line string, wants ...string) {
	u.t.Helper()
	contains(u.t, u.ok(strings.Fields(line)...), wants...)
}

// refuses runs a command that must print nothing but one line of error.
func (u *user) refuses(code int, want string, args ...string) {
	u.t.Helper()
	c := u.begin(args...).exits(code)
	if said := c.err.String(); strings.Count(said, "\n") != 1 || !strings.Contains(said, want) || c.out.String() != "" {
		u.t.Errorf("sluice %q should say just one line with %q:\n%s%s", args, want, &c.out, said)
	}
}

func contains(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
