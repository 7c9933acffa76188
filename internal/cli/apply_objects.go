package cli

import (
	"errors"
	"net/http"
	"slices"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/event"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
	"github.com/sluiceflow/sluice/internal/tenant"
)

// What a file may describe.
const (
	definitionKind = "definition"
	triggerKind    = "trigger"
	sourceKind     = "source"
	connectionKind = "connection"
)

// kindOfFile tells by members that no definition has. For any other kind it returns the JSON, and its first fault.
func kindOfFile(text []byte) (kind string, spec []byte, faults []source.Fault) {
	doc, faults, err := source.Read(text)
	has := func(name string) bool { return payload.Member(doc.JSON, name) != nil }
	switch {
	case err != nil || doc == nil || has("steps"):
		return definitionKind, nil, nil
	case has("token_url") || has("client_id"):
		kind, err = connectionKind, tenant.CheckConnection(doc.JSON)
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

// checkObjects has the server check all but definitions. It reports every file's fault, but stops at an error that is not a file's.
func checkObjects(v *server, drafts, definitions []draft, valid func(draft)) (outcome error) {
	for _, d := range drafts {
		_, _, err := sendObject(v, d, true)
		if err == nil || awaitsDefinition(d, definitions, err) {
			valid(d)
		} else if outcome = reportRefusal(v, d, err); !errors.Is(outcome, errReported) {
			break
		}
	}
	return outcome
}

// awaitsDefinition reports whether a trigger was refused for want of a definition that is about to be stored.
func awaitsDefinition(trigger draft, definitions []draft, err error) bool {
	problem, ok := errors.AsType[*client.Problem](err)
	if !ok || problem.Pointer != "/start/definition" {
		return false
	}
	name := payload.Unquote(payload.Member(payload.Member(trigger.spec, "start"), "definition"))
	return slices.ContainsFunc(definitions, func(d draft) bool { return d.name == name })
}

// reportRefusal prints the server's refusal of a file with its line. It returns any other error as it is.
func reportRefusal(v *server, d draft, err error) error {
	problem, ok := errors.AsType[*client.Problem](err)
	if !ok || problem.Status != http.StatusUnprocessableEntity {
		return err
	}
	faults := []source.Fault{{Pointer: problem.Pointer, Message: problem.Detail}}
	if doc, _, err := source.Read(d.text); err == nil && doc != nil {
		doc.Locate(faults)
	}
	verdict{File: d.path, Faults: faults}.printFaults(v.err)
	return errReported
}

// putObject stores a trigger, a source or a connection that kindOfFile has passed.
func putObject(v *server, d draft) error {
	url, created, err := sendObject(v, d, false)
	if err != nil {
		return reportRefusal(v, d, err)
	}
	outcome := "updated"
	if created {
		outcome = "created"
	}
	if url != "" {
		outcome += ", at " + url
	}
	return v.confirm(nil, "%s: %s %s", d.name, d.kind, outcome)
}

// sendObject puts a trigger, a connection or a source. It returns a source's URL.
func sendObject(v *server, d draft, dryRun bool) (url string, created bool, err error) {
	switch d.kind {
	case triggerKind:
		var spec client.TriggerSpec
		if err = payload.Decode(d.spec, &spec); err == nil {
			_, created, err = v.api.PutTrigger(v.ctx, d.name, spec, &client.PutTriggerParams{DryRun: dryRun})
		}
		return "", created, err
	case connectionKind:
		var spec client.ConnectionSpec
		if err = payload.Decode(d.spec, &spec); err == nil {
			_, created, err = v.api.PutConnection(v.ctx, d.name, spec, &client.PutConnectionParams{DryRun: dryRun})
		}
		return "", created, err
	}
	var spec client.SourceSpec
	if err := payload.Decode(d.spec, &spec); err != nil {
		return "", false, err
	}
	stored, created, err := v.api.PutSource(v.ctx, d.name, spec, &client.PutSourceParams{DryRun: dryRun})
	if err != nil {
		return "", false, err
	}
	return stored.URL, created, nil
}
