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
	Delete   definitionsDelete   `cmd:"" help:"Delete a definition. Flows that have started go on."`
}

var definitionListing = listing[client.DefinitionSummary]{
	columns: "NAME,VERSION,CREATED,DESCRIPTION", empty: "No definitions. Write one with `sluice init`, and register it with `sluice apply`.",
	row: func(d client.DefinitionSummary) []string {
		return []string{d.Name, number(d.Version), relativeTime(d.CreatedAt), cell(strings.TrimSpace(d.Description))}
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

type definitionsDelete struct {
	named
	matchFlag
}

func (c *definitionsDelete) Run(v *server) error {
	return v.confirm(c.client(v).DeleteDefinition(v.ctx, c.Name), "Deleted definition %s.", c.Name)
}
