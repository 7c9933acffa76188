package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sluiceflow/sluice/internal/flowtest"
)

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path != stdinName && err == nil && info.IsDir()
}

// expandFolders puts the YAML and JSON files directly in each folder in its place.
func expandFolders(paths []string) (files []string, _ error) {
	for _, path := range paths {
		if !isFolder(path) {
			files = append(files, path)
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && name[0] != '.' && flowtest.WithoutExtension(name) != name {
				files = append(files, filepath.Join(path, name))
			}
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s: the folder has no .yaml, .yml or .json file", path)
		}
	}
	return files, nil
}

// findTests puts the test files at any depth of each folder in its place, and a definition's test file in the definition's.
func findTests(paths []string) (files []string, _ error) {
	add := func(path string) {
		if path = filepath.Clean(path); !slices.Contains(files, path) {
			files = append(files, path)
		}
	}
	for _, root := range paths {
		if !isFolder(root) {
			if own := flowtest.Find(filepath.Dir(root), flowtest.Stem(root)+".test"); own != "" {
				root = own
			}
			add(root)
			continue
		}
		found := false
		err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return fmt.Errorf("%s: %w", root, err)
			case path != "." && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules"):
				if entry.IsDir() {
					return fs.SkipDir
				}
			case !entry.IsDir() && flowtest.HasTestName(path):
				found = true
				add(filepath.Join(root, path))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		if !found {
			return nil, fmt.Errorf("there is no *.test.yaml in or under %s; write one beside a definition, or make one with --from FLOW_ID", root)
		}
	}
	return files, nil
}

// createFile overwrites nothing: if the file is there, the error is fs.ErrExist.
func createFile(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	return errors.Join(err, file.Close())
}
