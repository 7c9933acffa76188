package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/flowsql"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/pace"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
)

const (
	maxCached           = 1024
	maxDescriptionBytes = 4096
)

// Catalog is the definitions of all namespaces.
type Catalog struct {
	db       *db.DB
	compiled *compiledCache
	resolved *lru.Cache[DefinitionRef, usableVersion]
}

// DefinitionRef names a version of a definition. Version zero is the newest.
type DefinitionRef struct {
	Namespace int32
	Name      string
	Version   int32
}

// usableVersion is the version that a start gets, and whether its definition is paused.
type usableVersion = flowsql.UsableVersionRow

// DefinitionSummary describes one version.
type DefinitionSummary struct {
	Name        string
	Version     int32
	Description string
	CreatedAt   time.Time
	PausedAt    time.Time // zero unless the definition is paused
}

// StoredDefinition is one version in full.
type StoredDefinition struct {
	DefinitionSummary
	Body   json.RawMessage
	Source string
	ETag   string
}

// NewCatalog makes a catalog.
func NewCatalog(d *db.DB) *Catalog {
	// lru.New fails only for a size below one.
	resolved, _ := lru.New[DefinitionRef, usableVersion](maxCached)
	return &Catalog{db: d, compiled: newCompiledCache(pace.Memory() / 10), resolved: resolved}
}

// Registration is what became of a definition that Put accepted.
type Registration struct {
	Version  int32
	Created  bool
	ETag     string // empty for a version that a dry run has not stored
	Warnings []definition.Fault
}

// Put stores source, which is JSON or YAML, as the next version, unless it says
// the same as the newest. A dry run gives the same answer and stores nothing.
func (c *Catalog) Put(ctx context.Context, namespace int32, name string, source []byte, dryRun bool) (r Registration, err error) {
	if err := payload.CheckName("definition", name); err != nil {
		return r, err
	}
	def, err := definition.Parse(source)
	if err != nil {
		return r, err
	}
	if source, err = payload.ToUTF8(source); err != nil {
		return r, err
	}
	r.Warnings = def.Warnings
	err = c.db.Tx(ctx, func(tx *db.Tx) error {
		sql, named := flowsql.New(tx), namedDefinition(ctx, tx, namespace, name)
		stored, err := named.Lock(ctx, tx)
		if err != nil {
			return err
		}
		highest, err := sql.HighestDefinition(ctx, flowsql.HighestDefinitionParams{NamespaceID: namespace, Name: name})
		switch {
		case err == nil && !highest.Deleted && payload.Equal(highest.Body, def.JSON):
			r.Version, r.ETag = highest.Version, stored
			return nil
		case err != nil && !errors.Is(err, pgx.ErrNoRows):
			return err
		}
		r.Version, r.Created = highest.Version+1, true
		if err := named.Check(ctx, stored); err != nil || dryRun {
			return err
		}
		r.ETag = definitionETag(name, r.Version)
		if err := tenant.Audit(ctx, tx, tenant.Detail{"version": r.Version}); err != nil {
			return err
		}
		return sql.InsertDefinition(ctx, flowsql.InsertDefinitionParams{
			NamespaceID: namespace, Name: name, Version: r.Version, Body: def.JSON, Source: source, Format: int16(def.Format),
			Description: payload.CleanText(def.Description, maxDescriptionBytes),
		})
	})
	c.resolved.Remove(DefinitionRef{Namespace: namespace, Name: name})
	return r, err
}

func namedDefinition(ctx context.Context, tx *db.Tx, namespace int32, name string) tenant.Named {
	return tenant.Named{Namespace: namespace, Kind: "definition", Name: name, ETag: func() (string, error) {
		newest, err := flowsql.New(tx).UsableVersion(ctx, flowsql.UsableVersionParams{NamespaceID: namespace, Name: name})
		return definitionETag(name, newest.Version), err
	}}
}

// definitionETag needs no body, because versions never change and their numbers are never reused.
func definitionETag(name string, version int32) string {
	return tenant.ETag(fmt.Appendf(nil, "[%q,%d]", name, version))
}

// Get returns one version.
func (c *Catalog) Get(ctx context.Context, ref DefinitionRef) (StoredDefinition, error) {
	if !ref.possible() {
		return StoredDefinition{}, ref.missing()
	}
	row, err := flowsql.New(c.db.Direct).GetDefinition(ctx, flowsql.GetDefinitionParams{NamespaceID: ref.Namespace, Name: ref.Name, Version: ref.Version})
	if errors.Is(err, pgx.ErrNoRows) {
		err = ref.missing()
	}
	return StoredDefinition{DefinitionSummary{row.Name, row.Version, row.Description, row.CreatedAt.UTC(), db.TimeOrZero(row.PausedAt)}, row.Body, string(row.Source), definitionETag(row.Name, row.Version)}, err
}

