package main

import (
	"os"
	"os/exec"
	"path/filepath"
)

func typeScriptWorker(l *lab) *exec.Cmd {
	l.buildTypeScript()
	return exec.CommandContext(l.ctx, "node", "tsworker.mjs")
}

// buildTypeScript compiles the package, unless that was done after its last change.
func (l *lab) buildTypeScript() {
	folder := filepath.Join(repositoryRoot, "sdk", "typescript")
	built, err := os.Stat(filepath.Join(folder, "dist", "index.js"))
	stale := err != nil
	l.check(filepath.Walk(filepath.Join(folder, "src"), func(_ string, source os.FileInfo, err error) error {
		stale = stale || err == nil && source.ModTime().After(built.ModTime())
		return err
	}))
	if !stale {
		return
	}
	npm := func(args ...string) {
		command := exec.CommandContext(l.ctx, "npm", args...)
		command.Dir, command.Stdout, command.Stderr = folder, os.Stderr, os.Stderr
		l.check(command.Run())
	}
	if _, err := os.Stat(filepath.Join(folder, "node_modules")); err != nil {
		npm("ci", "--silent", "--no-audit", "--no-fund")
	}
	npm("run", "--silent", "build", "--", "--noCheck")
}
