package cli

import (
	_ "embed" // for the sample
	"errors"
	"fmt"
	"io/fs"

	"github.com/sluiceflow/sluice/internal/flowtest"
	"github.com/sluiceflow/sluice/internal/payload"
)

const sampleName = "hello"

//go:embed sample.yaml
var sample []byte

type initCmd struct {
	Name string `arg:"" optional:"" help:"The definition's name. By default, hello."`
}

func (c *initCmd) Run(s *shell) error {
	name := sampleName
	if c.Name != "" {
		name = flowtest.WithoutExtension(c.Name)
	}
	if err := payload.CheckName("definition", name); err != nil {
		return misuse("%v", err)
	}
	path := name + ".yaml"
	if err := createFile(path, sample); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; choose another name, as in `sluice init greeting`", path)
	} else if err != nil {
		return err
	}
	if s.JSON {
		return s.out.encode(map[string]string{"file": path})
	}
	s.out.line("Wrote %s. Run it with:", path)
	suggestSample(s, name)
	return nil
}

func suggestSample(s *shell, name string) {
	s.out.line("  sluice apply %s.yaml", name)
	s.out.line(`  sluice start %s --input '{"name": "Ada"}' --watch`, name)
}
