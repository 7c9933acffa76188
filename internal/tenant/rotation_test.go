package tenant

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/wire"
)

// join gives a process the keys with these numbers. The test takes its steps.
func join(t *testing.T, d *db.DB, key, previous int) *Process {
	t.Helper()
	s := must(Open(t.Context(), d, must(keysOf(key).WithPrevious(fmt.Sprintf("%032d", previous))), ""))
	p := must(s.Join(t.Context(), fmt.Sprint(key, previous), "api", slog.New(slog.DiscardHandler)))
	must(d.Pool.Exec(t.Context(), `UPDATE sluice_process SET seen_at = now() + interval '1 hour'`))
	return p
}

// advance takes a step, on however slow a machine, and reports whether there is more to do at once.
func advance(t *testing.T, p *Process) bool {
	t.Helper()
	p.recordedAt = time.Now().Add(time.Hour)
	pause := must(p.step(t.Context()))
	must(p.store.db.Pool.Exec(t.Context(), `UPDATE sluice_process SET seen_at = now() + interval '1 hour' WHERE id = $1`, p.row.ID))
	return pause == 0
}

func settle(t *testing.T, p *Process, want wire.SecretKeyState) wire.SecretKeyStatus {
	t.Helper()
	for more := true; more; {
		more = advance(t, p)
	}
	status := must(p.store.SecretKey(t.Context(), operator))
	if status.State != want {
		t.Fatalf("the status is %+v, want %s", status, want)
	}
	return status
}

func TestWhatIsWrittenAtAnyStageOfARotationOutlastsItAndTheNext(t *testing.T) {
	t.Parallel()
	d, ctx := pgtest.Open(t), t.Context()
	type kept struct{ webhookSecret, etag string }
	namespaces := map[int32]kept{}
	write := func(p *Process) {
		s := p.store
		namespace := newNamespace(t, s, fmt.Sprint("n", len(namespaces))).Namespace
		secret, _, err := s.PutSecret(ctx, namespace, "pay", fmt.Sprint("value of ", namespace))
		if len(namespaces)%2 == 0 {
			must(s.RotateWebhookSecret(ctx, namespace))
		}
		namespaces[namespace] = kept{must(s.WebhookSecret(ctx, namespace)), must(secret, err).ETag}
	}
	readsAll := func(key int) {
		t.Helper()
		s := must(Open(ctx, d, keysOf(key), ""))
		for namespace, want := range namespaces {
			got := kept{must(s.WebhookSecret(ctx, namespace)), must(s.Secret(ctx, namespace, "pay")).ETag}
			if value, err := s.Reveal(ctx, namespace, "pay"); got != want || value != fmt.Sprint("value of ", namespace) {
				t.Errorf("with key %d, namespace %d has %v and %q (%v), want %v", key, namespace, got, value, err, want)
			}
		}
	}

	alone := join(t, d, 0, 0)
	write(alone)
	// These are as the first release leaves them, with nothing derived stored. They fill more than a batch.
	must(d.Pool.Exec(ctx, `INSERT INTO namespace (name) SELECT 'old' || n FROM generate_series(1, $1) n`, encryptBatchRows))
	for _, namespace := range []int32{DefaultNamespace, encryptBatchRows + 2} {
		secret, _, err := alone.store.PutSecret(ctx, namespace, "pay", fmt.Sprint("value of ", namespace))
		namespaces[namespace] = kept{must(alone.store.WebhookSecret(ctx, namespace)), must(secret, err).ETag}
	}
	must(d.Pool.Exec(ctx, `INSERT INTO secret (namespace_id, name, sealed) VALUES (1, 'damaged', 'x')`))
	settle(t, alone, wire.KeySingle)

	staged := join(t, d, 0, 1)
	settle(t, staged, wire.KeyAdding)
	alone.Leave()
	settle(t, staged, wire.KeyAdded)
	swapped := join(t, d, 1, 0)
	write(staged)
	write(swapped)
	settle(t, swapped, wire.KeySwapping)
	readsAll(0)

	staged.Leave()
	for advance(t, swapped) {
		write(swapped)
		write(staged) // as one that was cut off would
	}
	if status := settle(t, swapped, wire.KeyRotated); status.SecretsUnreadable != 1 || !status.PreviousKeyMayGo {
		t.Errorf("the status is %+v", status)
	}
	readsAll(1)

	// One that was cut off without the new key must not blame the secrets, write with its key or go on.
	_, revealing := alone.store.Reveal(ctx, DefaultNamespace, "pay")
	_, _, putting := alone.store.PutSecret(ctx, DefaultNamespace, "pay", "lost")
	for _, err := range []error{revealing, putting, alone.Run(ctx), CheckSecretKey(ctx, d, keysOf(0))} {
		if !errors.Is(err, ErrWrongSecretKey) || errors.Is(err, ErrUndecryptable) {
			t.Errorf("with the old key alone: %v", err)
		}
	}
	alone.Leave()

	// Swapping the keys back is a rotation like any other.
	swapped.Leave()
	settle(t, join(t, d, 0, 1), wire.KeyRotated)
	readsAll(0)
}

func TestARotationWaitsAfterAnOutageForOthersToShowThemselves(t *testing.T) {
	t.Parallel()
	d := pgtest.Open(t)
	join(t, d, 0, 0)
	swapped := join(t, d, 1, 0)
	must(d.Pool.Exec(t.Context(), `UPDATE sluice_process SET seen_at = now() - interval '1 minute'`))
	swapped.recordedAt = time.Now().Add(-time.Minute)
	if err := swapped.record(t.Context()); err != nil || swapped.unsureUntil.IsZero() {
		t.Fatalf("the outage went unnoticed: %v", err)
	}
	swapped.unsureUntil = swapped.unsureUntil.Add(time.Hour)
	settle(t, swapped, wire.KeySwapping)
	swapped.unsureUntil = time.Now()
	settle(t, swapped, wire.KeyRotated)
}

func TestAShortPreviousKeyIsRefusedByName(t *testing.T) {
	if _, err := keysOf(0).WithPrevious("short"); !strings.HasPrefix(fmt.Sprint(err), "SLUICE_PREVIOUS_SECRET_KEY has 5 characters") {
		t.Error(err)
	}
}
