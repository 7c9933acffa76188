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

// checkEventObjects has the server check triggers and sources. It reports every file's fault, but stops at an error that is not a file's.
func checkEventObjects(v *server, drafts, definitions []draft, valid func(draft)) (outcome error) {
	for _, d := range drafts {
		_, _, err := sendEventObject(v, d, true)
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

// putEventObject stores a trigger or a source that kindOfFile has passed.
func putEventObject(v *server, d draft) error {
	url, created, err := sendEventObject(v, d, false)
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

// sendEventObject puts a trigger, or a source, whose URL it returns.
func sendEventObject(v *server, d draft, dryRun bool) (url string, created bool, err error) {
	if d.kind == triggerKind {
		var spec client.TriggerSpec
		if err = payload.Decode(d.spec, &spec); err == nil {
			_, created, err = v.api.PutTrigger(v.ctx, d.name, spec, &client.PutTriggerParams{DryRun: dryRun})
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
