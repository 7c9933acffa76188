package cli

import (
	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/event"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

// What a file may describe.
const (
	definitionKind = "definition"
	triggerKind    = "trigger"
	sourceKind     = "source"
)

// kindOfFile tells by members that no definition has. It returns a trigger's or a source's JSON, and its first fault.
func kindOfFile(text []byte) (kind string, spec []byte, faults []source.Fault) {
	doc, faults, err := source.Read(text)
	has := func(name string) bool { return payload.Member(doc.JSON, name) != nil }
	switch {
	case err != nil || doc == nil || has("steps"):
		return definitionKind, nil, nil
	case has("verify"):
		kind, err = sourceKind, event.CheckSource(doc.JSON)
	case has("event") || has("start"):
		kind, err = triggerKind, event.CheckTrigger(doc.JSON)
	default:
		return definitionKind, nil, nil
	}
	if refusal := fault.As(err); refusal != nil && len(faults) == 0 {
		faults = []source.Fault{{Pointer: refusal.Pointer, Message: refusal.Detail}}
		doc.Locate(faults)
	}
	return kind, doc.JSON, faults
}

// putEventObject stores a trigger or a source that kindOfFile has passed.
func putEventObject(v *server, d draft) error {
	var (
		created bool
		where   string
		err     error
	)
	if d.kind == triggerKind {
		var spec client.TriggerSpec
		if err = payload.Decode(d.spec, &spec); err == nil {
			_, created, err = v.api.PutTrigger(v.ctx, d.name, spec)
		}
	} else {
		var spec client.SourceSpec
		var stored *client.Source
		if err = payload.Decode(d.spec, &spec); err == nil {
			stored, created, err = v.api.PutSource(v.ctx, d.name, spec)
		}
		if err == nil {
			where = ", at " + stored.URL
		}
	}
	if client.Code(err) == "invalid_request" {
		v.err.line("%s", located(d.path, 0, err.Error()))
		return errReported
	}
	outcome := "updated"
	if created {
		outcome = "created"
	}
	return v.confirm(err, "%s: %s %s%s", d.name, d.kind, outcome, where)
}
