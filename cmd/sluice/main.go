// Command sluice is Sluice's command line, and its development server.
package main

import (
	"os"

	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/cli"
)

func main() {
	os.Exit(cli.Main(app.UntilSignal(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
