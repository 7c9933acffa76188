// Generate writes the Python package's types and route methods from openapi.yaml.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/tidwall/gjson"

	"github.com/sluiceflow/sluice"
	"github.com/sluiceflow/sluice/internal/definition/source"
)

//go:generate go run .

const header = "# Code generated from openapi.yaml by sdk/python/generate. DO NOT EDIT.\n# fmt: off\n"

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run() error {
	document, faults, err := source.Read(sluice.OpenAPI)
	if err != nil || len(faults) > 0 {
		return errors.Join(fmt.Errorf("openapi.yaml cannot be read: %v", faults), err)
	}
	api := spec{gjson.ParseBytes(document.JSON)}
	return errors.Join(
		os.WriteFile("../src/sluice/api.py", []byte(header+api.types()), 0o644),
		os.WriteFile("../src/sluice/_routes.py", []byte(header+api.routes()), 0o644),
	)
}
