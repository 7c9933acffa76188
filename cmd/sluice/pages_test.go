package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
)

// These tests follow a page as its reader would. They read its code blocks so:
//
//   - A block that opens with a file's name in a comment is saved as that file.
//   - An sh block is run, a line at a time.
//   - A text block straight after it holds lines that the commands must print, in order.
//   - A text block on its own holds the last lines in the shop's terminal.
var (
	codeBlock = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```(?:\n\n```text\n(.*?)```)?")
	fileName  = regexp.MustCompile(`^(?:#|//) (\S+)\n`)
	address   = regexp.MustCompile(`127\.0\.0\.1:\d+`)
	uuid      = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
	// Times of day and durations vary. A step that took no time shows no parentheses.
	varying = regexp.MustCompile(`\d\d:\d\d:\d\d\.\d{3}|\b([\d.]+(ms|s|m|h|d))+\b|[(),]`)
)

const (
	runDev  = "sluice dev"
	runShop = "go run shop.go"
	pageKey = "dev_EXAMPLE"
	anyPort = "127.0.0.1:0"
)

// pageAddresses has the commands that keep running, and where the pages say that they listen.
var pageAddresses = map[string]string{runDev: "127.0.0.1:8080", runShop: "127.0.0.1:3000"}

func TestTheTutorialGoesAsItSays(t *testing.T) {
	follow(t, "docs/start/tutorial.md", "1. Start Sluice", "Where next")
}

func TestTheReadmesFirstFlowGoesAsItSays(t *testing.T) {
	follow(t, "README.md", "A first flow", "What it does")
}

// follow does the sections of a page from one heading up to another.
func follow(t *testing.T, page, from, to string) {
	text, err := os.ReadFile(filepath.Join("../..", page))
	must(t, err)
	start, end := strings.Index(string(text), "\n## "+from+"\n"), strings.Index(string(text), "\n## "+to+"\n")
	if start < 0 || end < start {
		t.Fatalf("%s has no sections from %q to %q", page, from, to)
	}
	r := newReader(t)
	for _, section := range strings.Split(string(text[start:end]), "\n## ")[1:] {
		heading, _, _ := strings.Cut(section, "\n")
		if !t.Run(heading, func(t *testing.T) { r.do(t, section) }) {
			return
		}
	}
}

// reader has one folder, and a terminal for each server.
type reader struct {
	terminal
	database string
	servers  map[string]*server // by command
}

type server struct {
	process *exec.Cmd
	log     string // a file
	address string
}

func newReader(t *testing.T) *reader {
	bin := t.TempDir()
	r := &reader{servers: map[string]*server{}, terminal: newTerminal(t,
		"PATH="+bin+":"+os.Getenv("PATH"), "no_proxy=127.0.0.1",
		// The shop is built as the tests were, so that its imports come from the cache.
		fmt.Sprintf("GOFLAGS=%s -race=%t", os.Getenv("GOFLAGS"), apptest.Race()),
	)}
	r.database = pgtest.URL(t)
	must(t, os.Symlink(apptest.Binary(t, "cmd/sluice"), filepath.Join(bin, "sluice")))
	t.Cleanup(func() {
		for _, s := range r.servers {
			s.stop()
		}
	})
	return r
}

func (r *reader) do(t *testing.T, section string) {
	blocks := codeBlock.FindAllStringSubmatch(section, -1)
	if len(blocks) == 0 {
		t.Fatal("the section has no code blocks")
	}
	for _, block := range blocks {
		language, body, shown := block[1], strings.TrimSpace(block[2]), block[3]
		switch name := fileName.FindStringSubmatch(body); {
		case name != nil:
			must(t, os.WriteFile(filepath.Join(r.dir, name[1]), []byte(r.onOwnPorts(block[2])), 0o600))
		case body == "go install ./cmd/sluice": // newReader has built it
		case pageAddresses[body] != "":
			r.serve(t, body, shown)
		case language == "sh":
			r.enter(t, body, shown)
		case language == "text":
			said := lines(r.servers[runShop].said(t))
			r.expect(t, runShop, strings.Join(said[max(0, len(said)-len(lines(body))):], "\n"), body)
		default:
			t.Fatalf("a reader would not know what to do with:\n%s", block[0])
		}
	}
}

// onOwnPorts replaces a page's addresses with those of the test's servers.
func (r *reader) onOwnPorts(text string) string {
	for command, onPage := range pageAddresses {
		own := anyPort
		if s := r.servers[command]; s != nil {
			own = s.address
		}
		text = regexp.MustCompile(regexp.QuoteMeta(onPage)+`\b`).ReplaceAllString(text, own)
	}
	return text
}

func (r *reader) shell(ctx context.Context, command string, env ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "sh", "-c", "exec "+command)
	cmd.Dir, cmd.Env = r.dir, slices.Concat(r.env, env)
	return cmd
}

