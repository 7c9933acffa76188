package dev

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// FolderName is the folder that holds a development server's data and keys.
const FolderName = ".sluice"

// What a folder holds.
const (
	keysFile    = "keys.json"
	serverFile  = "server.json" // only while the server runs
	lockFile    = "lock"
	postgresDir = "postgres"
)

// ErrNotRunning means that no server runs on a folder.
var ErrNotRunning = errors.New("sluice dev is not running")

// Server says how to reach a running development server.
type Server struct {
	URL    string `json:"url"`
	APIKey string `json:"api_key"`
}

// keys are made once, so that flows, secrets and links outlive a restart.
type keys struct {
	APIKey    string `json:"api_key"`
	SecretKey string `json:"secret_key"`
}

func newKeys() keys {
	return keys{APIKey: "dev_" + rand.Text(), SecretKey: rand.Text() + rand.Text()}
}

// Find returns the nearest folder in or above the working directory, or "".
// It skips another user's, which could send our secrets anywhere.
func Find() string {
	dir, err := os.Getwd()
	if err != nil {
		return ""
	}
	for {
		path := filepath.Join(dir, FolderName)
		if info, err := os.Stat(path); err == nil && info.IsDir() && int(info.Sys().(*syscall.Stat_t).Uid) == os.Geteuid() {
			return path
		}
		if filepath.Dir(dir) == dir {
			return ""
		}
		dir = filepath.Dir(dir)
	}
}

// Running returns the server that runs on a folder.
func Running(folder string) (server Server, err error) {
	err = readJSON(filepath.Join(folder, serverFile), &server)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w on %s", ErrNotRunning, folder)
	}
	return server, err
}

// lockFolder makes the folder if need be, and keeps other servers off it until release.
func lockFolder(folder string) (release func(), err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	// It is about to be hidden from Git, which must not happen to someone's work.
	if entries, _ := os.ReadDir(folder); len(entries) > 0 && filepath.Base(folder) != FolderName && !exists(filepath.Join(folder, lockFile)) {
		return nil, fmt.Errorf("%s holds other files; give --dir a new or empty folder", folder)
	}
	lock, err := os.OpenFile(filepath.Join(folder, lockFile), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		_ = lock.Close()
		if !errors.Is(err, syscall.EWOULDBLOCK) {
			return nil, os.NewSyscallError("lock "+folder, err)
		}
		where := ""
		if server, err := Running(folder); err == nil {
			where = ", at " + server.URL
		}
		return nil, fmt.Errorf("sluice dev is already running on %s%s; use that one, or stop it first", folder, where)
	}
	forget := func() { _ = os.Remove(filepath.Join(folder, serverFile)) }
	forget() // a killed server left it
	return func() { forget(); _ = lock.Close() }, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// prepareFolder hides the folder from Git and returns its keys, which it makes the first time.
func prepareFolder(folder string) (k keys, err error) {
	if err := os.WriteFile(filepath.Join(folder, ".gitignore"), []byte("*\n"), 0o600); err != nil {
		return k, err
	}
	path := filepath.Join(folder, keysFile)
	if exists(path) {
		err = readJSON(path, &k)
		return k, err
	}
	k = newKeys()
	return k, writeJSON(path, k)
}

func readJSON(path string, v any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, v); err != nil {
		return fmt.Errorf("%s is damaged (%w); restore it, or delete its folder to start afresh", path, err)
	}
	return nil
}

// writeJSON writes a private file whole or not at all.
func writeJSON(path string, v any) error {
	draft, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(json.NewEncoder(draft).Encode(v), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
