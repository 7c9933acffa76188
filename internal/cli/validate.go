package cli

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/definition"
	"github.com/sluiceflow/sluice/internal/fault"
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
	Files []string `arg:"" name:"file" sep:"none" help:"Definitions, triggers or sources in YAML or JSON, or - for standard input."`
}

func (c *validateCmd) Run(s *shell) (outcome error) {
	for _, path := range c.Files {
		text, err := s.read(path)
		if s.ctx.Err() != nil {
			return s.ctx.Err()
		}
		var parsed *definition.Definition
		kind, _, faults := kindOfFile(text)
		if err == nil && kind == definitionKind {
			parsed, err = definition.Parse(text)
		}
		v := verdictOf(path, err)
		if len(faults) > 0 {
			v.Valid, v.Faults = false, faults
		} else if parsed != nil {
			v.Warnings = parsed.Warnings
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
