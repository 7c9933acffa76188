package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/payload"
)

func withoutExtension(name string) string {
	if extension := filepath.Ext(name); slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(extension)) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

type applyCmd struct {
	Files  []string `arg:"" name:"file" sep:"none" help:"Definitions in YAML or JSON, or - for standard input."`
	Name   string   `help:"The definition's name. By default, the file's without its extension."`
	DryRun bool     `help:"Check against the server, and store nothing."`
}

// draft is a definition that is about to be registered.
type draft struct {
	path, name string
	text       []byte
}

func (c *applyCmd) Run(v *server) error {
	drafts, err := c.read(v.shell)
	if err != nil {
		return err
	}
	// Check every file first, so that none is stored if one is broken. The server checks,
	// because its version may differ from ours.
	if len(drafts) > 1 && !c.DryRun {
		if err := putAll(v, drafts, true, func(string, *client.DefinitionVersion, bool) {}); err != nil {
			return err
		}
	}
	return putAll(v, drafts, c.DryRun, func(path string, d *client.DefinitionVersion, created bool) {
		if d.Warnings != nil && !v.JSON {
			for _, w := range *d.Warnings {
				printWarning(v.err, path, w.Line, w.Message)
			}
		}
		switch {
		case v.JSON:
			v.out.json(v.last.get())
		case c.DryRun:
			v.out.line("%s: valid, as version %d; nothing was stored", d.Name, d.Version)
		case created:
			v.out.line("%s: version %d created", d.Name, d.Version)
		default:
			v.out.line("%s: version %d unchanged", d.Name, d.Version)
		}
	})
}

func (c *applyCmd) read(s *shell) (drafts []draft, err error) {
	if c.Name != "" && len(c.Files) > 1 {
		return nil, misuse("--name names one definition, and %d files were given", len(c.Files))
	}
	for _, path := range c.Files {
		d := draft{path: path, name: c.Name}
		if d.name == "" {
			if path == stdinName {
				return nil, misuse("a definition on standard input needs --name")
			}
			d.name = withoutExtension(filepath.Base(path))
		}
		if d.text, err = s.read(path); err != nil {
			return nil, err
		}
		if err := payload.CheckName("definition", d.name); err != nil {
			return nil, misuse("%s: %v; choose one with --name", fileName(path), err)
		}
		if i := slices.IndexFunc(drafts, func(other draft) bool { return other.name == d.name }); i >= 0 {
			return nil, misuse("%s and %s would both be the definition %s; rename one", drafts[i].path, path, d.name)
		}
		drafts = append(drafts, d)
	}
	return drafts, nil
}

// putAll reports every file's faults, but stops at an error that is not a file's.
func putAll(v *server, drafts []draft, dryRun bool, stored func(path string, d *client.DefinitionVersion, created bool)) (outcome error) {
	for _, d := range drafts {
		version, created, err := v.api.PutDefinition(v.ctx, d.name, d.text, &client.PutDefinitionParams{DryRun: dryRun})
		switch {
		case err == nil:
			stored(d.path, version, created)
		case slices.Contains([]string{"invalid_definition", "invalid_json", "too_large"}, client.Code(err)):
			verdictOf(d.path, err).printFaults(v.err)
			outcome = errReported
		default:
			return err
		}
	}
	return outcome
}
