package tenant

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/singleflight"

	"github.com/sluiceflow/sluice/internal/activity"
	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/tenantsql"
	"github.com/sluiceflow/sluice/internal/egress"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/wire"
)

// ClientCredentials is the one type of connection.
const ClientCredentials = "oauth2_client_credentials"

const maxConnectionBytes = 16 << 10

// Connections stores how to get OAuth tokens, and gets them. It is safe for concurrent use.
type Connections struct {
	store    *Store
	guard    *egress.Guard
	log      *slog.Logger
	metrics  tokenMetrics
	requests singleflight.Group
}

// NewConnections returns the connections of a store's namespaces. It holds nothing that needs closing.
func NewConnections(store *Store, guard *egress.Guard, registerer prometheus.Registerer, log *slog.Logger) *Connections {
	return &Connections{store: store, guard: guard, log: log, metrics: newTokenMetrics(registerer)}
}

// CheckConnection refuses what is wrong with a connection's JSON whatever is stored.
func CheckConnection(body []byte) error {
	_, err := parseConnection(body)
	return err
}

func parseConnection(body []byte) (spec wire.ConnectionSpec, _ error) {
	if len(body) > maxConnectionBytes {
		return spec, fault.New(fault.TooLarge, "too_large", "the connection has %d bytes; the limit is %d KiB", len(body), maxConnectionBytes>>10)
	}
	if err := payload.Decode(body, &spec); err != nil {
		return spec, err
	}
	switch address, err := url.Parse(spec.TokenURL); {
	case spec.Type != ClientCredentials:
		return spec, fault.Field("/type", "type must be %s, not %s", ClientCredentials, payload.Quote(spec.Type))
	case err != nil || !payload.IsHTTPURL(address):
		return spec, fault.New(fault.Invalid, "invalid_url", "token_url must be a URL that starts with https:// or http://").At("/token_url")
	case address.User != nil:
		return spec, fault.Field("/token_url", "token_url is shown and stored in clear, so it cannot hold a user or password; use client_id and client_secret")
	case spec.ClientID == "":
		return spec, fault.Field("/client_id", "a connection needs a client_id")
	case !isName(spec.ClientSecret):
		return spec, errNoClientSecret
	case spec.ClientAuth != "" && spec.ClientAuth != activity.ClientAuthBasic && spec.ClientAuth != activity.ClientAuthBody:
		return spec, fault.Field("/client_auth", "client_auth must be basic or body, not %s", payload.Quote(spec.ClientAuth))
	}
	for i, scope := range spec.Scopes {
		if scope == "" || strings.ContainsFunc(scope, func(r rune) bool { return r <= ' ' }) {
			return spec, fault.Field(fmt.Sprint("/scopes/", i), "a scope cannot be empty or hold white space; give each scope an entry of its own")
		}
	}
	for _, taken := range [][2]string{{"grant_type", "type"}, {"client_id", "client_id"}, {"client_secret", "client_secret"}, {"scope", "scopes"}} {
		if _, given := spec.Params[taken[0]]; given {
			return spec, fault.Field("/params/"+taken[0], "params cannot set %s, which comes from the connection's %s", taken[0], taken[1])
		}
	}
	// Empty means absent, also to the ETag.
	if len(spec.Scopes) == 0 {
		spec.Scopes = nil
	}
	if len(spec.Params) == 0 {
		spec.Params = nil
	}
	return spec, nil
}

// The text is not repeated, because it may be the secret itself.
var errNoClientSecret = fault.Field("/client_secret",
	"client_secret must name a stored secret, and there is none of that name; put the client's secret at /v1/secrets/NAME first")

// check returns a connection's spec, and that as it is stored.
func (c *Connections) check(ctx context.Context, namespace int32, name string, body []byte) (spec wire.ConnectionSpec, text []byte, _ error) {
	spec, err := parseConnection(body)
	if err = cmp.Or(payload.CheckName("connection", name), err, fault.Under("/token_url", c.guard.CheckURL(spec.TokenURL))); err != nil {
		return spec, nil, err
	}
	if _, err = c.store.Secret(ctx, namespace, spec.ClientSecret); fault.Is(err, fault.NotFound) {
		err = errNoClientSecret
	}
	if err != nil {
		return spec, nil, err
	}
	text, err = payload.Marshal(spec)
	return spec, text, err
}

