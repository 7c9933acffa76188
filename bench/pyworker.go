package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
)

func init() {
	kinds = append(kinds,
		kind{name: "python", worker: pythonWorker("async")},
		kind{name: "python-plain", worker: pythonWorker("plain")},
		kind{name: "python-code", worker: pythonWorker("async"), asCode: true})
}

// pythonWorker runs functions of one style: async ones on its event loop, or plain ones on threads.
func pythonWorker(style string) func(*lab) *exec.Cmd {
	return func(l *lab) *exec.Cmd {
		for _, python := range []string{"python3", "/usr/bin/python3"} {
			if exec.CommandContext(l.ctx, python, "-c", "import httpx").Run() == nil {
				command := exec.CommandContext(l.ctx, python, "pyworker.py", style)
				command.Env = append(os.Environ(), "PYTHONPATH="+filepath.Join(repositoryRoot, "sdk", "python", "src"))
				return command
			}
		}
		l.check(errors.New("the Python kinds need python3 with httpx; install it, or leave them out of -kinds"))
		return nil
	}
}
