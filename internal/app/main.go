package app

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/sluiceflow/sluice/internal/version"
)

// Main is the whole of cmd/api or cmd/worker: it fills config from flags and the
// environment, runs until a signal, and exits.
func Main(name, description string, config Config) {
	var flags struct {
		kong.Plugins
		Version kong.VersionFlag `help:"Print the version."`
	}
	flags.Plugins = kong.Plugins{&config.Settings}
	if config.API != nil {
		flags.Plugins = append(flags.Plugins, config.API)
	}
	if config.Worker != nil {
		flags.Plugins = append(flags.Plugins, config.Worker)
	}
	kong.Parse(&flags, kong.Name(name), kong.Description(description), kong.Vars{"version": version.Version})

	config.Getenv = os.Getenv
	var err error
	if config.Logger, err = config.NewLogger(os.Stderr); err == nil {
		TuneRuntime()
		err = Run(UntilSignal(), config)
	}
	if err != nil {
		for line := range strings.Lines(err.Error()) {
			fmt.Fprintf(os.Stderr, "%s: %s\n", name, strings.TrimSpace(line))
		}
		os.Exit(1)
	}
}

// UntilSignal ends at the first SIGINT or SIGTERM. A second one kills the process.
func UntilSignal() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}

// NewLogger makes the logger that the settings ask for.
func (s Settings) NewLogger(out io.Writer) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(cmp.Or(s.LogLevel, "info"))) != nil {
		return nil, fmt.Errorf("SLUICE_LOG_LEVEL: %q is not debug, info, warn or error", s.LogLevel)
	}
	options := &slog.HandlerOptions{Level: level}
	switch s.LogFormat {
	case "", "json":
		return slog.New(slog.NewJSONHandler(out, options)), nil
	case "text":
		return slog.New(slog.NewTextHandler(out, options)), nil
	}
	return nil, fmt.Errorf("SLUICE_LOG_FORMAT: %q is not json or text", s.LogFormat)
}
