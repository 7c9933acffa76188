package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/flowtest"
	"github.com/sluiceflow/sluice/internal/payload"
)

type applyCmd struct {
	Files  []string `arg:"" name:"file" sep:"none" help:"Definitions, triggers, sources or connections in YAML or JSON, folders of them, or - for standard input."`
	Name   string   `help:"Its name. By default, the file's without its extension, and without .trigger, .source or .connection."`
	DryRun bool     `help:"Check against the server, and store nothing."`
	conditionFlags
}

// draft is a definition, a trigger, a source or a connection that is about to be registered.
type draft struct {
	path, name string
	text       []byte
	kind       string
	spec       []byte             // the JSON of anything but a definition
	faults     []definition.Fault // likewise
}

func (c *applyCmd) Run(v *server) error {
	v.api = c.client(v) // for every put below
	all, err := c.read(v.shell)
	if err != nil {
		return err
	}
	if c.IfMatch != nil && len(all) > 1 {
		return misuse("--if-match gives the ETag of one object, and %d files were given", len(all))
	}
	var definitions, others []draft
	for _, d := range all {
		switch {
		case d.kind == definitionKind:
			definitions = append(definitions, d)
		case len(d.faults) > 0:
			verdict{File: d.path, Faults: d.faults}.printFaults(v.err)
			err = errReported
		default:
			others = append(others, d)
		}
	}
	if err != nil {
		return err
	}
	// Check every file first, so that none is stored if one is broken. The server checks,
	// because its version may differ from ours.
	if len(all) > 1 && !c.DryRun {
		if err := putAll(v, definitions, true, func(string, *client.DefinitionVersion, bool) {}); err != nil {
			return err
		}
		if err := checkObjects(v, others, definitions, func(draft) {}); err != nil {
			return err
		}
	}
	// Definitions go first, since a trigger needs its own.
	err = c.putDefinitions(v, definitions)
	if err == nil && c.DryRun {
		return checkObjects(v, others, definitions, func(d draft) {
			if !v.JSON {
				v.out.line("%s: a valid %s; nothing was stored", d.name, d.kind)
			}
		})
	}
	for i := 0; i < len(others) && err == nil; i++ {
		err = putObject(v, others[i])
	}
	return err
}

func (c *applyCmd) putDefinitions(v *server, drafts []draft) error {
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
	paths, err := expandFolders(c.Files)
	if err != nil {
		return nil, err
	}
	if named := len(slices.DeleteFunc(slices.Clone(paths), flowtest.HasTestName)); c.Name != "" && named > 1 {
		return nil, misuse("--name names one definition, and %d files were given", named)
	}
	for _, path := range paths {
		d := draft{path: path, name: c.Name}
		if d.name == "" {
			if path == stdinName {
				return nil, misuse("a definition on standard input needs --name")
			}
			d.name = flowtest.Stem(path)
		}
		if d.text, err = s.read(path); err != nil {
			return nil, err
		}
		if flowtest.IsTestFile(path, d.text) {
			continue
		}
		if d.kind, d.spec, d.faults = kindOfFile(d.text); d.kind != definitionKind && c.Name == "" {
			d.name = strings.TrimSuffix(d.name, "."+d.kind)
		}
		if err := payload.CheckName(d.kind, d.name); err != nil {
			return nil, misuse("%s: %v; choose one with --name", fileName(path), err)
		}
		if i := slices.IndexFunc(drafts, func(other draft) bool { return other.name == d.name && other.kind == d.kind }); i >= 0 {
			return nil, misuse("%s and %s would both be the %s %s; rename one", drafts[i].path, path, d.kind, d.name)
		}
		drafts = append(drafts, d)
	}
	if len(drafts) == 0 {
		return nil, errors.New("there are only test files, which are not registered; run them with `sluice test`")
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
