package tenant

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/sync/singleflight"

	"github.com/sluiceflow/sluice/internal/activity"
	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/wire"
)

// All workers share a connection's token through its row. Some providers charge for each token,
// or end one when they issue the next, so workers must not each have their own.

const (
	// requestLease is how long other workers leave a token request to the one that began it.
	requestLease = activity.TokenTimeout + 2*time.Second
	// requestGap spaces out a connection's requests, however many steps fail or get a 401.
	requestGap = 500 * time.Millisecond
	// maxHold bounds a token endpoint's Retry-After.
	maxHold = 15 * time.Minute
	// tokenPoll is how often a process looks for the result of another's request.
	tokenPoll = 100 * time.Millisecond

	// In the last quarter of its life a token is renewed, and in the last eighth no longer sent. These bound both.
	maxRenewalLead, maxExpiryMargin = 5 * time.Minute, 30 * time.Second
)

type tokenMetrics struct {
	requests *prometheus.CounterVec
	rejected prometheus.Counter
}

func newTokenMetrics(registerer prometheus.Registerer) tokenMetrics {
	auto := promauto.With(registerer)
	m := tokenMetrics{
		requests: auto.NewCounterVec(prometheus.CounterOpts{Name: "sluice_token_requests_total", Help: "Times that a connection asked for a token, by outcome."}, []string{"outcome"}),
		rejected: auto.NewCounter(prometheus.CounterOpts{Name: "sluice_tokens_rejected_total", Help: "Calls that were made again with a new token after a 401."}),
	}
	m.requests.WithLabelValues("granted")
	m.requests.WithLabelValues("failed")
	return m
}

// tokenState is a connection's row, decrypted.
type tokenState struct {
	tenantsql.ReadTokenRow
	namespace    int32
	name, secret string
	token        string // empty unless it was got with the present spec and secret
}

// Token is an activity.TokenLookup.
func (c *Connections) Token(ctx context.Context, namespace int32, name, rejected string) (string, error) {
	if rejected != "" {
		c.metrics.rejected.Inc()
	}
	state, err := c.readToken(ctx, namespace, name)
	if err != nil {
		return "", err
	}
	if state.usable(rejected) {
		if state.endsWithin(4, maxRenewalLead) && !state.Now.Before(state.NextRequestAt) {
			c.awaitRequest(ctx, state) // nobody waits for it
		}
		return state.token, nil
	}
	for !state.isHeld() {
		select {
		case <-ctx.Done():
			return "", &runner.Failure{Category: runner.CategoryTimeout, Message: "its token endpoint did not answer within the attempt's time", Retryable: true}
		case result := <-c.awaitRequest(ctx, state):
			if result.Err != nil {
				return "", result.Err
			}
			state, _ = result.Val.(*tokenState)
		}
		switch {
		case state.Failure != nil:
			return "", state.failure()
		case state.token != "": // there is no newer one, even if it is short-lived or the same again
			return state.token, nil
		}
	}
	return "", state.failure()
}

func (s *tokenState) usable(rejected string) bool {
	return s.token != "" && s.token != rejected && !s.endsWithin(8, maxExpiryMargin)
}

// endsWithin reports whether the token has at most a part of its life left, and at most so long.
func (s *tokenState) endsWithin(part, longest time.Duration) bool {
	return s.ExpiresAt.Sub(s.Now) <= min(s.ExpiresAt.Sub(*s.RequestedAt)/part, longest)
}

func (s *tokenState) isHeld() bool { return s.HeldUntil != nil && s.HeldUntil.After(s.Now) }

func (s *tokenState) failure() error {
	var stored wire.TokenError
	if err := json.Unmarshal(s.Failure, &stored); err != nil {
		return err
	}
	failure := &runner.Failure{Category: stored.Category, Message: stored.Message, Retryable: stored.Retryable}
	if s.isHeld() {
		failure.RetryAfter = s.HeldUntil.Sub(s.Now)
	}
	return failure
}

// basis is stored with a token, so that a change of the spec or the secret ends its use.
func (s *tokenState) basis() []byte {
	hash := sha256.Sum256(slices.Concat(s.Spec, []byte(s.secret)))
	return hash[:]
}

