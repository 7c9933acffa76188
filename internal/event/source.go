package event

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// sourceSpec is a source, compiled.
type sourceSpec struct {
	wire.SourceSpec
	name, key, id template
}

// CheckSource refuses what is wrong with a source's JSON whatever is stored.
func CheckSource(body []byte) error {
	_, err := parseSource(body)
	return cmp.Or(checkSpecSize("source", body), err)
}

// parseSource checks a source's JSON and fills in its defaults.
func parseSource(body []byte) (*sourceSpec, error) {
	s := new(sourceSpec)
	if err := payload.Decode(body, &s.SourceSpec); err != nil {
		return nil, err
	}
	switch scheme, known := schemes[s.Verify]; {
	case !known:
		return nil, fault.Field("/verify", "verify must be github, stripe, slack, standard, hmac or none, not %s", payload.Quote(s.Verify))
	case scheme.verify == nil && s.Secret != "":
		return nil, fault.Field("/secret", "verify: none checks no signature, so it takes no secret")
	case scheme.verify != nil && s.Secret == "":
		return nil, fault.Field("/secret", "verify: %s needs the name of a stored secret", s.Verify)
	}
	if err := checkHMAC(&s.SourceSpec); err != nil {
		return nil, err
	}
	var ts templates
	if event := s.Event; event != nil {
		variables := []string{"body", "headers", "query"}
		s.name = ts.compileText("/event/name", event.Name, variables...)
		s.key = ts.compileText("/event/key", event.Key, variables...)
		s.id = ts.compileText("/event/id", event.ID, variables...)
	}
	if ts.err == nil && s.name.given() {
		if name, constant := s.name.compiled.Constant(); constant {
			if err := definition.CheckEventName(payload.Unquote(name)); err != nil {
				return nil, fault.Field("/event/name", "an event's name %v", err)
			}
		}
	}
	return s, ts.err
}

func checkHMAC(s *wire.SourceSpec) error {
	if s.Verify != "hmac" {
		if s.Header+s.Algorithm+s.Encoding+s.Prefix != "" {
			return fault.Field("/verify", "header, algorithm, encoding and prefix are only for verify: hmac")
		}
		return nil
	}
	s.Algorithm, s.Encoding = cmp.Or(s.Algorithm, "sha256"), cmp.Or(s.Encoding, "hex")
	switch {
	case !httpguts.ValidHeaderFieldName(s.Header):
		return fault.Field("/header", "verify: hmac needs the name of the header that holds the signature, not %s", payload.Quote(s.Header))
	case algorithms[s.Algorithm] == nil:
		return fault.Field("/algorithm", "algorithm must be sha1, sha256 or sha512, not %s", payload.Quote(s.Algorithm))
	case encodings[s.Encoding] == nil:
		return fault.Field("/encoding", "encoding must be hex or base64, not %s", payload.Quote(s.Encoding))
	}
	return nil
}

// PutSource checks a request body, and creates or replaces the source. A replaced source keeps its URL.
func (e *Events) PutSource(ctx context.Context, namespace int32, name string, body []byte) (_ wire.Source, created bool, _ error) {
	spec, err := e.checkSource(ctx, namespace, name, body)
	if err != nil {
		return wire.Source{}, false, err
	}
	params := eventsql.PutSourceParams{NamespaceID: namespace, Name: name, Token: rand.Text()}
	if params.Spec, err = payload.Marshal(spec.SourceSpec); err != nil {
		return wire.Source{}, false, err
	}
	var row eventsql.SluiceSource
	err = e.db.Tx(ctx, func(tx *db.Tx) (err error) {
		if _, err = namedSource(ctx, tx, namespace, name).BeginPut(ctx, tx, tenant.ETag(params.Spec)); err == nil {
			row, err = eventsql.New(tx).PutSource(ctx, params)
		}
		return err
	})
	if err != nil {
		return wire.Source{}, false, err
	}
	source, err := e.sourceOf(row)
	return source, row.Token == params.Token, err
}

