// Package dev runs all of Sluice in one process, for `sluice dev` and `sluice demo`.
package dev

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/sluiceflow/sluice/internal/app"
	"github.com/sluiceflow/sluice/internal/db/localpg"
)

// The defaults that differ from production's, because someone is watching a terminal.
const (
	LogFormat     = "text"
	ShutdownGrace = "2s"
)

const loopback = "127.0.0.0/8,::1/128"

// Options are the settings of the api and the worker, none of which is required.
type Options struct {
	Folder   string // of the data and the keys
	Settings app.Settings
	API      app.APISettings
	Worker   app.WorkerSettings
	Log      io.Writer
	Ready    func(Server) // called once it serves
}

// Run serves until ctx ends. Without a DatabaseURL it runs PostgreSQL too.
func Run(ctx context.Context, o Options) (err error) {
	config := app.Config{Settings: o.Settings, API: &o.API, Worker: &o.Worker, Getenv: os.Getenv}
	config.LogFormat = cmp.Or(config.LogFormat, LogFormat)
	if config.Logger, err = config.NewLogger(o.Log); err != nil {
		return err
	}
	release, err := lockFolder(o.Folder)
	if err != nil {
		return err
	}
	defer release()
	generated, err := prepareFolder(o.Folder)
	if err != nil {
		return err
	}
	if err := checkFree(o.API.Listen); err != nil {
		return err
	}
	config.SecretKey = cmp.Or(config.SecretKey, generated.SecretKey)
	config.EgressAllow = strings.TrimSuffix(loopback+","+config.EgressAllow, ",")
	o.API.APIKey = cmp.Or(o.API.APIKey, generated.APIKey)
	o.Worker.ShutdownGrace = cmp.Or(o.Worker.ShutdownGrace, ShutdownGrace)

	if config.DatabaseURL == "" {
		postgres, startErr := localpg.Start(ctx, localpg.Options{Dir: filepath.Join(o.Folder, postgresDir), Log: config.Logger})
		if startErr != nil {
			return cmp.Or(ctx.Err(), startErr)
		}
		defer func() { err = errors.Join(err, postgres.Stop()) }()
		config.DatabaseURL = postgres.URL()
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var writeErr error
	config.Ready = func(at app.Addresses) {
		server := Server{URL: localURL(at.API), APIKey: o.API.APIKey}
		if writeErr = writeJSON(filepath.Join(o.Folder, serverFile), server); writeErr != nil {
			stop()
			return
		}
		o.Ready(server)
	}
	app.TuneRuntime()
	err = app.Run(ctx, config)
	return errors.Join(err, writeErr)
}

// checkFree reports a busy port before PostgreSQL is started. Other faults are for app.Run to name.
func checkFree(address string) error {
	listener, err := net.Listen("tcp", address)
	if err == nil {
		return listener.Close()
	}
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use by another program; stop it, or choose another port with --listen (127.0.0.1:0 takes any free one)", address)
	}
	return nil
}

func localURL(address string) string {
	host, port, _ := net.SplitHostPort(address)
	if net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}
