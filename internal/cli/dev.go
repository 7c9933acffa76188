package cli

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/cli/dev"
)

const defaultAddress = "127.0.0.1:8080"

type devCmd struct {
	Listen string `env:"SLUICE_LISTEN" placeholder:"127.0.0.1:8080" help:"Where the API listens. Port 0 takes any free one."`
	app.Settings
	app.WorkerSettings
}

func (devCmd) Help() string {
	return "No setting is required. Keys are generated, logs are text, loopback may be called, and PostgreSQL is run for you unless DATABASE_URL is set."
}

// showDevDefaults corrects the help of the settings whose defaults differ from production's.
func showDevDefaults(k *kong.Kong) error {
	defaults := map[string]string{"log-format": dev.LogFormat, "shutdown-grace": dev.ShutdownGrace}
	for _, command := range k.Model.Children {
		for _, flag := range command.Flags {
			flag.PlaceHolder = cmp.Or(defaults[flag.Name], flag.PlaceHolder)
		}
	}
	return nil
}

func (c *devCmd) Run(s *shell) error {
	folder, err := filepath.Abs(cmp.Or(s.Dir, dev.Find(), dev.FolderName))
	if err != nil {
		return err
	}
	err = dev.Run(s.ctx, dev.Options{
		Folder: folder, Settings: c.Settings, Worker: c.WorkerSettings, Log: s.err,
		API:   app.APISettings{APIKey: s.APIKey, Listen: cmp.Or(c.Listen, defaultAddress)},
		Ready: func(server dev.Server) { c.welcome(s, server, folder) },
	})
	if s.ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil // stopped while it was starting
	}
	return err
}

func (c *devCmd) welcome(s *shell, server dev.Server, folder string) {
	if s.JSON {
		_ = s.out.encode(server) // two strings
		return
	}
	data := folder
	if c.DatabaseURL != "" {
		data = "DATABASE_URL, with the keys in " + folder
	}
	s.out.text("\nSluice is running. Ctrl-C stops it.\n\n")
	s.out.table([][]string{
		{"  URL", server.URL},
		{"  Key", server.APIKey},
		{"  Console", server.URL + "/console/#key=" + url.QueryEscape(server.APIKey)},
		{"  Data", data},
	})
	s.out.text("\nTry this in another terminal, in this folder or below it:\n\n")
	if folder != dev.Find() {
		s.out.line("  export SLUICE_DIR=%s", shellWord(folder))
	}
	s.out.line("  sluice init")
	suggestSample(s, sampleName)
	s.out.line("")
}

type demoCmd struct {
	DatabaseURL string `env:"DATABASE_URL" placeholder:"URL" help:"Use a throwaway schema in this database instead of a private PostgreSQL."`
}

func (c *demoCmd) Run(s *shell) error {
	// A closed terminal or pipe must not kill the demo before it has cleaned up.
	ctx, stop := signal.NotifyContext(s.ctx, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	return dev.Demo(ctx, c.DatabaseURL, s.out, s.err)
}
