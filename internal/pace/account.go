package pace

import (
	"context"
	"errors"

	"github.com/sluiceflow/sluice/internal/fault"
)

const (
	// freeBytes may be held without being counted. They cost less than the connection that they go to.
	freeBytes = 8 << 10
	// copies is how often loaded bytes are in memory at most: as read, while encoded, and as the answer.
	copies = 3
)

// ErrNoRoom means that an Account's pool cannot spare the bytes now.
var ErrNoRoom = fault.New(fault.Unavailable, "overloaded", "this process holds as many large answers as it can; try again shortly")

// ErrOverLimit means that more was loaded than Account.Limit allows.
var ErrOverLimit = errors.New("more bytes were loaded than the account's limit")

// Account counts the bytes that one request loads against a Pool. It travels in the
// request's context, and package db charges it for each row before copying the row.
//
// A charge never waits, because its caller holds memory and perhaps a connection. It fails
// instead, and Load waits with nothing held and begins again.
//
// An Account is for one goroutine at a time. A nil one counts nothing.
type Account struct {
	Limit int // bytes that may be loaded; zero for any number

	share  Share
	loaded int // bytes
	wanted int // of the pool, by the last call that failed
}

// NewAccount returns an account that draws on a share.
func NewAccount(share Share) *Account { return &Account{share: share} }

type accountKey struct{}

// WithAccount returns a context whose loads are charged to a.
func WithAccount(ctx context.Context, a *Account) context.Context {
	return context.WithValue(ctx, accountKey{}, a)
}

// AccountOf returns the context's account, or nil.
func AccountOf(ctx context.Context) *Account {
	a, _ := ctx.Value(accountKey{}).(*Account)
	return a
}

// Charge counts bytes that are about to be loaded.
func (a *Account) Charge(bytes int) error {
	if a == nil {
		return nil
	}
	a.loaded += bytes
	switch need := copies * a.loaded; {
	case a.Limit > 0 && a.loaded > a.Limit:
		return ErrOverLimit
	case a.loaded <= freeBytes || need <= a.share.Amount() || a.share.TryResize(need):
		return nil
	default:
		a.wanted = 2 * need // more may follow, and doubling bounds the work that is repeated
		return ErrNoRoom
	}
}

// Keep says that only so many bytes remain in memory, in place of all that was charged.
// Keep(0) always succeeds.
func (a *Account) Keep(bytes int) error {
	if a == nil {
		return nil
	}
	if bytes <= freeBytes {
		bytes = 0
	}
	if !a.share.TryResize(bytes) {
		a.wanted = copies * bytes
		return ErrNoRoom
	}
	a.loaded = 0
	return nil
}

// Forget says that what was charged has been dropped. The room stays taken for what is loaded next.
func (a *Account) Forget() { a.loaded = 0 }

// Release gives everything back.
func (a *Account) Release() { _ = a.Keep(0) }

// Load calls load, and again whenever it fails with ErrNoRoom, after waiting for the room
// that it lacked. So load must be safe to repeat, and must keep nothing when it fails.
// Load returns ErrNoRoom only if ctx ends during a wait.
func (a *Account) Load(ctx context.Context, load func() error) error {
	for {
		err := load()
		if a == nil || !errors.Is(err, ErrNoRoom) {
			return err
		}
		wanted := a.wanted
		a.loaded, a.wanted = 0, 0
		if a.share.Await(ctx, wanted) != nil || ctx.Err() != nil {
			return ErrNoRoom
		}
	}
}
