package localpg

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"syscall"
)

const standbyFile = dataDir + "/standby.signal"

// Standby starts a server in another folder that follows this one by streaming
// replication. SELECT pg_promote() makes it a primary.
func (s *Server) Standby(ctx context.Context, dir string) (*Server, error) {
	opts := Options{Dir: dir, Settings: s.settings}
	return startWith(ctx, opts, machineSources(opts), func(f *folder, ctx context.Context, binaries installation) error {
		if _, err := os.Stat(binaries.program("pg_basebackup")); err != nil {
			return fmt.Errorf("pg_basebackup %w: %w", ErrNotInstalled, err) // a downloaded copy may lack it
		}
		err := errors.Join(
			os.Mkdir(f.join(dataDir), 0o700), f.give(dataDir),
			os.WriteFile(f.join(passwordFile), []byte(s.folder.password+"\n"), 0o600), f.give(passwordFile),
		)
		if err != nil {
			return err
		}
		backup := f.command(ctx, binaries.program("pg_basebackup"),
			"--dbname", s.URL(), "--pgdata", f.inside(dataDir), "--write-recovery-conf", "--checkpoint", "fast", "--no-sync")
		if said, err := backup.CombinedOutput(); err != nil {
			return fmt.Errorf("pg_basebackup: %w\n%s", err, said)
		}
		return nil
	})
}

// Demote shuts a primary down, which first sends everything to its standbys, and
// brings it back at the same URL as a standby that follows no server.
func (s *Server) Demote(ctx context.Context) error {
	s.mu.Lock()
	err := s.halt(syscall.SIGINT)
	s.settings = maps.Collect(maps.All(s.settings))
	s.settings["primary_conninfo"] = "" // in case it once followed another server
	s.mu.Unlock()
	if err = errors.Join(err, os.WriteFile(s.folder.join(standbyFile), nil, 0o600), s.folder.give(standbyFile)); err != nil {
		return err
	}
	return s.Restart(ctx)
}
