// Package goapi checks that programs written for the last release's Go packages
// still compile. .ci/compat runs it.
package goapi

import (
	"flag"
	"fmt"
	"go/types"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

var release = flag.String("release", "", "a folder with the source of the last release")

func TestTheReleasesGoAPIIsKept(t *testing.T) {
	if *release == "" {
		t.Skip("no -release was given")
	}
	for _, change := range incompatibleChanges(t, *release, "../..") {
		t.Error(change)
	}
}

func TestATypeMayMoveBehindAnAliasButNotChangeThere(t *testing.T) {
	const (
		flow    = "type Flow struct{ ID string; Wait *Wait }; type Wait struct{ Step string }; func (Flow) Err() error { return nil }"
		get     = "; func Get() []Flow { return nil }"
		imports = `import "example.test/m/internal/wire"; `
		aliases = imports + "type Flow = wire.Flow; type Wait = wire.Wait" + get
	)
	edited := func(old, new string) string { return strings.Replace(flow, old, new, 1) }
	releases := map[string]string{"declared": module(t, flow+get, ""), "aliased": module(t, aliases, flow)}
	for name, c := range map[string]struct{ client, wire, want string }{
		"unchanged":      {aliases, flow, ""},
		"added field":    {aliases, edited("ID string", "ID, Name string"), ""},
		"removed field":  {aliases, edited("ID string;", ""), "Flow.ID: removed"},
		"retyped field":  {aliases, edited("Step string", "Step int"), "Wait.Step: changed from string to int"},
		"removed method": {aliases, edited("Err()", "err()"), "Err: removed"},
		"missing alias":  {imports + "type Flow = wire.Flow" + get, flow, "Wait: removed"},
	} {
		today := module(t, c.client, c.wire)
		for was, release := range releases {
			got := strings.Join(incompatibleChanges(t, release, today), "\n")
			if !strings.Contains(got, c.want) || c.want == "" && got != "" {
				t.Errorf("%s, against a release that %s the type: got %q, want %q", name, was, got, c.want)
			}
		}
	}
}

// module writes a module with a public and an internal package, and returns its folder.
func module(t *testing.T, client, wire string) string {
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{
		"go.mod":                {Data: []byte("module example.test/m\ngo 1.26\n")},
		"client/client.go":      {Data: []byte("package client; " + client)},
		"internal/wire/wire.go": {Data: []byte("package wire; " + wire)},
	}); err != nil {
		t.Fatal(err)
	}
	return folder
}

// incompatibleChanges compares every package that others can import from the module in one folder with that in another.
func incompatibleChanges(t *testing.T, oldFolder, newFolder string) (changes []string) {
	t.Helper()
	for _, listed := range load(t, oldFolder, "./...", packages.NeedName) {
		if listed.Name == "main" || isInternal(listed.PkgPath) {
			continue
		}
		old := loadAPI(t, oldFolder, listed.PkgPath)
		if old.Scope().Len() == 0 {
			continue // it holds only tests
		}
		for _, change := range apidiff.Changes(old, loadAPI(t, newFolder, listed.PkgPath)).Changes {
			if !change.Compatible {
				changes = append(changes, fmt.Sprintf("%s: %s", listed.PkgPath, change.Message))
			}
		}
	}
	return changes
}

func loadAPI(t *testing.T, folder, importPath string) *types.Package {
	t.Helper()
	public := load(t, folder, importPath, packages.NeedName|packages.NeedTypes)[0].Types
	adoptInternalTypes(public)
	return public
}

// adoptInternalTypes makes the internal types that a package refers to look like
// unexported ones of its own. apidiff compares another package's types by name
// alone: it would refuse a move behind an alias, and miss any later change there.
func adoptInternalTypes(public *types.Package) {
	for _, imported := range public.Imports() {
		if !isInternal(imported.Path()) {
			continue
		}
		for _, name := range imported.Scope().Names() {
			if object, ok := imported.Scope().Lookup(name).(*types.TypeName); ok && !object.IsAlias() {
				*object = *types.NewTypeName(object.Pos(), public, path.Base(imported.Path())+"."+name, object.Type())
			}
		}
	}
}

func isInternal(importPath string) bool {
	return slices.Contains(strings.Split(importPath, "/"), "internal")
}

func load(t *testing.T, folder, pattern string, mode packages.LoadMode) []*packages.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Dir: folder, Mode: mode}, pattern)
	if err != nil || len(loaded) == 0 || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load %s in %s: %v", pattern, folder, err)
	}
	return loaded
}
