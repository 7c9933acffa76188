package cli

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/sluiceflow/sluice/client"
	"github.com/sluiceflow/sluice/internal/cli/dev"
)

// The exit codes. docs/reference/cli.md lists them.
const (
	exitOK          = 0
	exitRefused     = 1
	exitMisuse      = 2
	exitFailed      = 3
	exitCancelled   = 4
	exitUnreachable = 5
	exitTimedOut    = 124
	exitInterrupted = 130
)

// exitError is an error with an exit code of its own. Its message is empty if the command has printed the error.
type exitError struct {
	code    int
	message string
}

func (e *exitError) Error() string { return e.message }

var errReported = &exitError{code: exitRefused}

func misuse(format string, args ...any) error {
	return &exitError{exitMisuse, fmt.Sprintf(format, args...)}
}

// report says in one line what went wrong, and returns the exit code.
func (s *shell) report(err error) int {
	if err == nil {
		return exitOK
	}
	if errors.Is(err, context.Canceled) {
		return exitInterrupted
	}
	if message := err.Error(); message != "" {
		s.err.line("sluice: %s", oneLine.Replace(message))
	}
	if exit, ok := errors.AsType[*exitError](err); ok {
		return exit.code
	}
	if unreachable(err) {
		return exitUnreachable
	}
	return exitRefused
}

// oneLine folds joined errors, and the driver's indented ones.
var oneLine = strings.NewReplacer(":\n\t", ": ", ":\n", ": ", "\n\t", "; ", "\n", "; ")

// unreachable reports whether the same command might work later.
func unreachable(err error) bool {
	if p, ok := errors.AsType[*client.Problem](err); ok {
		return p.Status >= http.StatusBadGateway && p.Status <= http.StatusGatewayTimeout
	}
	_, ok := errors.AsType[*client.UnreachableError](err)
	return ok || errors.Is(err, dev.ErrNotRunning)
}
