package upgrade

import (
	"encoding/hex"
	"encoding/json"
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sluiceflow/sluice/internal/testkit/apptest"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/testkit/release"
)

var record = flag.String("record", "", "store this build's database in this folder of testdata, unless the last release has that folder")

// recordedFormat is the newest format whose states recordRelease leaves.
const recordedFormat = 2

// handedOut is what a release gave its users, which later ones must honour.
type handedOut struct {
	Format int // absent in format 1

	APIKey, WebhookSecret, Lease, SignalPath, StreamPath, IdempotencyKey, KeyedFlow, CoalescedFlow string

	// Since format 2.
	SourcePath, AnsweredPath, OtherAnswerPath, LimitETag, PacedOperation, NewOperation, FoldedFlow string
}

// This stands in the dump for the receiver's URL. The test puts its own in its place.
const recordedReceiver = "RECEIVER_URL"

// onlyForPsql matches the lines of a dump that only psql or a later server reads.
var onlyForPsql = regexp.MustCompile(`(?m)^(\\.*|--.*|SET transaction_timeout.*|)\n`)

func recordRelease(t *testing.T, name string) {
	refuseIfReleased(t, name)
	dump := pgtest.Need(t, "pg_dump")
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if request.URL.Path != "/hook" {
			serveCredentials(w, request)
			return
		}
		w.Header().Set("Retry-After", "30")
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer service.Close()

	a := apptest.Start(t, apptest.Options{DatabaseURL: rotatedDatabase(t)})
	out := handedOut{Format: recordedFormat}
	leaveFormat2Waiting(t, a, service.URL, &out)
	leaveFormat1Waiting(t, a, service.URL, &out)
	leaveFormat2UnderWay(t, a, &out)
	a.Worker.Stop()
	leaveFormat1Due(t, a, &out)
	leaveFormat2Due(t, a, &out)
	a.Stop()

	sql, err := exec.Command(dump, "--inserts", "--no-owner", "--no-privileges", a.DatabaseURL).Output()
	a.Must(err)
	text := replaceText(onlyForPsql.ReplaceAllString(string(sql), ""), service.URL+"/hook", recordedReceiver)
	manifest, err := json.MarshalIndent(out, "", "  ")
	a.Must(err)
	folder := filepath.Join("testdata", name)
	a.Must(os.MkdirAll(folder, 0o755))
	a.Must(os.WriteFile(filepath.Join(folder, "database.sql"), []byte(text), 0o644))
	a.Must(os.WriteFile(filepath.Join(folder, "handed-out.json"), append(manifest, '\n'), 0o644))
}

// refuseIfReleased keeps a released database from being recorded again.
func refuseIfReleased(t *testing.T, name string) {
	commit, err := release.Commit("../..")
	if err != nil {
		t.Fatal(err)
	}
	files, err := exec.Command("git", "ls-tree", commit, "--", filepath.Join("testdata", name)).CombinedOutput()
	if err != nil {
		t.Fatalf("cannot tell whether the last release has %s: %v: %s", name, err, files)
	}
	if len(files) > 0 {
		t.Fatalf("%s has been released, and must stay as it is: record under a new name", name)
	}
}

// replaceText replaces a text in a dump, also inside bytea values, which a dump writes in hex.
func replaceText(dump, from, to string) string {
	return strings.NewReplacer(from, to, hex.EncodeToString([]byte(from)), hex.EncodeToString([]byte(to))).Replace(dump)
}
