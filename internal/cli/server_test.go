package cli

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/alecthomas/kong"
)

// closedPort is a URL whose port this test holds, and does not listen on.
func closedPort(t *testing.T) string {
	socket, err := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { syscall.Close(socket) })
	if err := syscall.Bind(socket, &syscall.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}}); err != nil {
		t.Fatal(err)
	}
	address, err := syscall.Getsockname(socket)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint("http://127.0.0.1:", address.(*syscall.SockaddrInet4).Port)
}

func TestAServerThatIsAwayOrWrongGetsOneLine(t *testing.T) {
	t.Parallel()
	u := offline(t)
	away := closedPort(t)
	for _, command := range []string{"list --json", "start x --wait", "watch x", "listen", "limits set x --concurrency 1"} {
		u.refuses(exitUnreachable, "cannot reach Sluice at "+away, append(strings.Fields(command), "--url", away, "--api-key", "k")...)
	}
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>\n</html>") }))
	defer other.Close()
	u.refuses(exitRefused, "like a Sluice server", "list", "--url", other.URL, "--api-key", "k")
	u.refuses(exitMisuse, "must look like", "list", "--url", "sluice.example", "--api-key", "k")
	u.refuses(exitMisuse, "SLUICE_API_KEY", "list", "--url", away)
	u.refuses(exitUnreachable, "sluice dev is not running", "list")
}

func TestASilentServerIsWaitedForOnlyOnce(t *testing.T) {
	t.Parallel()
	var asked atomic.Int32
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		asked.Add(1)
		<-r.Context().Done()
	}))
	defer silent.Close()
	c, err := (&server{url: silent.URL}).newClient("k", 20*time.Millisecond, briefPatience)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := c.WhoAmI(t.Context()); !unreachable(err) || asked.Load() > 1 {
		t.Errorf("after %d requests: %v", asked.Load(), err)
	}
}

func TestAFoldersKeyGoesOnlyToItsOwnServer(t *testing.T) {
	u := online(t)
	folder := filepath.Dir(u.file("server.json", fmt.Sprintf(`{"url": %q, "api_key": %q}`, u.URL, u.Key)))
	u.flags = []string{"--dir", folder}
	u.prints("whoami", "Folder "+folder, "Key operator")
	u.prints("whoami --url "+u.URL+"/", "Key operator")
	u.refuses(exitMisuse, "no key is set", "whoami", "--url", closedPort(t))
	u.refuses(exitRefused, "leave it out", "whoami", "--api-key", "wrong")
	u.Stop()
	u.flags = []string{"--dir", filepath.Dir(u.file("server.json", fmt.Sprintf(`{"url": %q, "api_key": "k"}`, closedPort(t))))}
	u.refuses(exitUnreachable, "still running", "whoami")
}

func TestMisuseGetsOneLineAndHelpSucceeds(t *testing.T) {
	u := offline(t)
	u.refuses(exitMisuse, `"list"`, "lst")
	u.refuses(exitMisuse, "sluice limits set --help", "limits", "set")
	u.refuses(exitMisuse, "no unit", "watch", "f", "--timeout", "5")
	u.prints("", "Usage: sluice")
	u.prints("help dev", "--log-format=text")
	equal(t, u.ok("--version"), u.ok("version"))
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestOutputThatIsLostIsAFailure(t *testing.T) {
	if code := Main(t.Context(), []string{"version"}, nil, fullDisk{}, io.Discard); code != exitRefused {
		t.Errorf("exit code %d", code)
	}
}

func TestTheManualNamesEveryCommand(t *testing.T) {
	manual, err := os.ReadFile("../../docs/reference/cli.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range kong.Must(&grammar{}).Model.Children {
		if !strings.Contains(string(manual), "`"+command.Name) && !strings.Contains(string(manual), "`sluice "+command.Name) {
			t.Errorf("docs/reference/cli.md lacks %s", command.Name)
		}
	}
}
