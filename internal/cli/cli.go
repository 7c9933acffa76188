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

// grammar is the whole command line, as kong reads it. Each command has a Run method.
type grammar struct {
	globals

	Demo     demoCmd     `cmd:"" group:"Develop" help:"Watch a flow run, on a throwaway server."`
	Dev      devCmd      `cmd:"" group:"Develop" help:"Run the api, a worker and PostgreSQL on this machine."`
	Init     initCmd     `cmd:"" group:"Develop" help:"Write a sample definition."`
	Validate validateCmd `cmd:"" group:"Develop" help:"Check definitions, triggers, sources, connections and tests, with no server."`
	Test     testCmd     `cmd:"" group:"Develop" help:"Run flows against their tests, with no server."`
	Apply    applyCmd    `cmd:"" group:"Develop" help:"Register definitions, triggers, sources and connections."`
	Listen   listenCmd   `cmd:"" group:"Develop" help:"Receive, verify and print webhooks."`

	Start   startCmd   `cmd:"" group:"Flows" help:"Start a flow."`
	Get     getCmd     `cmd:"" group:"Flows" help:"Show a flow, and why it waits."`
	List    listCmd    `cmd:"" group:"Flows" help:"List flows, newest first."`
	Count   countCmd   `cmd:"" group:"Flows" help:"Count flows, by error, step, wait and more."`
	Stats   statsCmd   `cmd:"" group:"Flows" help:"Show recent starts and endings, and what is failing or waiting."`
	History historyCmd `cmd:"" group:"Flows" help:"Show all that has happened in a flow."`
	Watch   watchCmd   `cmd:"" group:"Flows" help:"Follow a flow's steps, frames and progress to its end."`
	Signal  signalCmd  `cmd:"" group:"Flows" help:"Send a signal to a flow, or to many."`
	Publish publishCmd `cmd:"" group:"Flows" help:"Publish an event."`
	Cancel  cancelCmd  `cmd:"" group:"Flows" help:"Cancel a flow, or many."`
	Pause   pauseCmd   `cmd:"" group:"Flows" help:"Keep flows from starting steps."`
	Resume  resumeCmd  `cmd:"" group:"Flows" help:"Let paused flows go on."`
	Replay  replayCmd  `cmd:"" group:"Flows" help:"Run ended flows again, keeping what succeeded."`
	Migrate migrateCmd `cmd:"" group:"Flows" help:"Move live flows to another version of their definition."`
	Retry   retryCmd   `cmd:"" group:"Flows" help:"End the backoffs and deferrals of flows now."`
	Resend  resendCmd  `cmd:"" group:"Flows" help:"Send the failed and pending webhooks of flows again."`
	Step    stepCmd    `cmd:"" group:"Flows" aliases:"steps" help:"Mend one step of a live flow, or list a step's failed items."`
	Delete  deleteCmd  `cmd:"" group:"Flows" help:"Erase ended flows and their descendants."`

	Definitions   definitionsCmd   `cmd:"" group:"Manage" aliases:"definition" help:"Registered definitions and their versions."`
	Operations    operationsCmd    `cmd:"" group:"Manage" aliases:"operation" help:"Actions on many flows, and their progress."`
	Limits        limitsCmd        `cmd:"" group:"Manage" aliases:"limit" help:"Caps on concurrency and rate."`
	Budgets       budgetsCmd       `cmd:"" group:"Manage" aliases:"budget" help:"Allowances, such as tokens."`
	Schedules     schedulesCmd     `cmd:"" group:"Manage" aliases:"schedule" help:"Flows started by cron."`
	Events        eventsCmd        `cmd:"" group:"Manage" aliases:"event" help:"Published events, and what they did."`
	Triggers      triggersCmd      `cmd:"" group:"Manage" aliases:"trigger" help:"Flows started by events."`
	Sources       sourcesCmd       `cmd:"" group:"Manage" aliases:"source" help:"URLs to which other services post events."`
	Secrets       secretsCmd       `cmd:"" group:"Manage" aliases:"secret" help:"Values for http steps."`
	Connections   connectionsCmd   `cmd:"" group:"Manage" aliases:"connection" help:"OAuth clients, whose tokens http steps send."`
	Keys          keysCmd          `cmd:"" group:"Manage" aliases:"key" help:"API keys."`
	Audit         auditCmd         `cmd:"" group:"Manage" help:"Who changed what."`
	Namespaces    namespacesCmd    `cmd:"" group:"Manage" aliases:"namespace" help:"Separate tenants of one server."`
	Deliveries    deliveriesCmd    `cmd:"" group:"Manage" aliases:"delivery" help:"The webhook log."`
	WebhookSecret webhookSecretCmd `cmd:"" group:"Manage" help:"The secret that signs webhooks."`
	SecretKey     secretKeyCmd     `cmd:"" group:"Manage" help:"How far a rotation of the secret key has come."`
	Workers       workersCmd       `cmd:"" group:"Manage" help:"The workers that have asked for work lately."`

	Whoami  whoamiCmd  `cmd:"" help:"Show the server, namespace and roles in use."`
	Version versionCmd `cmd:"" help:"Print the version."`
}

// shell is a command's environment: the global flags and the standard streams.
type shell struct {
	globals
	ctx      context.Context
	in       io.Reader
	out, err *printer
	inTaken  bool // standard input can be read only once
}

// helpPrinted unwinds kong's parser, which expects to exit after it has printed help.
type helpPrinted struct{}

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
	// Only a command that asks for a *server connects.
	var connected *server
	err = command.BindToProvider(func() (_ *server, err error) {
		connected, err = s.connect()
		return connected, err
	})
	if err != nil {
		return err
	}
	err = command.Run(s)
	if connected != nil {
		return connected.explain(err)
	}
	return err
}

// parse returns no command when it has printed help.
func (s *shell) parse(g *grammar, args []string) (command *kong.Context, err error) {
	defer func() {
		if r := recover(); r != nil && r != (helpPrinted{}) {
			panic(r)
		}
	}()
	parser := kong.Must(g,
		kong.Name("sluice"), kong.Description("Durable flows for any program that speaks HTTP. Begin with: sluice demo"),
		kong.Writers(s.out, s.err), kong.Exit(func(int) { panic(helpPrinted{}) }),
		kong.PostBuild(showDevDefaults),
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
		return nil, misuse("%s (see `%s --help`)", explainMisuse(err, path), strings.Join(path, " "))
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
