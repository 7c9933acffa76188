package cli

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/flowtest"
)

// shownHistory is how many of its last entries a failed test shows.
const shownHistory = 50

type testCmd struct {
	Files           []string `arg:"" optional:"" name:"file" sep:"none" help:"Test files, or folders to search for *.test.yaml. By default, this folder."`
	Only            string   `name:"run" placeholder:"REGEXP" help:"Run only the tests whose names match."`
	History         bool     `help:"Show every test's whole history."`
	JUnit           string   `name:"junit" placeholder:"FILE" help:"Also write the results as JUnit XML."`
	RequireCoverage bool     `help:"Fail if no test reaches some step or branch."`
	From            string   `placeholder:"FLOW_ID" help:"Write a test from a real flow's history, to the file or else to standard output."`
}

// testOutcome is what came of one test, or of a file that cannot be run.
type testOutcome struct {
	File     string                `json:"file"`
	Line     int                   `json:"line,omitzero"`
	Name     string                `json:"name"` // empty for a file that cannot be run
	Passed   bool                  `json:"passed"`
	TookMs   int64                 `json:"took_ms"` // on the virtual clock
	Failures []flowtest.Problem    `json:"failures"`
	Warnings []flowtest.Problem    `json:"warnings"`
	History  []client.HistoryEntry `json:"history,omitempty"`

	start    time.Time
	earlier  int // entries that are left out of History
	realTime time.Duration
}

func (c *testCmd) Run(s *shell) error {
	if c.From != "" {
		return c.record(s)
	}
	only, err := regexp.Compile(c.Only)
	if err != nil {
		return misuse("--run: %v", err)
	}
	if len(c.Files) == 0 {
		c.Files = []string{"."}
	}
	paths, err := findTests(c.Files)
	if err != nil {
		return err
	}
	var (
		suite    flowtest.Suite
		outcomes []testOutcome
	)
	for _, path := range paths {
		ran, err := c.runFile(s, &suite, path, only)
		if err != nil {
			return err
		}
		outcomes = append(outcomes, ran...)
	}
	if len(outcomes) == 0 {
		return fmt.Errorf("no test's name matches --run %s", c.Only)
	}
	if c.JUnit != "" {
		if err := writeJUnit(c.JUnit, outcomes); err != nil {
			return err
		}
	}
	return c.conclude(s, outcomes, suite.Coverage())
}

// loadTests returns a test file, or what is wrong with it.
func loadTests(s *shell, suite *flowtest.Suite, path string) (*flowtest.File, []flowtest.Problem) {
	text, err := s.read(path)
	if err != nil {
		return nil, []flowtest.Problem{{File: fileName(path), Message: strings.TrimPrefix(err.Error(), fileName(path)+": ")}}
	}
	return suite.Load(fileName(path), text)
}

func (c *testCmd) runFile(s *shell, suite *flowtest.Suite, path string, only *regexp.Regexp) (outcomes []testOutcome, _ error) {
	add := func(o testOutcome) error {
		if outcomes = append(outcomes, o); s.ctx.Err() != nil {
			return s.ctx.Err()
		}
		if s.JSON {
			return s.out.encode(o)
		}
		o.print(s)
		return nil
	}
	file, wrong := loadTests(s, suite, path)
	if file == nil {
		err := add(testOutcome{File: fileName(path), Failures: wrong})
		return outcomes, err
	}
	for _, t := range file.Tests {
		if !only.MatchString(t.Name) {
			continue
		}
		began := time.Now()
		result := file.Run(s.ctx, t)
		o := testOutcome{
			File: file.Path, Line: t.Line, Name: t.Name, Passed: len(result.Failures) == 0, TookMs: result.Took.Round(time.Millisecond).Milliseconds(),
			Failures: result.Failures, Warnings: result.Warnings, start: result.Start, realTime: time.Since(began),
		}
		if c.History {
			o.History, _ = result.History(math.MaxInt)
		} else if !o.Passed {
			o.History, o.earlier = result.History(shownHistory)
		}
		if err := add(o); err != nil {
			return nil, err
		}
	}
	return outcomes, nil
}

func (o testOutcome) print(s *shell) {
	switch {
	case o.Name == "":
		for _, p := range o.Failures {
			s.err.line("%s", p)
		}
		return
	case o.Passed:
		s.out.line("ok    %s: %s (%s)", o.File, o.Name, exactDuration(o.TookMs))
	default:
		s.out.line("FAIL  %s: %s", o.File, o.Name)
	}
	for line := range strings.Lines(o.details()) {
		s.out.text(strings.TrimRight("      "+line, " \n") + "\n")
	}
}

// details are a test's failures, its warnings and its history.
func (o testOutcome) details() string {
	var text strings.Builder
	p := &printer{to: &text}
	for _, failure := range o.Failures {
		p.line("%s", failure)
	}
	for _, warning := range o.Warnings {
		printWarning(p, warning.File, warning.Line, warning.Message)
	}
	if len(o.History) == 0 {
		return text.String()
	}
	p.line("")
	if o.earlier > 0 {
		p.line("The last %d of %d entries; --history shows all.", len(o.History), len(o.History)+o.earlier)
	}
	rows := [][]string{{"TIME", "STEP", "EVENT", "DETAIL"}}
	for _, e := range o.History {
		step := e.Step
		if step == "" {
			step = "(flow)"
		} else if strings.HasPrefix(e.Type, "flow_") {
			step += " (child)"
		}
		rows = append(rows, []string{exactDuration(e.At.Sub(o.start).Milliseconds()), step, eventName(e), entryDetail(e)})
	}
	p.table(rows)
	p.line("")
	return text.String()
}

func (c *testCmd) conclude(s *shell, outcomes []testOutcome, coverage []flowtest.Coverage) error {
	var summary struct {
		Passed   int                 `json:"passed"`
		Failed   int                 `json:"failed"`
		Faulty   int                 `json:"faulty_files"`
		Coverage []flowtest.Coverage `json:"coverage"`
	}
	for _, o := range outcomes {
		switch {
		case o.Passed:
			summary.Passed++
		case o.Name == "":
			summary.Faulty++
		default:
			summary.Failed++
		}
	}
	if summary.Coverage = coverage; s.JSON {
		if err := s.out.encode(summary); err != nil {
			return err
		}
	} else {
		printCoverage(s.out, coverage)
		line := fmt.Sprintf("%d passed, %d failed", summary.Passed, summary.Failed)
		if summary.Faulty > 0 {
			line += fmt.Sprintf("; %d of the files could not be run", summary.Faulty)
		}
		s.out.line("%s", line)
	}
	switch {
	case summary.Passed < len(outcomes):
		return errReported
	case c.RequireCoverage && slices.ContainsFunc(coverage, func(c flowtest.Coverage) bool { return len(c.Missed) > 0 }):
		return errors.New("some steps or branches have no test, and --require-coverage is set")
	}
	return nil
}

func printCoverage(p *printer, coverage []flowtest.Coverage) {
	if len(coverage) == 0 {
		return
	}
	p.line("")
	for _, c := range coverage {
		line := fmt.Sprintf("%s: %d of %d steps", c.File, c.Steps.Reached, c.Steps.Total)
		if c.Branches.Total > 0 {
			line += fmt.Sprintf(" and %d of %d branches", c.Branches.Reached, c.Branches.Total)
		}
		p.line("%s reached", line)
		for _, missed := range c.Missed {
			p.line("      %s", missed)
		}
	}
	p.line("")
}
