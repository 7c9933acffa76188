package event

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/db/eventsql"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

const maxTokenBytes = 64

var errNoSource = fault.New(fault.NotFound, "not_found", "no source has this URL; check that it was copied whole, and that the source has not been deleted")

// Request is what a service has posted to a source's URL.
type Request struct {
	Header http.Header
	Query  url.Values
	Read   func() ([]byte, error)                // returns the raw body; it is not called for an unknown URL
	Parse  func([]byte) (json.RawMessage, error) // makes a verified body the event's data
}

// Receive checks a request, and publishes its event.
func (e *Events) Receive(ctx context.Context, token string, r Request) (wire.SourceReceipt, error) {
	if payload.CheckStorable(token, maxTokenBytes) != nil {
		return wire.SourceReceipt{}, errNoSource
	}
	sql := eventsql.New(e.db.Direct)
	source, err := sql.SourceByToken(ctx, token)
	if errors.Is(err, pgx.ErrNoRows) {
		err = errNoSource
	}
	if err != nil {
		return wire.SourceReceipt{}, err
	}
	receipt, err := e.receive(ctx, source, r)
	if fault.As(err) != nil && !db.Retryable(err) {
		e.metrics.refused.Inc()
		_ = sql.NoteRefusal(ctx, eventsql.NoteRefusalParams{Token: token, LastRefusal: encodeRefusal(err)}) // the sender is told all the same
	}
	return receipt, err
}

func (e *Events) receive(ctx context.Context, source eventsql.SluiceSource, r Request) (receipt wire.SourceReceipt, _ error) {
	spec, err := parseSource(source.Spec)
	if err != nil {
		return receipt, err
	}
	body, err := r.Read()
	if err == nil {
		err = e.verify(ctx, source.NamespaceID, signed{spec: &spec.SourceSpec, header: r.Header, body: body, now: time.Now()})
	}
	if err != nil {
		return receipt, err
	}
	data, err := r.Parse(body)
	if err != nil {
		return receipt, err
	}
	if data = payload.OrNull(data); spec.Verify == "slack" && textAt(data, "type") == "url_verification" {
		return wire.SourceReceipt{Challenge: textAt(data, "challenge")}, nil
	}
	event, err := spec.eventOf(source.Name, r, data)
	if err != nil {
		return receipt, err
	}
	return wire.SourceReceipt{ID: *event.ID}, e.PublishAll(ctx, source.NamespaceID, []wire.NewEvent{event})[0].Err
}

func (e *Events) verify(ctx context.Context, namespace int32, s signed) (err error) {
	verify := schemes[s.spec.Verify].verify
	if verify == nil {
		return nil
	}
	s.secret, err = e.tenants.Reveal(ctx, namespace, s.spec.Secret)
	switch {
	case fault.Is(err, fault.NotFound) || errors.Is(err, tenant.ErrUndecryptable) || err == nil && s.secret == "":
		return badSignature("the source's secret is missing, empty or unreadable, so no signature can be checked; put the secret again")
	case err != nil:
		return err
	}
	return verify(s)
}

func (s *sourceSpec) eventOf(source string, r Request, data json.RawMessage) (wire.NewEvent, error) {
	variables := scope{
		"body":    func() json.RawMessage { return data },
		"headers": sync.OnceValue(func() json.RawMessage { return fieldsOf(r.Header, strings.ToLower) }),
		"query":   sync.OnceValue(func() json.RawMessage { return fieldsOf(r.Query, strings.Clone) }),
	}
	kind, id := schemes[s.Verify].identify(r.Header, data)
	name := source
	if kind != "" {
		name += "." + kind
	}
	name, nameErr := s.name.text(variables, name)
	key, keyErr := s.key.text(variables, "")
	id, idErr := s.id.text(variables, id)
	return wire.NewEvent{Name: name, Key: key, Data: data, ID: new(source + ":" + cmp.Or(id, uuid.NewString()))}, cmp.Or(nameErr, keyErr, idErr)
}

// fieldsOf makes an object of strings of headers or parameters. Repeated values are joined with commas.
func fieldsOf(fields map[string][]string, spell func(string) string) json.RawMessage {
	object := make(map[string]string, len(fields))
	for name, values := range fields {
		object[payload.CleanText(spell(name), payload.MaxBytes)] = payload.CleanText(strings.Join(values, ", "), payload.MaxBytes)
	}
	encoded, _ := payload.Marshal(object) // clean text always encodes
	return encoded
}
