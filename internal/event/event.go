// Package event publishes events, starts flows for them by triggers, and takes them in from other
// services by sources. A flow's own waits and publish steps are in internal/flow and internal/engine.
// docs/contribute/events.md has the design.
package event

import (
	"encoding/json"
	"log/slog"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/engine"
	"github.com/sluiceflow/sluice/internal/flow"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
	"github.com/sluiceflow/sluice/internal/wire"
)

// Config is what Events works with. Every field is needed.
type Config struct {
	DB        *db.DB
	Engine    *engine.Engine
	Tenants   *tenant.Store
	PublicURL string
	Logger    *slog.Logger
	Metrics   prometheus.Registerer
}

// Events is one process's way to events, triggers and sources. Triggers act only where Run is called.
type Events struct {
	db        *db.DB
	engine    *engine.Engine
	tenants   *tenant.Store
	publicURL string
	log       *slog.Logger
	metrics   *metrics

	publishes *db.Batcher[[]publication, stored]
}

// New makes the Events of one process.
func New(c Config) *Events {
	e := &Events{
		db: c.DB, engine: c.Engine, tenants: c.Tenants, publicURL: strings.TrimRight(c.PublicURL, "/"),
		log: c.Logger, metrics: newMetrics(c.Metrics),
	}
	e.publishes = e.newPublishBatcher()
	return e
}

func show(p flow.Published) wire.PublishedEvent {
	return wire.PublishedEvent{ID: p.ID, Name: p.Name, Key: p.Key, Data: payload.OrNull(p.Data), At: p.At()}
}

// refusalOf describes err to users.
func refusalOf(err error) wire.EventRefusal {
	code, detail := payload.Explain(err)
	return wire.EventRefusal{At: time.Now().UTC(), Code: code, Detail: detail}
}

func encodeRefusal(err error) []byte {
	encoded, _ := payload.Marshal(refusalOf(err)) // a time and clean text always encode
	return encoded
}

func decodeRefusal(encoded []byte) (r *wire.EventRefusal, err error) {
	if encoded != nil {
		err = json.Unmarshal(encoded, &r)
	}
	return r, err
}
