package localpg

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// nobody stands in when the system has no user database, as in a bare container.
const nobody = 65534

// dropPrivileges picks the user that PostgreSQL runs as when we are root: the
// owner of the data if there is one, else postgres or nobody.
func (f *folder) dropPrivileges() error {
	info, err := os.Stat(f.path)
	if err != nil {
		return err
	}
	if err := os.Chmod(f.path, info.Mode()|0o011); err != nil {
		return err
	}
	f.account = unprivileged()
	data, err := os.Stat(f.join(dataDir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	if owner := data.Sys().(*syscall.Stat_t); owner.Uid != 0 {
		f.account = &syscall.Credential{Uid: owner.Uid, Gid: owner.Gid}
		return nil
	}
	return f.give(dataDir) // copied or restored by root
}

func unprivileged() *syscall.Credential {
	for _, name := range []string{"postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			uid, _ := strconv.Atoi(u.Uid)
			gid, _ := strconv.Atoi(u.Gid)
			return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		}
	}
	return &syscall.Credential{Uid: nobody, Gid: nobody}
}

// give hands a file or a tree in the folder to the server's user.
func (f *folder) give(name string) error {
	if f.account == nil {
		return nil
	}
	root, err := os.OpenRoot(f.path)
	if err != nil {
		return err
	}
	defer root.Close()
	return fs.WalkDir(root.FS(), name, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return root.Lchown(path, int(f.account.Uid), int(f.account.Gid))
	})
}

// inside is the path by which a command reaches a file of the folder. Going
// through the inherited descriptor skips parents, such as /root, that the
// server's user may not enter, and opens nothing else to that user.
func (f *folder) inside(name string) string {
	if f.account != nil && runtime.GOOS == "linux" {
		return "/proc/self/fd/3/" + name
	}
	return f.join(name)
}

// command prepares a PostgreSQL program to run as the server's user.
func (f *folder) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = "/"
	cmd.ExtraFiles = []*os.File{f.handle}
	// Settings meant for another server must not reach this one, and its messages must be the ones we know.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PG") })
	cmd.Env = append(cmd.Env, "LC_ALL=C")
	// In a group of its own it misses Ctrl-C, so our connections can finish first.
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: f.account, Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return cmd
}
