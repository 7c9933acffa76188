package cli

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/flowtest"
)

// verdict is what checking one file found.
type verdict struct {
	File     string             `json:"file"`
	Valid    bool               `json:"valid"`
	Faults   []definition.Fault `json:"faults"`
	Warnings []definition.Fault `json:"warnings"`
}

// jsonPosition finds the line of broken JSON, which has no list of faults.
var jsonPosition = regexp.MustCompile(`at line (\d+), column \d+`)

func verdictOf(path string, err error) verdict {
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

func printWarning(p *printer, path string, line int, message string) {
	p.line("%s", located(path, line, "warning: "+message))
}

type validateCmd struct {
	Files []string `arg:"" name:"file" sep:"none" help:"Definitions, triggers, sources, connections or tests in YAML or JSON, folders of them, or - for standard input."`
}

// checkFile returns the verdict on a file of any kind.
func checkFile(path string, text []byte) verdict {
	if flowtest.IsTestFile(path, text) {
		_, wrong := new(flowtest.Suite).Load(path, text)
		v := verdict{File: path, Valid: len(wrong) == 0}
		for _, p := range wrong {
			if p.File != path { // it is in a definition
				p = flowtest.Problem{Message: p.String()}
			}
			v.Faults = append(v.Faults, definition.Fault{Line: p.Line, Message: p.Message})
		}
		return v
	}
	if kind, _, faults := kindOfFile(text); kind != definitionKind {
		return verdict{File: path, Valid: len(faults) == 0, Faults: faults}
	}
	parsed, err := definition.Parse(text)
	v := verdictOf(path, err)
	if parsed != nil {
		v.Warnings = parsed.Warnings
	}
	return v
}

func (c *validateCmd) Run(s *shell) (outcome error) {
	paths, err := expandFolders(c.Files)
	if err != nil {
		return err
	}
	for _, path := range paths {
		text, err := s.read(path)
		if s.ctx.Err() != nil {
			return s.ctx.Err()
		}
		v := verdictOf(path, err)
		if err == nil {
			v = checkFile(path, text)
		}
		switch {
		case s.JSON:
			if err := s.out.encode(v); err != nil {
				return err
			}
		case v.Valid:
			for _, w := range v.Warnings {
				printWarning(s.err, path, w.Line, w.Message)
			}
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