func (c *Connections) readToken(ctx context.Context, namespace int32, name string) (*tokenState, error) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	row, err := queryNamed("connection", name, func() (tenantsql.ReadTokenRow, error) {
		return c.store.queries.ReadToken(ctx, tenantsql.ReadTokenParams{NamespaceID: namespace, Name: name})
	})
	if err != nil {
		return nil, err
	}
	if row.SealedSecret == nil {
		return nil, fault.Missing("secret", row.SecretName)
	}
	state := &tokenState{ReadTokenRow: row, namespace: namespace, name: name}
	if state.secret, err = c.store.openSecret(ctx, namespace, row.SecretName, row.SealedSecret); errors.Is(err, ErrUndecryptable) {
		return nil, BrokenSecret(row.SecretName)
	} else if err != nil {
		return nil, err
	}
	plain, _ := c.store.keys.Decrypt(tokenContext(namespace, name), row.Token) // one that cannot be read is asked for again
	if token, current := bytes.CutPrefix(plain, state.basis()); current {
		state.token = string(token)
	}
	return state, nil
}

// awaitRequest gives the state once a token request has ended after the one that was seen. It makes
// that request unless another process does. The steps that wait share it, so it outlives each of them.
func (c *Connections) awaitRequest(ctx context.Context, seen *tokenState) <-chan singleflight.Result {
	return c.requests.DoChan(fmt.Sprint(seen.namespace, "/", seen.name, "/", seen.Turn), func() (any, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*requestLease)
		defer cancel()
		for state := seen; ; {
			var err error
			if state.Now.Before(state.NextRequestAt) {
				pace.Sleep(ctx, tokenPoll)
			} else if err = c.requestToken(ctx, state); err != nil {
				return nil, err
			}
			if state, err = c.readToken(ctx, seen.namespace, seen.name); err != nil || state.Turn != seen.Turn {
				return state, err
			}
		}
	})
}

// requestToken asks for a token and stores the result. It does nothing if another process is first.
func (c *Connections) requestToken(ctx context.Context, s *tokenState) error {
	var spec wire.ConnectionSpec
	if err := json.Unmarshal(s.Spec, &spec); err != nil {
		return err
	}
	began, err := c.store.queries.BeginTokenRequest(ctx, tenantsql.BeginTokenRequestParams{
		NamespaceID: s.namespace, Name: s.name, Turn: s.Turn, LeaseMs: requestLease.Milliseconds(),
	})
	if errors.Is(err, pgx.ErrNoRows) {
		return nil
	} else if err != nil {
		return err
	}
	token, failure := activity.RequestToken(ctx, c.guard.Client(), spec, s.secret)
	if failure != nil {
		return c.saveFailure(ctx, s, began, failure)
	}
	c.metrics.requests.WithLabelValues("granted").Inc()
	return db.Retry(ctx, func() error {
		return c.store.db.Tx(ctx, func(tx *db.Tx) error {
			queries := tenantsql.New(tx)
			key, err := c.store.writingKey(ctx, queries)
			if err != nil {
				return err
			}
			return queries.SaveToken(ctx, tenantsql.SaveTokenParams{
				NamespaceID: s.namespace, Name: s.name, Turn: s.Turn, GapMs: requestGap.Milliseconds(),
				Token:       key.Encrypt(tokenContext(s.namespace, s.name), append(s.basis(), token.Value...)),
				RequestedAt: &began, ExpiresAt: new(began.Add(token.Lifetime)),
			})
		})
	})
}

func (c *Connections) saveFailure(ctx context.Context, s *tokenState, began time.Time, f *runner.Failure) error {
	c.metrics.requests.WithLabelValues("failed").Inc()
	c.log.Warn("a connection got no token", "namespace_id", s.namespace, "connection", s.name, "error", f.Message)
	stored, err := payload.Marshal(wire.TokenError{At: began.UTC(), Category: f.Category, Message: f.Message, Retryable: f.Retryable})
	if err != nil {
		return err
	}
	return db.Retry(ctx, func() error {
		return c.store.queries.SaveTokenFailure(ctx, tenantsql.SaveTokenFailureParams{
			NamespaceID: s.namespace, Name: s.name, Turn: s.Turn, Failure: stored,
			GapMs: requestGap.Milliseconds(), HeldMs: min(f.RetryAfter, maxHold).Milliseconds(),
		})
	})
}

// tokenContext ties an encrypted token to its row. See Keyring.Encrypt.
func tokenContext(namespace int32, name string) string {
	return fmt.Sprintf("token/%d/%s", namespace, name)
}
