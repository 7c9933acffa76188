package tenant

import (
	"bytes"
	"context"
	"encoding/hex"
	"fmt"
	"slices"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/wire"
)

const (
	keyIDBytes         = 4
	maxProcessesListed = 1000
	maxOlderFlows      = 10_000
)

// nextSteps tells the operator what each state means.
var nextSteps = map[wire.SecretKeyState]string{
	wire.KeySingle:     "Every process has the same one key. To rotate it, give each a new key as SLUICE_PREVIOUS_SECRET_KEY.",
	wire.KeyAdding:     "Not every process has the new key. Give the others the same SLUICE_PREVIOUS_SECRET_KEY before you swap the keys.",
	wire.KeyAdded:      "Every process has the new key. Now swap SLUICE_SECRET_KEY and SLUICE_PREVIOUS_SECRET_KEY in each.",
	wire.KeySwapping:   "Secrets will be encrypted again once every process has the new key as SLUICE_SECRET_KEY. Keep both keys.",
	wire.KeyEncrypting: "Secrets are being encrypted again. Keep both keys.",
	wire.KeyRotated:    "Nothing that is stored needs the old key, so SLUICE_PREVIOUS_SECRET_KEY may go. URLs that it signed then stop working.",
}

// keyID names a key by the start of its fingerprint.
func keyID(fingerprint []byte) string {
	return hex.EncodeToString(fingerprint[:min(keyIDBytes, len(fingerprint))])
}

func (p processes) state(row tenantsql.SecretKey) wire.SecretKeyState {
	hasTwo := func(k tenantsql.KeysInUseRow) bool { return k.PreviousKey != nil }
	hasNew := func(k tenantsql.KeysInUseRow) bool {
		return hasTwo(k) && !bytes.Equal(k.PreviousKey, bareFingerprint(row.OldFingerprint))
	}
	switch {
	case row.Encrypting:
		return wire.KeyEncrypting
	case !p.allSignWith(bareFingerprint(row.Fingerprint)):
		return wire.KeySwapping
	case !slices.ContainsFunc(p.keys, hasTwo):
		return wire.KeySingle
	case !slices.ContainsFunc(p.keys, hasNew):
		return wire.KeyRotated
	case len(p.keys) == 1 && p.firstRelease == 0:
		return wire.KeyAdded
	}
	return wire.KeyAdding
}

func readRotation(ctx context.Context, conn tenantsql.DBTX) (row tenantsql.SecretKey, running processes, err error) {
	if row, err = tenantsql.New(conn).GetSecretKey(ctx); err == nil {
		running, err = surveyProcesses(ctx, conn)
	}
	return row, running, err
}

// SecretKey says how far a rotation has come. Only the operator may ask.
func (s *Store) SecretKey(ctx context.Context, by Principal) (status wire.SecretKeyStatus, _ error) {
	if err := by.NeedOperator("see the state of the secret key"); err != nil {
		return status, err
	}
	err := s.db.Snapshot(ctx, func(tx *db.Tx) error {
		row, running, err := readRotation(ctx, tx)
		if err != nil {
			return err
		}
		state := running.state(row)
		status = wire.SecretKeyStatus{
			State: state, Detail: nextSteps[state], PreviousKeyMayGo: state == wire.KeyRotated, KeyID: keyID(row.Fingerprint), RotatedAt: db.InUTC(row.RotatedAt),
			SecretsEncrypted: row.Encrypted, SecretsUnreadable: row.Unreadable, FirstReleaseProcesses: running.firstRelease,
		}
		if running.firstRelease > 0 {
			status.Detail += fmt.Sprintf(" First upgrade the processes of the first release, which cannot rotate: %d running.", running.firstRelease)
		}
		queries := tenantsql.New(tx)
		if status.Processes, err = listProcesses(ctx, queries); err == nil && status.PreviousKeyMayGo {
			status.OlderLiveFlows, err = queries.CountOlderLiveFlows(ctx, tenantsql.CountOlderLiveFlowsParams{UntilMs: row.RotatedAt.UnixMilli(), MaxRows: maxOlderFlows})
		}
		return err
	})
	return status, err
}

func listProcesses(ctx context.Context, queries *tenantsql.Queries) ([]wire.ProcessKeys, error) {
	rows, err := queries.ListProcesses(ctx, tenantsql.ListProcessesParams{WithinMs: processLifetime.Milliseconds(), MaxRows: maxProcessesListed})
	listed := make([]wire.ProcessKeys, len(rows))
	for i, row := range rows {
		listed[i] = wire.ProcessKeys{Name: row.Name, Program: row.Program, KeyID: keyID(row.Key), PreviousKeyID: keyID(row.PreviousKey), SeenAt: row.SeenAt.UTC()}
	}
	return listed, err
}

var keyStateDesc = prometheus.NewDesc("sluice_secret_key_state",
	"1 for the state that the secret key's rotation is in, else 0. In the state rotated, the old key may go.", []string{"state"}, nil)

// Describe implements prometheus.Collector.
func (*Process) Describe(out chan<- *prometheus.Desc) { out <- keyStateDesc }

// Collect implements prometheus.Collector.
func (p *Process) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), db.ScrapeTimeout)
	defer cancel()
	var present wire.SecretKeyState
	err := p.store.db.Snapshot(ctx, func(tx *db.Tx) error {
		row, running, err := readRotation(ctx, tx)
		present = running.state(row)
		return err
	})
	if err != nil {
		return
	}
	for state := range nextSteps {
		var value float64
		if state == present {
			value = 1
		}
		out <- prometheus.MustNewConstMetric(keyStateDesc, prometheus.GaugeValue, value, string(state))
	}
}
