package tenant

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/pace"
)

const (
	// recordEvery is how often a process records its keys. It counts as running for processLifetime after that.
	recordEvery, processLifetime = 3 * time.Second, 10 * time.Second
	// rotationPoll takes the place of recordEvery in a process whose key is waiting to become the database's.
	rotationPoll = time.Second
	leaveTimeout = time.Second
)

// Process is a running api's or worker's part in the rotation of the secret key. It records which
// keys the process has. Once all have the same new SLUICE_SECRET_KEY, it makes that the database's.
type Process struct {
	store *Store
	log   *slog.Logger
	row   tenantsql.RecordProcessParams

	recordedAt time.Time
	// After an outage, other processes may be running although they have not recorded that yet.
	unsureUntil time.Time
}

// Join records a process, so that no rotation begins that it could not follow. Call Leave at its end.
func (s *Store) Join(ctx context.Context, name, program string, log *slog.Logger) (*Process, error) {
	p := &Process{store: s, log: log, recordedAt: time.Now()}
	p.row = tenantsql.RecordProcessParams{ID: uuid.New(), Name: name, Program: program, Key: s.keys.fingerprint}
	if s.keys.previous != nil {
		p.row.PreviousKey = s.keys.previous.fingerprint
	}
	err := s.db.Tx(ctx, func(tx *db.Tx) error {
		queries := tenantsql.New(tx)
		if _, err := s.writingKey(ctx, queries); err != nil {
			return err
		}
		if err := queries.ForgetProcesses(ctx, p.row.ID); err != nil {
			return err
		}
		return queries.RecordProcess(ctx, p.row)
	})
	if err != nil {
		return nil, err
	}
	return p, nil
}

// Leave says that the process has ended. If that fails, others notice after processLifetime.
func (p *Process) Leave() {
	ctx, cancel := context.WithTimeout(context.Background(), leaveTimeout)
	defer cancel()
	pace.Within(leaveTimeout, func() { _ = p.store.queries.ForgetProcesses(ctx, p.row.ID) })
}

// Run takes part until ctx ends. It returns an ErrWrongSecretKey if the database has
// gone over to a key that the process lacks, which can happen while it is cut off.
func (p *Process) Run(ctx context.Context) error {
	for {
		pause, err := p.step(ctx)
		if errors.Is(err, ErrWrongSecretKey) {
			return err
		}
		if err != nil && !db.Retryable(err) {
			p.log.Warn("cannot check or rotate the secret key", "error", err)
		}
		if !pace.Sleep(ctx, pause) {
			return nil
		}
	}
}

// step does a bounded piece of work, and returns the time until the next.
func (p *Process) step(ctx context.Context) (time.Duration, error) {
	if err := p.record(ctx); err != nil {
		return pace.UntilTick(rotationPoll), err
	}
	row, err := p.store.queries.GetSecretKey(ctx)
	if err == nil {
		_, err = p.store.keys.forDatabase(row)
	}
	progressed := false
	switch {
	case err != nil:
	case row.Encrypting:
		progressed, err = true, p.encryptBatch(ctx)
	case bytes.Equal(bareFingerprint(row.Fingerprint), p.row.Key):
		return pace.UntilTick(recordEvery), nil
	case time.Now().After(p.unsureUntil):
		progressed, err = p.beginRotation(ctx)
	}
	if progressed && err == nil {
		return 0, nil
	}
	return pace.UntilTick(rotationPoll), err
}

func (p *Process) record(ctx context.Context) error {
	if err := p.store.queries.RecordProcess(ctx, p.row); err != nil {
		return err
	}
	now := time.Now()
	if now.Sub(p.recordedAt) > processLifetime-recordEvery {
		p.unsureUntil = now.Add(processLifetime)
	}
	p.recordedAt = now
	return nil
}

// beginRotation makes the process's key the database's, if it is every process's SLUICE_SECRET_KEY.
func (p *Process) beginRotation(ctx context.Context) (begun bool, _ error) {
	err := p.store.db.Tx(ctx, func(tx *db.Tx) error {
		queries := tenantsql.New(tx)
		row, err := queries.LockSecretKey(ctx)
		if err != nil || row.Encrypting || bytes.Equal(bareFingerprint(row.Fingerprint), p.row.Key) {
			return err
		}
		if _, err := p.store.keys.forDatabase(row); err != nil {
			return err
		}
		running, err := surveyProcesses(ctx, tx)
		if begun = err == nil && running.allSignWith(p.row.Key) && running.firstRelease == 0; !begun {
			return err
		}
		tx.AfterCommit(func() {
			p.log.Info("the secret key has changed; encrypting secrets again", "key_id", keyID(p.row.Key), "old_key_id", keyID(row.Fingerprint))
		})
		return queries.BeginRotation(ctx, slices.Concat(p.row.Key, []byte(rotatedMark)))
	})
	return begun, err
}

// processes says which keys are in use.
type processes struct {
	keys         []tenantsql.KeysInUseRow // each pair once
	firstRelease int64                    // these have only the database's key, and record nothing
}

func surveyProcesses(ctx context.Context, conn tenantsql.DBTX) (p processes, err error) {
	if p.keys, err = tenantsql.New(conn).KeysInUse(ctx, processLifetime.Milliseconds()); err != nil {
		return p, err
	}
	err = conn.QueryRow(ctx, db.CountFirstReleaseProcesses).Scan(&p.firstRelease)
	return p, err
}

func (p processes) allSignWith(fingerprint []byte) bool {
	return !slices.ContainsFunc(p.keys, func(k tenantsql.KeysInUseRow) bool { return !bytes.Equal(k.Key, fingerprint) })
}
