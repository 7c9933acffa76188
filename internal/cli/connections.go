package cli

import (
	"cmp"
	"maps"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/tenant"
)

type connectionsCmd struct {
	List   connectionsList   `cmd:"" default:"1" help:"List connections."`
	Get    connectionsGet    `cmd:"" help:"Show a connection, and why it last got no token."`
	Set    connectionsSet    `cmd:"" help:"Create or change a connection."`
	Delete connectionsDelete `cmd:"" help:"Delete a connection."`
}

type connectionsList struct{}

func (connectionsList) Run(v *server) error {
	return printList(v, listing[client.Connection]{
		columns: "NAME,TOKEN URL,CLIENT ID,TOKEN EXPIRES,LAST ERROR", empty: "No connections. Make one with `sluice connections set`.",
		row: func(c client.Connection) []string {
			return []string{c.Name, c.TokenURL, c.ClientID, optional(c.TokenExpiresAt, relativeTime),
				optional(c.LastError, func(e client.TokenError) string { return e.Category })}
		},
	}, func(cursor string, size int) (*client.ConnectionList, error) {
		return v.api.ListConnections(v.ctx, &client.ListConnectionsParams{Cursor: cursor, Limit: size})
	})
}

type connectionsGet struct{ named }

func (c *connectionsGet) Run(v *server) error {
	got, err := v.api.GetConnection(v.ctx, c.Name)
	return v.show(err, func() {
		v.out.facts([][]string{
			{"Connection", got.Name}, {"Token URL", got.TokenURL}, {"Client id", got.ClientID}, {"Client secret", got.ClientSecret},
			{"Client auth", got.ClientAuth}, {"Scopes", joined(got.Scopes)}, {"Params", labels(got.Params)},
			{"Token expires", optional(got.TokenExpiresAt, timestamp)},
			{"Last error", optional(got.LastError, func(e client.TokenError) string { return relativeTime(e.At) + ": " + e.Message })},
			{"ETag", got.ETag},
		})
	})
}

type connectionsSet struct {
	named
	TokenURL     string            `name:"token-url" placeholder:"URL" help:"The provider's token endpoint."`
	ClientID     string            `name:"client-id" placeholder:"ID" help:"The client's id."`
	ClientSecret string            `placeholder:"NAME" help:"The name of the stored secret that holds the client's secret."`
	ClientAuth   string            `placeholder:"basic|body" help:"Where to send the id and the secret. By default, both are tried."`
	Scopes       []string          `aliases:"scope" placeholder:"SCOPE" help:"The scopes to ask for, in place of the present ones."`
	Param        map[string]string `mapsep:"none" placeholder:"NAME=VALUE" help:"A further field of the token request, such as audience."`
	baseFlags
}

func (c *connectionsSet) Run(v *server) error {
	read := func() (client.ConnectionSpec, string, error) {
		got, err := v.api.GetConnection(v.ctx, c.Name)
		if err != nil {
			return client.ConnectionSpec{}, "", err
		}
		return client.ConnectionSpec{
			Type: got.Type, TokenURL: got.TokenURL, ClientID: got.ClientID, ClientSecret: got.ClientSecret,
			ClientAuth: got.ClientAuth, Scopes: got.Scopes, Params: got.Params,
		}, got.ETag, nil
	}
	return edit(v, c.baseFlags, read, func(api *client.Client, spec client.ConnectionSpec) error {
		spec.Type, spec.TokenURL = cmp.Or(spec.Type, tenant.ClientCredentials), cmp.Or(c.TokenURL, spec.TokenURL)
		spec.ClientID, spec.ClientSecret = cmp.Or(c.ClientID, spec.ClientID), cmp.Or(c.ClientSecret, spec.ClientSecret)
		spec.ClientAuth = cmp.Or(c.ClientAuth, spec.ClientAuth)
		if c.Scopes != nil {
			spec.Scopes = c.Scopes
		}
		if spec.Params == nil {
			spec.Params = map[string]string{}
		}
		maps.Copy(spec.Params, c.Param)
		_, created, err := api.PutConnection(v.ctx, c.Name, spec, nil)
		return v.confirm(err, "%s connection %s.", createdOrUpdated(created), c.Name)
	})
}

type connectionsDelete struct {
	named
	matchFlag
}

func (c *connectionsDelete) Run(v *server) error {
	return v.confirm(c.client(v).DeleteConnection(v.ctx, c.Name), "Deleted connection %s.", c.Name)
}
