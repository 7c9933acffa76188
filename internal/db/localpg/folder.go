package localpg

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// What a folder holds.
const (
	dataDir      = "data"
	draftDir     = "data.init" // becomes dataDir once initdb has finished
	passwordFile = "password"
	logFile      = "postgres.log"
	pidFile      = dataDir + "/postmaster.pid"
)

// lockGrace lets a watchdog notice its parent's death before we call the folder busy.
const lockGrace = time.Second

// ErrInUse means that another server is running on the folder.
var ErrInUse = errors.New("a PostgreSQL server is already running there")

// folder is a server's directory. Its lock is inherited by every PostgreSQL
// process, so whoever gets the lock knows that none of them is left.
type folder struct {
	path     string
	handle   *os.File
	account  *syscall.Credential // whom PostgreSQL runs as; nil for ourselves
	password string
	// disposable data need not survive a power cut.
	disposable bool
}

func openFolder(dir string) (*folder, error) {
	if dir == "" {
		return nil, errors.New("the embedded PostgreSQL needs a folder for its data")
	}
	path, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(path, 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("make the folder for PostgreSQL: %w", err)
	}
	f := &folder{path: path}
	if os.Geteuid() == 0 {
		if err := f.dropPrivileges(); err != nil {
			return nil, fmt.Errorf("PostgreSQL refuses to run as root, and %s cannot be given to another user: %w", path, err)
		}
	}
	f.handle, err = os.Open(path)
	return f, err
}

func (f *folder) join(name string) string { return filepath.Join(f.path, name) }

func (f *folder) closed() bool { return f.handle == nil }

func (f *folder) close() {
	if !f.closed() {
		_ = f.handle.Close()
		f.handle = nil
	}
}

// lock takes the folder, waiting for a server that is on its way down.
func (f *folder) lock(ctx context.Context) error {
	began, patience := time.Now(), lockGrace
	for {
		err := syscall.Flock(int(f.handle.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		if !errors.Is(err, syscall.EWOULDBLOCK) {
			return os.NewSyscallError("lock "+f.path, err)
		}
		if _, status := f.postmaster(); status == "stopping" {
			patience = stopTimeout
		}
		if time.Since(began) > patience {
			return f.inUse()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

func (f *folder) inUse() error {
	return fmt.Errorf("%s is in use: %w; stop the program that started it, or choose another folder", f.path, ErrInUse)
}

// postmaster reads the pid file. The pid is 0 when there is no usable one.
func (f *folder) postmaster() (pid int, status string) {
	const statusLine = 7
	text, _ := os.ReadFile(f.join(pidFile))
	lines := strings.Split(string(text), "\n")
	pid, _ = strconv.Atoi(lines[0])
	if len(lines) > statusLine {
		status = strings.TrimSpace(lines[statusLine])
	}
	return pid, status
}

// clearStalePID removes a pid file left by a crash, which PostgreSQL would
// believe if the pid had been used again. A server started by hand holds no
// lock of ours, so look for one first.
func (f *folder) clearStalePID() error {
	if pid, _ := f.postmaster(); pid > 0 && f.servedBy(pid) {
		return f.inUse()
	}
	if err := os.Remove(f.join(pidFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (f *folder) servedBy(pid int) bool {
	if runtime.GOOS != "linux" {
		name, _ := exec.Command("ps", "-o", "comm=", "-p", strconv.Itoa(pid)).Output()
		return strings.Contains(string(name), "postgres")
	}
	cwd, err := os.Stat(fmt.Sprintf("/proc/%d/cwd", pid))
	if err != nil {
		// Not ours to inspect, so go by its name.
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		return errors.Is(err, fs.ErrPermission) && os.Geteuid() == 0 && strings.Contains(string(stat), "(postgres)")
	}
	data, err := os.Stat(f.join(dataDir))
	return err == nil && os.SameFile(cwd, data)
}

// major is the PostgreSQL version that made the data, or 0 if there is none yet.
func (f *folder) major() (int, error) {
	if entries, err := os.ReadDir(f.join(dataDir)); errors.Is(err, fs.ErrNotExist) || (err == nil && len(entries) == 0) {
		return 0, nil
	}
	text, err := os.ReadFile(f.join(dataDir + "/PG_VERSION"))
	if err != nil {
		return 0, fmt.Errorf("%s is not usable as PostgreSQL data; move it away or choose another folder: %w", f.join(dataDir), err)
	}
	major := leadingNumber(string(text))
	if major < oldestMajor {
		return 0, fmt.Errorf("%s was made by PostgreSQL %q, and Sluice needs %d or later; upgrade it with pg_upgrade or choose another folder",
			f.join(dataDir), strings.TrimSpace(string(text)), oldestMajor)
	}
	return major, nil
}

// initialize makes the data under another name first, so that an interrupted
// start leaves nothing that looks like data.
func (f *folder) initialize(ctx context.Context, binaries installation) error {
	draft := f.join(draftDir)
	err := errors.Join(
		os.RemoveAll(draft), os.Mkdir(draft, 0o700), f.give(draftDir),
		os.WriteFile(f.join(passwordFile), []byte(rand.Text()+"\n"), 0o600), f.give(passwordFile),
	)
	if err != nil {
		return fmt.Errorf("prepare %s: %w", f.path, err)
	}
	args := []string{
		"--pgdata", f.inside(draftDir), "--username", superuser, "--pwfile", f.inside(passwordFile),
		"--auth", "scram-sha-256", "--encoding", "UTF8", "--locale", "C",
	}
	if f.disposable {
		args = append(args, "--no-sync")
	}
	if said, err := f.command(ctx, binaries.program("initdb"), args...).CombinedOutput(); err != nil {
		return fmt.Errorf("initdb failed in %s: %w\n%s", f.path, errors.Join(ctx.Err(), err), said)
	}
	// Unlike os.Rename, this replaces an empty directory.
	return os.NewSyscallError("rename "+draft, syscall.Rename(draft, f.join(dataDir)))
}

func (f *folder) readPassword() error {
	text, err := os.ReadFile(f.join(passwordFile))
	if err != nil {
		return fmt.Errorf("the password of the data in %s is missing; restore it or choose another folder: %w", f.path, err)
	}
	f.password = strings.TrimSpace(string(text))
	return nil
}