// List returns the newest version of each definition whose name follows after.
func (c *Catalog) List(ctx context.Context, namespace int32, after string, limit int) ([]DefinitionSummary, error) {
	rows, err := flowsql.New(c.db.Direct).ListDefinitions(ctx, flowsql.ListDefinitionsParams{NamespaceID: namespace, After: after, MaxRows: int32(limit)})
	return definitionSummaries(rows), err
}

// Versions returns a definition's versions below ref's, newest first.
func (c *Catalog) Versions(ctx context.Context, ref DefinitionRef, limit int) ([]DefinitionSummary, error) {
	if _, err := c.resolve(ctx, DefinitionRef{Namespace: ref.Namespace, Name: ref.Name}, true); err != nil {
		return nil, err
	}
	if ref.Version == 0 {
		ref.Version = math.MaxInt32
	}
	rows, err := flowsql.New(c.db.Direct).ListVersions(ctx, flowsql.ListVersionsParams{NamespaceID: ref.Namespace, Name: ref.Name, Before: ref.Version, MaxRows: int32(limit)})
	return definitionSummaries(rows), err
}

func definitionSummaries[Row flowsql.ListDefinitionsRow | flowsql.ListVersionsRow](rows []Row) []DefinitionSummary {
	list := make([]DefinitionSummary, len(rows))
	for i, row := range rows {
		list[i] = DefinitionSummary(row)
		list[i].CreatedAt, list[i].PausedAt = list[i].CreatedAt.UTC(), db.TimeOrZero(list[i].PausedAt)
	}
	return list
}

// Delete hides every version from new starts. Flows that have begun go on.
func (c *Catalog) Delete(ctx context.Context, namespace int32, name string) error {
	ref := DefinitionRef{Namespace: namespace, Name: name}
	if !ref.possible() {
		return ref.missing()
	}
	return c.db.Tx(ctx, func(tx *db.Tx) error {
		if err := namedDefinition(ctx, tx, namespace, name).BeginDelete(ctx, tx); err != nil {
			return err
		}
		return flowsql.New(tx).DeleteDefinition(ctx, flowsql.DeleteDefinitionParams{NamespaceID: namespace, Name: name})
	})
}

// resolve returns the version that a start of ref gets. Unless fresh, the answer
// may be out of date: the statement that inserts the flow checks it again.
func (c *Catalog) resolve(ctx context.Context, ref DefinitionRef, fresh bool) (usableVersion, error) {
	if version, ok := c.resolved.Get(ref); ok && !fresh {
		return version, nil
	}
	if !ref.possible() {
		return usableVersion{}, ref.missing()
	}
	version, err := flowsql.New(c.db.Direct).UsableVersion(ctx, flowsql.UsableVersionParams{NamespaceID: ref.Namespace, Name: ref.Name, Version: ref.Version})
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		c.resolved.Remove(ref)
		return usableVersion{}, ref.missing()
	case err != nil:
		return usableVersion{}, err
	}
	c.resolved.Add(ref, version)
	return version, nil
}

// Load returns an exact version, compiled, even if it has been deleted. Versions
// never change and their numbers are never reused, so the cache is never stale.
func (c *Catalog) Load(ctx context.Context, conn flowsql.DBTX, ref DefinitionRef) (*definition.Definition, error) {
	if def := c.compiled.get(ref); def != nil {
		return def, nil
	}
	row, err := flowsql.New(conn).DefinitionBody(ctx, flowsql.DefinitionBodyParams{NamespaceID: ref.Namespace, Name: ref.Name, Version: ref.Version})
	if errors.Is(err, pgx.ErrNoRows) {
		err = ref.missing()
	}
	if err != nil {
		return nil, err
	}
	if row.Format > definition.Format {
		return nil, errNewerFormat
	}
	return c.compiled.compile(ref, row.Body)
}

// possible keeps names that PostgreSQL would choke on out of queries.
func (r DefinitionRef) possible() bool { return payload.CheckName("definition", r.Name) == nil }

func (r DefinitionRef) missing() error {
	if r.Version != 0 {
		return fault.New(fault.NotFound, "not_found", "there is no version %d of definition %s in this namespace", r.Version, payload.Quote(r.Name))
	}
	return fault.New(fault.NotFound, "not_found", "there is no definition %s in this namespace; register it with PUT /v1/definitions/{name}", payload.Quote(r.Name))
}