// DryRunSource answers or refuses as PutSource would, and stores nothing. A new source has no URL.
func (e *Events) DryRunSource(ctx context.Context, namespace int32, name string, body []byte) (wire.Source, error) {
	spec, err := e.checkSource(ctx, namespace, name, body)
	if err != nil {
		return wire.Source{}, err
	}
	now := time.Now().UTC()
	old, err := e.Source(ctx, namespace, name)
	if fault.Is(err, fault.NotFound) {
		old.CreatedAt = now
	} else if err != nil {
		return wire.Source{}, err
	}
	source := wire.Source{Name: name, URL: old.URL, LastRefusal: old.LastRefusal, CreatedAt: old.CreatedAt, UpdatedAt: now}
	text, err := payload.Marshal(spec.SourceSpec)
	if err == nil {
		err = json.Unmarshal(text, &source)
	}
	return source, err
}

func (e *Events) checkSource(ctx context.Context, namespace int32, name string, body []byte) (*sourceSpec, error) {
	if err := cmp.Or(payload.CheckName("source", name), checkSpecSize("source", body)); err != nil {
		return nil, err
	}
	if strings.HasPrefix(name+".", definition.OwnEventPrefix) {
		return nil, fault.New(fault.Invalid, "invalid_name", "a source cannot be named flow, or begin with flow., since those events are Sluice's own")
	}
	spec, err := parseSource(body)
	if err != nil || spec.Secret == "" {
		return spec, err
	}
	if _, err = e.tenants.Secret(ctx, namespace, spec.Secret); fault.Is(err, fault.NotFound) {
		// The text is not repeated, because it may be the secret itself.
		err = fault.Field("/secret", "secret must name a stored secret, and there is none of that name; put the sender's signing secret at /v1/secrets/NAME first")
	}
	return spec, err
}

// DeleteSource removes a source, whose URL then answers 404.
func (e *Events) DeleteSource(ctx context.Context, namespace int32, name string) error {
	return e.db.Tx(ctx, func(tx *db.Tx) error {
		if err := namedSource(ctx, tx, namespace, name).BeginDelete(ctx, tx); err != nil {
			return err
		}
		return eventsql.New(tx).DeleteSource(ctx, eventsql.DeleteSourceParams{NamespaceID: namespace, Name: name})
	})
}

func namedSource(ctx context.Context, tx *db.Tx, namespace int32, name string) tenant.Named {
	return tenant.Named{Namespace: namespace, Kind: "source", Name: name, ETag: func() (string, error) {
		spec, err := eventsql.New(tx).SourceSpec(ctx, eventsql.SourceSpecParams{NamespaceID: namespace, Name: name})
		return tenant.ETag(spec), err
	}}
}

// Source returns one source.
func (e *Events) Source(ctx context.Context, namespace int32, name string) (wire.Source, error) {
	return getNamed(ctx, e.sources, func(s wire.Source) string { return s.Name }, "source", namespace, name)
}

// Sources returns up to limit sources whose names come after the given one.
func (e *Events) Sources(ctx context.Context, namespace int32, after string, limit int) ([]wire.Source, error) {
	return listNamed(ctx, e.sources, namespace, after, limit)
}

func (e *Events) sources(ctx context.Context, namespace int32, first, skipped string, limit int) ([]wire.Source, error) {
	rows, err := eventsql.New(e.db.Direct).ListSources(ctx, eventsql.ListSourcesParams{NamespaceID: namespace, First: first, Skipped: skipped, MaxRows: int32(limit)})
	sources := make([]wire.Source, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		sources[i], err = e.sourceOf(rows[i])
	}
	return sources, err
}

func (e *Events) sourceOf(row eventsql.SluiceSource) (s wire.Source, err error) {
	if err = json.Unmarshal(row.Spec, &s); err == nil {
		s.LastRefusal, err = decodeRefusal(row.LastRefusal)
	}
	if err != nil {
		return s, fmt.Errorf("reading source %s: %w", row.Name, err)
	}
	s.Name, s.URL, s.CreatedAt, s.UpdatedAt = row.Name, e.publicURL+"/sources/"+row.Token, row.CreatedAt.UTC(), row.UpdatedAt.UTC()
	s.ETag = tenant.ETag(row.Spec)
	return s, nil
}
