package cli

import (
	"github.com/sluiceflow/sluice/client"
)

type sourcesCmd struct {
	List   sourcesList   `cmd:"" default:"1" help:"List sources."`
	Get    sourcesGet    `cmd:"" help:"Show a source, and what it last refused."`
	Delete sourcesDelete `cmd:"" help:"Delete a source, and with it its URL."`
}

type sourcesList struct{}

func (sourcesList) Run(v *server) error {
	return printList(v, listing[client.Source]{
		columns: "NAME,VERIFY,URL,LAST REFUSAL", empty: "No sources. Make one from a file with `sluice apply`.",
		row: func(s client.Source) []string {
			return []string{s.Name, s.Verify, s.URL, optional(s.LastRefusal, refusalCode)}
		},
	}, func(cursor string, size int) (*client.SourceList, error) {
		return v.api.ListSources(v.ctx, &client.ListSourcesParams{Cursor: cursor, Limit: size})
	})
}

type sourcesGet struct{ named }

func (c *sourcesGet) Run(v *server) error {
	s, err := v.api.GetSource(v.ctx, c.Name)
	return v.show(err, func() {
		v.out.facts([][]string{
			{"Source", s.Name}, {"URL", s.URL}, {"Verify", s.Verify}, {"Secret", s.Secret},
			{"Header", s.Header}, {"Algorithm", s.Algorithm}, {"Encoding", s.Encoding}, {"Prefix", s.Prefix},
			{"Event", optional(s.Event, func(e client.SourceEvent) string { return string(client.MustJSON(e)) })},
			{"Last refusal", optional(s.LastRefusal, refusalText)}, {"ETag", s.ETag},
		})
	})
}

type sourcesDelete struct {
	named
	matchFlag
}

func (c *sourcesDelete) Run(v *server) error {
	return v.confirm(c.client(v).DeleteSource(v.ctx, c.Name), "Deleted source %s.", c.Name)
}
