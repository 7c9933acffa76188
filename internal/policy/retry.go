package policy

import (
	"encoding/json"
	"math"
	"slices"
	"time"

	"github.com/sluiceflow/sluice/internal/duration"
)

// The types of backoff.
const (
	Fixed       = "fixed"
	Exponential = "exponential"
)

// Defaults of a retry_policy that is present.
const (
	DefaultMaxRetries   = 3
	DefaultInitialDelay = Millis(1000)
	DefaultMaxDelay     = Millis(60_000)
	DefaultMultiplier   = 2.0
)

// Retry says which failures are tried again. The zero value allows one attempt.
type Retry struct {
	MaxRetries int      `json:"max_retries"`
	Backoff    Backoff  `json:"backoff"`
	Categories []string `json:"retryable_categories"`
}

// OrDefault returns r, or the defaults of a retry_policy if there is none.
func (r Retry) OrDefault() Retry {
	if r.Backoff.Type == "" {
		return new(partialRetry).resolve()
	}
	return r
}

// Allows reports whether a failure is retried, after so many retries already.
func (r Retry) Allows(retries int, category string, retryable bool) bool {
	if retries >= r.MaxRetries {
		return false
	}
	if len(r.Categories) == 0 {
		return retryable
	}
	// A client_error is never marked retryable, so listing that category is the
	// only way to retry it. Any other failure must be both listed and retryable.
	return slices.Contains(r.Categories, category) && (retryable || category == "client_error")
}

// Backoff spaces retries out. A fixed one has only an InitialDelay.
type Backoff struct {
	Type         string  `json:"type"`
	InitialDelay Millis  `json:"initial_delay_ms"`
	MaxDelay     Millis  `json:"max_delay_ms"`
	Multiplier   float64 `json:"multiplier"`
	Jitter       bool    `json:"jitter"`
}

// MarshalJSON writes only the members of b's type.
func (b Backoff) MarshalJSON() ([]byte, error) {
	if b.Type == Fixed {
		return json.Marshal(partialBackoff{Type: &b.Type, DelayMS: new(int64(b.InitialDelay))})
	}
	type plain Backoff
	return json.Marshal(plain(b))
}

// Delay returns the wait before a retry, counting from 0. random, from 0 to 1,
// picks the jitter. The caller supplies it so that the result is deterministic.
func (b Backoff) Delay(retry int, random float64) time.Duration {
	delay := b.InitialDelay.Duration()
	if b.Type == Fixed || delay == 0 {
		return delay
	}
	if grown := float64(delay) * math.Pow(b.Multiplier, float64(retry)); grown >= float64(duration.Max) {
		delay = duration.Max
	} else if retry > 0 && b.Multiplier > 1 {
		delay = max(delay, time.Duration(math.Round(grown)))
	}
	delay = min(delay, b.MaxDelay.Duration())
	if b.Jitter {
		half := delay / 2
		delay -= min(half, time.Duration(float64(half)*(1-random)))
	}
	return delay
}

func (m *partialRetry) resolve() Retry {
	if m == nil {
		return Retry{}
	}
	r := Retry{MaxRetries: int(or(m.MaxRetries, DefaultMaxRetries)), Categories: listOr(m.Categories, []string{})}
	b := m.Backoff
	if or(b.Type, Exponential) == Fixed {
		r.Backoff = Backoff{Type: Fixed, InitialDelay: Millis(or(b.DelayMS, int64(DefaultInitialDelay)))}
		return r
	}
	r.Backoff = Backoff{
		Type:         Exponential,
		InitialDelay: Millis(or(b.InitialDelayMS, int64(DefaultInitialDelay))),
		MaxDelay:     Millis(or(b.MaxDelayMS, int64(DefaultMaxDelay))),
		Multiplier:   or(b.Multiplier, DefaultMultiplier),
		Jitter:       or(b.Jitter, false),
	}
	return r
}
