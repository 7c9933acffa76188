package cli

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/payload"
)

type secretsCmd struct {
	List   secretsList   `cmd:"" default:"1" help:"List secrets. Their values are never shown."`
	Get    secretsGet    `cmd:"" help:"Show when a secret was set."`
	Set    secretsSet    `cmd:"" help:"Create or replace a secret."`
	Delete secretsDelete `cmd:"" help:"Delete a secret."`
}

type secretsList struct{}

func (secretsList) Run(v *server) error {
	return printList(v, listing[client.Secret]{
		columns: "NAME,VERSION,UPDATED", empty: "No secrets. Make one with `sluice secrets set`.",
		row: func(s client.Secret) []string { return []string{s.Name, number(s.Version), relativeTime(s.UpdatedAt)} },
	}, func(cursor string, size int) (*client.SecretList, error) {
		return v.api.ListSecrets(v.ctx, &client.ListSecretsParams{Cursor: cursor, Limit: size})
	})
}

type secretsGet struct{ named }

func (c *secretsGet) Run(v *server) error {
	s, err := v.api.GetSecret(v.ctx, c.Name)
	return v.show(err, func() {
		v.out.facts([][]string{{"Secret", s.Name}, {"Version", number(s.Version)}, {"Created", timestamp(s.CreatedAt)}, {"Updated", timestamp(s.UpdatedAt)}, {"ETag", s.ETag}})
	})
}

type secretsSet struct {
	named
	Value *string `arg:"" optional:"" help:"The value. Leave it out to read standard input, which keeps it out of your shell's history."`
	File  string  `short:"f" placeholder:"FILE" help:"Read the value from a file."`
	conditionFlags
}

func (c *secretsSet) Run(v *server) error {
	value, err := c.value(v.shell)
	if err != nil {
		return err
	}
	if value == "" {
		return misuse("the secret's value is empty")
	}
	_, created, err := c.client(v).PutSecret(v.ctx, c.Name, client.SecretValue{Value: value})
	return v.confirm(err, "%s secret %s.", createdOrUpdated(created), c.Name)
}

func (c *secretsSet) value(s *shell) (string, error) {
	if c.Value != nil && c.File != "" {
		return "", misuse("give the value or --file, not both")
	}
	if c.Value != nil && *c.Value != stdinName {
		return *c.Value, nil
	}
	path := cmp.Or(c.File, stdinName)
	if path == stdinName && isTerminal(s.in) {
		s.err.line("Type the value, which will be visible, then Enter and Ctrl-D.")
	}
	data, err := s.read(path)
	if err != nil {
		return "", err
	}
	if data, err = payload.ToUTF8(data); err != nil || !utf8.Valid(data) {
		return "", fmt.Errorf("%s is not text in UTF-8 or UTF-16; encode it, for instance as base64", fileName(path))
	}
	// Editors and echo add a line break, which would spoil a header.
	if line, ok := strings.CutSuffix(string(data), "\n"); ok {
		return strings.TrimSuffix(line, "\r"), nil
	}
	return string(data), nil
}

type secretsDelete struct {
	named
	matchFlag
}

func (c *secretsDelete) Run(v *server) error {
	return v.confirm(c.client(v).DeleteSecret(v.ctx, c.Name), "Deleted secret %s.", c.Name)
}
