// Package cli is the sluice command.
package cli

import (
	"context"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/kong"

	"github.com/sluiceflow/sluice/internal/version"
)

// globals are the flags of every command.
type globals struct {
	URL    string `env:"SLUICE_URL" placeholder:"URL" help:"The server. By default, the one that sluice dev runs here."`
	APIKey string `name:"api-key" env:"SLUICE_API_KEY" placeholder:"KEY" help:"The key to use."`
	Dir    string `env:"SLUICE_DIR" placeholder:"FOLDER" help:"The folder of sluice dev. By default, the nearest .sluice."`
	JSON   bool   `help:"Print the API's JSON, for scripts."`
}

type grammar struct {
	globals

	Demo demoCmd `cmd:"" group:"Develop" help:"Watch a flow run, on a throwaway server."`
	Dev  devCmd  `cmd:"" group:"Develop" help:"Run the api, a worker and PostgreSQL on this machine."`

	Version versionCmd `cmd:"" help:"Print the version."`
}

// shell is what a command runs in.
type shell struct {
	globals
	ctx      context.Context
	in       io.Reader
	out, err *printer
}

// helped unwinds kong's parser, which expects to exit after it has printed help.
type helped struct{}

// Main runs one command, and returns its exit code. Ending ctx interrupts it.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	s := &shell{ctx: ctx, in: stdin, out: &printer{to: stdout}, err: &printer{to: stderr}}
	err := s.run(args)
	if err == nil {
		err = s.out.failure()
	}
	return s.report(err)
}

func (s *shell) run(args []string) error {
	for _, arg := range args {
		// kong would quietly replace the bad bytes.
		if !utf8.ValidString(arg) {
			return misuse("the argument %q is not UTF-8", arg)
		}
	}
	switch {
	case len(args) == 0:
		args = []string{"--help"}
	case args[0] == "help":
		args = append(args[1:len(args):len(args)], "--help")
	case args[0] == "--version":
		args = []string{"version"}
	}
	var g grammar
	command, err := s.parse(&g, args)
	if command == nil || err != nil {
		return err
	}
	s.globals = g.globals
	return command.Run(s)
}

// parse returns no command when it has printed help.
func (s *shell) parse(g *grammar, args []string) (command *kong.Context, err error) {
	defer func() {
		if r := recover(); r != nil && r != (helped{}) {
			panic(r)
		}
	}()
	parser := kong.Must(g,
		kong.Name("sluice"), kong.Description("Durable flows for any program that speaks HTTP. Begin with: sluice demo"),
		kong.Writers(s.out, s.err), kong.Exit(func(int) { panic(helped{}) }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true, FlagsLast: true}),
	)
	if command, err = parser.Parse(args); err != nil {
		path := []string{"sluice"}
		if failed, ok := errors.AsType[*kong.ParseError](err); ok && failed.Context != nil {
			for _, step := range failed.Context.Path {
				if step.Command != nil {
					path = append(path, step.Command.Name)
				}
			}
		}
		return nil, misuse("%v (see `%s --help`)", err, strings.Join(path, " "))
	}
	return command, nil
}

type versionCmd struct{}

func (versionCmd) Run(s *shell) error {
	if s.JSON {
		return s.out.encode(map[string]string{"version": version.Version})
	}
	s.out.line("sluice %s", version.Version)
	return nil
}
