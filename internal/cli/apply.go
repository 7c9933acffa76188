package cli

import (
	_ "embed" // for the sample
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

//go:embed sample.yaml
var sample []byte

type initCmd struct {
	Name string `arg:"" optional:"" help:"The definition's name. By default, hello."`
}

func (c *initCmd) Run(s *shell) error {
	name := sampleName
	if c.Name != "" {
		name = withoutExtension(c.Name)
	}
	if err := payload.CheckName("definition", name); err != nil {
		return misuse("%v", err)
	}
	path := name + ".yaml"
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; choose another name, as in `sluice init greeting`", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(sample)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if s.JSON {
		return s.out.encode(map[string]string{"file": path})
	}
	s.out.line("Wrote %s. Run it with:", path)
	suggestSample(s, name)
	return nil
}

func withoutExtension(name string) string {
	if extension := filepath.Ext(name); slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(extension)) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// verdict is what checking one file found.
type verdict struct {
	File   string             `json:"file"`
	Valid  bool               `json:"valid"`
	Faults []definition.Fault `json:"faults"`
}

// jsonPosition finds the line of broken JSON, which has no list of faults.
var jsonPosition = regexp.MustCompile(`at line (\d+), column \d+`)

func judge(path string, err error) verdict {
	v := verdict{File: path, Valid: err == nil}
	if refusal := fault.As(err); refusal != nil {
		v.Faults, _ = refusal.Fields["faults"].([]definition.Fault)
	} else if problem, ok := errors.AsType[*client.Problem](err); ok {
		for _, f := range problem.Faults {
			v.Faults = append(v.Faults, definition.Fault{Pointer: f.Pointer, Line: f.Line, Message: f.Message})
		}
	}
	if err != nil && len(v.Faults) == 0 {
		only := definition.Fault{Message: strings.TrimPrefix(err.Error(), fileName(path)+": ")}
		if at := jsonPosition.FindStringSubmatch(only.Message); at != nil {
			only.Line, _ = strconv.Atoi(at[1])
		}
		v.Faults = []definition.Fault{only}
	}
	return v
}

func (v verdict) printFaults(p *printer) {
	for _, f := range v.Faults {
		p.line("%s", located(v.File, f.Line, f.Message))
	}
}

type validateCmd struct {
	Files []string `arg:"" name:"file" sep:"none" help:"Definitions in YAML or JSON, or - for standard input."`
}

func (c *validateCmd) Run(s *shell) (outcome error) {
	for _, path := range c.Files {
		text, err := s.read(path)
		if s.ctx.Err() != nil {
			return s.ctx.Err()
		}
		if err == nil {
			_, err = definition.Parse(text)
		}
		v := judge(path, err)
		switch {
		case s.JSON:
			if err := s.out.encode(v); err != nil {
				return err
			}
		case v.Valid:
			s.out.line("%s: ok", fileName(path))
		default:
			v.printFaults(s.err)
		}
		if !v.Valid {
			outcome = errReported
		}
	}
	return outcome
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
	// The server judges, since its version may differ from ours. One broken file keeps all of them out.
	if len(drafts) > 1 && !c.DryRun {
		if err := putAll(v, drafts, true, func(*client.DefinitionVersion, bool) {}); err != nil {
			return err
		}
	}
	return putAll(v, drafts, c.DryRun, func(d *client.DefinitionVersion, created bool) {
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
func putAll(v *server, drafts []draft, dryRun bool, stored func(*client.DefinitionVersion, bool)) (outcome error) {
	for _, d := range drafts {
		version, created, err := v.api.PutDefinition(v.ctx, d.name, d.text, &client.PutDefinitionParams{DryRun: dryRun})
		switch {
		case err == nil:
			stored(version, created)
		case slices.Contains([]string{"invalid_definition", "invalid_json", "too_large"}, client.Code(err)):
			judge(d.path, err).printFaults(v.err)
			outcome = errReported
		default:
			return err
		}
	}
	return outcome
}