// serve starts a server, in place of the one that the command started before.
func (r *reader) serve(t *testing.T, command, shown string) {
	if earlier := r.servers[command]; earlier != nil {
		earlier.stop()
	}
	log, err := os.Create(filepath.Join(r.t.TempDir(), "log"))
	must(t, err)
	defer log.Close()
	s := &server{log: log.Name(), process: r.shell(context.Background(), command,
		"SLUICE_LISTEN="+anyPort, "SLUICE_API_KEY="+pageKey, "DATABASE_URL="+r.database)}
	s.process.Stdout, s.process.Stderr = log, log
	s.process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, s.process.Start())
	r.servers[command] = s
	r.await(t, command, shown, func() (said string, ready bool) {
		said = s.said(t)
		s.address = address.FindString(said)
		return said, s.address != ""
	})
}

func (s *server) said(t *testing.T) string {
	text, err := os.ReadFile(s.log)
	must(t, err)
	return string(text)
}

// stop signals the whole group, as a terminal does, since go run leaves its program running.
func (s *server) stop() {
	if s.process.ProcessState == nil {
		_, _ = syscall.Kill(-s.process.Process.Pid, syscall.SIGTERM), s.process.Wait()
	}
}

// enter runs commands. One may fail only if the page shows an error.
func (r *reader) enter(t *testing.T, commands, shown string) {
	if strings.HasPrefix(commands, "curl ") {
		pgtest.Need(t, "curl")
	}
	run := func() (said string, ready bool) {
		ctx, cancel := context.WithTimeout(t.Context(), pgtest.Patience)
		defer cancel()
		for _, command := range lines(r.onOwnPorts(strings.ReplaceAll(commands, "\\\n", ""))) {
			if program, flags, _ := strings.Cut(command, " "); program == "curl" {
				command = "curl --no-progress-meter " + flags // it shows one when it has no terminal
			}
			out, err := r.shell(ctx, command).CombinedOutput()
			if said += string(out); err != nil && !strings.Contains(shown, "\nsluice: ") {
				t.Fatalf("%s: %v\n%s", command, err, said)
			}
		}
		return said, true
	}
	// A test types faster than a reader, so it may have to look again.
	if strings.HasPrefix(commands, "sluice get ") {
		r.await(t, commands, shown, run)
		return
	}
	said, _ := run()
	r.expect(t, commands, said, shown)
}

func (r *reader) await(t *testing.T, command, shown string, look func() (said string, ready bool)) {
	var said string
	defer func() { r.expect(t, command, said, shown) }() // also when the wait fails, to say why
	pgtest.Eventually(t, command, func() (ready bool) {
		said, ready = look()
		return ready && r.missing(said, shown) == ""
	})
}

func (r *reader) expect(t *testing.T, command, said, shown string) {
	if line := r.missing(said, shown); line != "" {
		t.Errorf("the page shows %q after\n%s\nbut the output was\n%s", line, command, said)
	}
}

// missing returns the first line on the page that was not said in its turn.
func (r *reader) missing(said, shown string) string {
	rest := steadyLines(said)
	for _, line := range steadyLines(r.onOwnPorts(shown)) {
		at := slices.Index(rest, line)
		if at < 0 {
			return line
		}
		rest = rest[at+1:]
	}
	return ""
}

// steadyLines takes out what differs between runs. It numbers the UUIDs, so that equal ones stay equal.
func steadyLines(text string) (steady []string) {
	var seen []string
	text = uuid.ReplaceAllStringFunc(text, func(id string) string {
		seen = append(seen, id)
		return fmt.Sprintf("uuid-%d", slices.Index(seen, id))
	})
	for _, line := range lines(text) {
		steady = append(steady, strings.Join(strings.Fields(varying.ReplaceAllString(line, "")), " "))
	}
	return steady
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
}
