package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/flowtest"
)

// Bounds on a history that becomes a test.
const (
	maxRecordedEntries = 50_000
	maxRecordedBytes   = 32 << 20
)

func (c *testCmd) record(s *shell) error {
	if len(c.Files) > 1 || c.Only != "" || c.JUnit != "" || c.History || c.RequireCoverage {
		return misuse("--from writes one test file and runs no others, so it takes at most that file's name")
	}
	path := stdinName
	if len(c.Files) == 1 {
		path = c.Files[0]
	}
	v, err := s.connect()
	if err != nil {
		return err
	}
	incident, err := readIncident(v, c.From)
	if err != nil {
		return v.explain(err)
	}
	name, folder := incident.Flow.Definition, filepath.Dir(path)
	if isFolder(path) {
		folder, path = path, filepath.Join(path, name+".test.yaml")
	}
	local, definitionFile := flowtest.Find(folder, name), name+".yaml"
	if local != "" {
		definitionFile = filepath.Base(local)
	}
	shown := path
	if path == stdinName {
		shown = "stdout"
	}
	recording, err := flowtest.Record(s.ctx, incident, shown, definitionFile)
	if err != nil {
		return err
	}
	if err := writeTest(s, path, recording.Text); err != nil {
		return err
	}

	for _, note := range recording.Notes {
		s.err.line("Note: %s.", note)
	}
	if len(recording.Redacted) > 0 {
		s.err.line("Redacted: %s.", strings.Join(recording.Redacted, ", "))
	}
	s.err.line("The test holds the flow's data, so read it before you commit it.")
	if local == "" {
		s.err.line("It needs its definition beside it: point `definition` at your file, or run `sluice definitions get %s > %s`.", name, filepath.Join(folder, definitionFile))
	}
	if len(recording.Failures) > 0 {
		s.err.line("Against version %d it does not pass as it stands, because a history lacks some things, such as generated ids:", incident.Flow.Version)
	}
	for _, failure := range recording.Failures {
		s.err.line("  %s", failure)
	}
	return nil
}

func readIncident(v *server, id string) (incident flowtest.Incident, err error) {
	if incident.Flow, err = v.api.GetFlow(v.ctx, id, nil); err != nil {
		return incident, err
	}
	incident.Now = time.Now()
	stored, err := v.api.GetDefinition(v.ctx, incident.Flow.Definition, &client.GetDefinitionParams{Version: incident.Flow.Version})
	if err != nil {
		return incident, err
	}
	incident.Definition = []byte(stored.Source)
	bytes := 0
	for entry, err := range v.api.GenerationHistory(v.ctx, id, incident.Flow.Generation) {
		if err != nil {
			return incident, err
		}
		incident.History, bytes = append(incident.History, entry), bytes+len(entry.Input)+len(entry.Output)
		if len(incident.History) > maxRecordedEntries || bytes > maxRecordedBytes {
			return incident, fmt.Errorf("the history of %s is over %d entries or %d MiB, the most that becomes a test", id, maxRecordedEntries, maxRecordedBytes>>20)
		}
	}
	return incident, nil
}

// writeTest overwrites nothing.
func writeTest(s *shell, path string, text []byte) error {
	if path == stdinName {
		_, err := s.out.Write(text) // YAML has escaped the control characters
		return err
	}
	if err := createFile(path, text); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; name another file, or none to print the test", path)
	} else if err != nil {
		return err
	}
	if s.JSON {
		return s.out.encode(map[string]string{"file": path})
	}
	s.out.line("Wrote %s.", path)
	return nil
}
