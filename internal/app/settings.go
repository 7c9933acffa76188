package app

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/duration"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/policy"
	"github.com/sluiceflow/sluice/internal/runner"
	"github.com/sluiceflow/sluice/internal/tenant"
)

const (
	defaultListen = "127.0.0.1:8080"
	maxSlots      = 100_000
	minLease      = 100 * time.Millisecond
)

// Settings are common to the api and the worker. Each is text, as it was given,
// so that one check can name every setting that is wrong.
type Settings struct {
	DatabaseURL       string `env:"DATABASE_URL" placeholder:"URL" help:"PostgreSQL 15 or later."`
	Schema            string `env:"SLUICE_SCHEMA" placeholder:"NAME" help:"The PostgreSQL schema for Sluice's tables. By default, the first in the role's search_path."`
	SecretKey         string `env:"SLUICE_SECRET_KEY" placeholder:"KEY" help:"At least 32 characters. Encrypts secrets and signs URLs."`
	PreviousSecretKey string `env:"SLUICE_PREVIOUS_SECRET_KEY" placeholder:"KEY" help:"A second key to read with, while the secret key is rotated."`
	PublicURL         string `env:"SLUICE_PUBLIC_URL" placeholder:"URL" help:"Base of the signal and stream URLs that Sluice hands out."`
	MetricsListen     string `env:"SLUICE_METRICS_LISTEN" placeholder:"HOST:PORT" help:"Serves /metrics, /healthz and /readyz. Off when empty."`
	EgressAllow       string `env:"SLUICE_EGRESS_ALLOW" placeholder:"LIST" help:"Comma-separated CIDRs and host names that may be called although private."`
	LogLevel          string `env:"SLUICE_LOG_LEVEL" placeholder:"info" help:"debug, info, warn or error."`
	LogFormat         string `env:"SLUICE_LOG_FORMAT" placeholder:"json" help:"json or text."`
}

// APISettings are the api's own.
type APISettings struct {
	APIKey string `name:"api-key" env:"SLUICE_API_KEY" placeholder:"KEY" help:"The operator's key."`
	Listen string `env:"SLUICE_LISTEN" placeholder:"127.0.0.1:8080" help:"Where the API listens."`
}

// WorkerSettings are the worker's own.
type WorkerSettings struct {
	Slots          string `env:"SLUICE_SLOTS" placeholder:"256" help:"Activities at once."`
	Lease          string `env:"SLUICE_LEASE" placeholder:"30s" help:"Lease length."`
	LeaseRenewal   string `env:"SLUICE_LEASE_RENEWAL" placeholder:"DURATION" help:"Time between renewals. A third of the lease by default."`
	ShutdownGrace  string `env:"SLUICE_SHUTDOWN_GRACE" placeholder:"20s" help:"How long running activities may finish after SIGTERM."`
	Capabilities   string `env:"SLUICE_CAPABILITIES" placeholder:"LIST" help:"Comma-separated."`
	Locality       string `env:"SLUICE_LOCALITY" placeholder:"NAME" help:"Where this worker is, for preferred_locality."`
	IsolationLevel string `env:"SLUICE_ISOLATION_LEVEL" placeholder:"NAME" help:"The isolation_level of the tasks that it takes."`
	Retention      string `env:"SLUICE_RETENTION" placeholder:"14d" help:"How long ended flows are kept."`
	AuditRetention string `env:"SLUICE_AUDIT_RETENTION" placeholder:"365d" help:"How long audit entries are kept."`
}

// checked is a process's settings, parsed.
type checked struct {
	Config
	keys   *tenant.Keyring
	egress *egress.Guard

	slots                                            int
	lease, renewal, grace, retention, auditRetention time.Duration
	capabilities                                     []string

	faults []error
}

func check(config Config) (*checked, error) {
	c := &checked{Config: config}
	c.checkCommon()
	if c.API != nil {
		c.checkAPI(c.API)
	}
	if c.Worker != nil {
		c.checkWorker(c.Worker)
	}
	return c, errors.Join(c.faults...)
}

// note records err, if there is one, under a setting's name.
func (c *checked) note(name string, err error) {
	switch {
	case err == nil:
	case strings.HasPrefix(err.Error(), name):
		c.faults = append(c.faults, err)
	default:
		c.faults = append(c.faults, fmt.Errorf("%s: %w", name, err))
	}
}

