package cli

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// junitSuite is one test file, or all of them.
type junitSuite struct {
	XMLName  xml.Name
	Name     string        `xml:"name,attr"`
	Tests    int           `xml:"tests,attr"`
	Failures int           `xml:"failures,attr"`
	Errors   int           `xml:"errors,attr"`
	Time     seconds       `xml:"time,attr"`
	Suites   []*junitSuite `xml:"testsuite"`
	Cases    []junitCase   `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr,omitempty"`
	Time    seconds       `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

type seconds float64

// MarshalText writes no exponent, which some readers refuse.
func (s seconds) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%.3f", float64(s)), nil }

func (s *junitSuite) count(c junitCase) {
	s.Tests, s.Time = s.Tests+1, s.Time+c.Time
	if c.Failure != nil {
		s.Failures++
	}
	if c.Error != nil {
		s.Errors++
	}
}

// writeJUnit gives a file that cannot be run one case, with an error.
func writeJUnit(path string, outcomes []testOutcome) error {
	all := &junitSuite{XMLName: xml.Name{Local: "testsuites"}, Name: "sluice"}
	var suite *junitSuite
	for _, o := range outcomes {
		if suite == nil || suite.Name != o.File {
			suite = &junitSuite{XMLName: xml.Name{Local: "testsuite"}, Name: o.File}
			all.Suites = append(all.Suites, suite)
		}
		c := junitCase{Name: cmp.Or(o.Name, o.File), Class: o.File, File: o.File, Line: o.Line, Time: seconds(o.realTime.Seconds())}
		switch {
		case o.Passed:
			c.Output = o.details()
		case o.Name == "":
			c.Error = &junitProblem{o.Failures[0].Message, o.details()}
		default:
			c.Failure = &junitProblem{o.Failures[0].Message, o.details()}
		}
		suite.Cases = append(suite.Cases, c)
		suite.count(c)
		all.count(c)
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = os.WriteFile(path, slices.Concat([]byte(xml.Header), text, []byte("\n")), 0o644)
	}
	if err != nil {
		return fmt.Errorf("--junit: %w", err)
	}
	return nil
}
