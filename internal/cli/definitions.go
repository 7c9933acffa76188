package cli

import (
	"io"
	"strings"

	"github.com/sluiceflow/sluice/client"
)

type definitionsCmd struct {
	List     definitionsList     `cmd:"" default:"1" help:"List the newest version of each."`
	Get      definitionsGet      `cmd:"" help:"Print a definition as it was written."`
	Versions definitionsVersions `cmd:"" help:"List a definition's versions."`
	Pause    definitionsPause    `cmd:"" help:"Keep all of its flows from beginning steps. Starts are accepted, and wait."`
	Resume   definitionsResume   `cmd:"" help:"Let the flows of a paused definition go on."`
	Delete   definitionsDelete   `cmd:"" help:"Delete a definition. Flows that have started go on."`
}

var definitionListing = listing[client.DefinitionSummary]{
	columns: "NAME,VERSION,CREATED,DESCRIPTION,PAUSED", empty: "No definitions. Write one with `sluice init`, and register it with `sluice apply`.",
	row: func(d client.DefinitionSummary) []string {
		return []string{d.Name, number(d.Version), relativeTime(d.CreatedAt), cell(strings.TrimSpace(d.Description)), relativeTime(d.PausedAt)}
	},
}

type definitionsList struct{}

func (definitionsList) Run(v *server) error {
	return printList(v, definitionListing, func(cursor string, size int) (*client.DefinitionList, error) {
		return v.api.ListDefinitions(v.ctx, &client.ListDefinitionsParams{Cursor: cursor, Limit: size})
	})
}

type definitionsVersions struct{ named }

func (c *definitionsVersions) Run(v *server) error {
	return printList(v, definitionListing, func(cursor string, size int) (*client.DefinitionList, error) {
		return v.api.ListDefinitionVersions(v.ctx, c.Name, &client.ListDefinitionVersionsParams{Cursor: cursor, Limit: size})
	})
}

type definitionsGet struct {
	named
	Version int32 `placeholder:"N" help:"By default, the newest."`
}

func (c *definitionsGet) Run(v *server) error {
	d, err := v.api.GetDefinition(v.ctx, c.Name, &client.GetDefinitionParams{Version: c.Version})
	return v.show(err, func() {
		if isFileType(v.out.to, 0) { // a file may be applied again, so nothing in it is escaped
			_, _ = io.WriteString(v.out, d.Source)
			return
		}
		v.out.text(strings.TrimSuffix(d.Source, "\n") + "\n")
	})
}

type definitionsPause struct{ named }

func (c *definitionsPause) Run(v *server) error {
	_, err := v.api.PauseDefinition(v.ctx, c.Name)
	return v.confirm(err, "Paused definition %s. Its flows wait for `sluice definitions resume %[1]s`.", c.Name)
}

type definitionsResume struct{ named }

func (c *definitionsResume) Run(v *server) error {
	_, err := v.api.ResumeDefinition(v.ctx, c.Name)
	return v.confirm(err, "Resumed definition %s.", c.Name)
}

type definitionsDelete struct {
	named
	matchFlag
}

func (c *definitionsDelete) Run(v *server) error {
	return v.confirm(c.client(v).DeleteDefinition(v.ctx, c.Name), "Deleted definition %s.", c.Name)
}