func (c *checked) checkCommon() {
	var err error
	if c.DatabaseURL == "" {
		err = errors.New("not set; give a URL such as postgres://user:password@host:5432/sluice")
	} else {
		_, err = pgxpool.ParseConfig(c.DatabaseURL)
	}
	c.note("DATABASE_URL", err)
	c.note("SLUICE_SCHEMA", db.CheckSchema(c.Schema))

	c.keys, err = tenant.NewKeyring(c.SecretKey)
	if c.note("SLUICE_SECRET_KEY", err); err == nil {
		c.keys, err = c.keys.WithPrevious(c.PreviousSecretKey)
		c.note("SLUICE_PREVIOUS_SECRET_KEY", err)
	}
	c.egress, err = egress.New(c.EgressAllow)
	c.note("SLUICE_EGRESS_ALLOW", err)
	c.note("SLUICE_METRICS_LISTEN", checkAddress(c.MetricsListen))

	if c.PublicURL != "" {
		u, err := url.Parse(c.PublicURL)
		if err != nil || !payload.IsHTTPURL(u) || u.Host == "" || strings.ContainsAny(c.PublicURL, "?#") {
			c.note("SLUICE_PUBLIC_URL", fmt.Errorf("%q is not a base URL such as https://sluice.example", c.PublicURL))
		}
	}
}

func (c *checked) checkAPI(s *APISettings) {
	switch {
	case s.APIKey == "":
		c.note("SLUICE_API_KEY", errors.New("not set; choose a long random key for the operator, such as from `openssl rand -hex 32`"))
	case strings.ContainsFunc(s.APIKey, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }):
		c.note("SLUICE_API_KEY", errors.New("has white space or a control character, which an Authorization header cannot carry"))
	}
	c.note("SLUICE_LISTEN", checkAddress(s.Listen))
}

func checkAddress(address string) error {
	if address == "" {
		return nil
	}
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%q is not an address such as %s or :8080", address, defaultListen)
	}
	return nil
}

func (c *checked) checkWorker(s *WorkerSettings) {
	c.slots = runner.DefaultSlots
	if s.Slots != "" {
		var err error
		if c.slots, err = strconv.Atoi(s.Slots); err != nil || c.slots < 1 || c.slots > maxSlots {
			c.note("SLUICE_SLOTS", fmt.Errorf("%q is not a whole number from 1 to %d", s.Slots, maxSlots))
		}
	}
	c.lease = c.duration("SLUICE_LEASE", s.Lease, runner.DefaultLease, minLease)
	c.renewal = c.duration("SLUICE_LEASE_RENEWAL", s.LeaseRenewal, c.lease/3, time.Millisecond)
	if c.renewal >= c.lease {
		c.note("SLUICE_LEASE_RENEWAL", fmt.Errorf("%s is not shorter than SLUICE_LEASE, %s", duration.Format(c.renewal), duration.Format(c.lease)))
	}
	c.grace = c.duration("SLUICE_SHUTDOWN_GRACE", s.ShutdownGrace, runner.DefaultGrace, 0)
	c.retention = c.duration("SLUICE_RETENTION", s.Retention, 14*24*time.Hour, time.Millisecond)
	c.auditRetention = c.duration("SLUICE_AUDIT_RETENTION", s.AuditRetention, tenant.DefaultAuditRetention, time.Millisecond)

	var list []string
	for name := range strings.SplitSeq(s.Capabilities, ",") {
		if name = strings.TrimSpace(name); name != "" {
			list = append(list, name)
		}
	}
	var err error
	c.capabilities, err = policy.CheckCapabilities(list)
	c.note("SLUICE_CAPABILITIES", err)
	c.note("SLUICE_LOCALITY", payload.CheckText("", s.Locality, policy.MaxAttributeBytes))
	c.note("SLUICE_ISOLATION_LEVEL", payload.CheckText("", s.IsolationLevel, policy.MaxAttributeBytes))
}

// duration reads a setting. One that is empty or wrong gives the default.
func (c *checked) duration(name, text string, byDefault, least time.Duration) time.Duration {
	if text == "" {
		return byDefault
	}
	d, err := duration.Parse(text)
	if err == nil && d < least {
		err = fmt.Errorf("%s is below the least, %s", text, duration.Format(least))
	}
	if err != nil {
		c.note(name, err)
		return byDefault
	}
	return d
}