// Put checks a request body, and creates or replaces the connection. One that changes loses its token.
func (c *Connections) Put(ctx context.Context, namespace int32, name string, body []byte) (_ wire.Connection, created bool, _ error) {
	spec, text, err := c.check(ctx, namespace, name, body)
	if err != nil {
		return wire.Connection{}, false, err
	}
	var row tenantsql.GetConnectionRow
	err = c.store.db.Tx(ctx, func(tx *db.Tx) error {
		if _, err := namedConnection(ctx, tx, namespace, name, &row).BeginPut(ctx, tx, ETag(text)); err != nil {
			return err
		}
		if created = row.Spec == nil; !created && ETag(row.Spec) == ETag(text) {
			return nil
		}
		put, err := tenantsql.New(tx).PutConnection(ctx, tenantsql.PutConnectionParams{NamespaceID: namespace, Name: name, Spec: text, SecretName: spec.ClientSecret})
		row = tenantsql.GetConnectionRow(put)
		return err
	})
	if err != nil {
		return wire.Connection{}, false, err
	}
	connection, err := connectionOf(row)
	return connection, created, err
}

// DryRun answers or refuses as Put would, and stores nothing.
func (c *Connections) DryRun(ctx context.Context, namespace int32, name string, body []byte) (wire.Connection, error) {
	_, text, err := c.check(ctx, namespace, name, body)
	if err != nil {
		return wire.Connection{}, err
	}
	now := time.Now()
	old, err := c.Get(ctx, namespace, name)
	if fault.Is(err, fault.NotFound) {
		old.CreatedAt = now
	} else if err != nil {
		return wire.Connection{}, err
	}
	connection, err := connectionOf(tenantsql.GetConnectionRow{Name: name, Spec: text, CreatedAt: old.CreatedAt, UpdatedAt: now})
	connection.ETag = ""
	return connection, err
}

// Delete removes a connection and its token.
func (c *Connections) Delete(ctx context.Context, namespace int32, name string) error {
	return c.store.db.Tx(ctx, func(tx *db.Tx) error {
		if err := namedConnection(ctx, tx, namespace, name, new(tenantsql.GetConnectionRow)).BeginDelete(ctx, tx); err != nil {
			return err
		}
		return tenantsql.New(tx).DeleteConnection(ctx, tenantsql.DeleteConnectionParams{NamespaceID: namespace, Name: name})
	})
}

// namedConnection leaves the row that it reads in stored.
func namedConnection(ctx context.Context, tx *db.Tx, namespace int32, name string, stored *tenantsql.GetConnectionRow) Named {
	return Named{Namespace: namespace, Kind: "connection", Name: name, ETag: func() (_ string, err error) {
		*stored, err = tenantsql.New(tx).GetConnection(ctx, tenantsql.GetConnectionParams{NamespaceID: namespace, Name: name})
		return ETag(stored.Spec), err
	}}
}

// Get returns one connection.
func (c *Connections) Get(ctx context.Context, namespace int32, name string) (wire.Connection, error) {
	row, err := queryNamed("connection", name, func() (tenantsql.GetConnectionRow, error) {
		return c.store.queries.GetConnection(ctx, tenantsql.GetConnectionParams{NamespaceID: namespace, Name: name})
	})
	if err != nil {
		return wire.Connection{}, err
	}
	return connectionOf(row)
}

// List returns up to limit connections whose names sort after the given one.
func (c *Connections) List(ctx context.Context, namespace int32, after string, limit int) ([]wire.Connection, error) {
	if after != "" && !isName(after) {
		return nil, fault.ErrBadCursor
	}
	rows, err := c.store.queries.ListConnections(ctx, tenantsql.ListConnectionsParams{NamespaceID: namespace, After: after, MaxRows: int64(limit)})
	connections := make([]wire.Connection, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		connections[i], err = connectionOf(tenantsql.GetConnectionRow(rows[i]))
	}
	return connections, err
}

func connectionOf(row tenantsql.GetConnectionRow) (c wire.Connection, err error) {
	if err = json.Unmarshal(row.Spec, &c); err == nil && row.Failure != nil {
		err = json.Unmarshal(row.Failure, &c.LastError)
	}
	if err != nil {
		return c, fmt.Errorf("reading connection %s: %w", row.Name, err)
	}
	c.Name, c.ETag, c.CreatedAt, c.UpdatedAt = row.Name, ETag(row.Spec), row.CreatedAt.UTC(), row.UpdatedAt.UTC()
	c.TokenExpiresAt = db.InUTC(row.ExpiresAt)
	return c, nil
}
