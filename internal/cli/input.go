package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/sluiceflow/sluice/internal/definition/source"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/payload"
)

const (
	stdinName = "-"
	// maxFileBytes has room for the largest payload, indented and in UTF-16.
	maxFileBytes = 64 << 20
)

// fileName is what messages call a file.
func fileName(path string) string {
	if path == stdinName {
		return "stdin"
	}
	return path
}

// read returns a file, or standard input for "-". Its error names the file.
func (s *shell) read(path string) ([]byte, error) {
	if path == stdinName {
		if s.inTaken {
			return nil, misuse("standard input can be given only once")
		}
		s.inTaken = true
	}
	var data []byte
	done := make(chan error, 1)
	go func() { // a pipe can block for ever, and must not keep Ctrl-C from working
		var err error
		data, err = s.readBounded(path)
		done <- err
	}()
	select {
	case <-s.ctx.Done():
		return nil, s.ctx.Err()
	case err := <-done:
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = failed.Err
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", fileName(path), err)
		}
		return data, nil
	}
}

func (s *shell) readBounded(path string) ([]byte, error) {
	from := s.in
	if path != stdinName {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		from = file
	}
	data, err := io.ReadAll(io.LimitReader(from, maxFileBytes+1))
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("it is over %d MiB, the most that sluice reads", maxFileBytes>>20)
	}
	return data, err
}

// isFileType reports whether a stream is a file of a type: 0 for a regular one.
func isFileType(stream any, kind fs.FileMode) bool {
	file, ok := stream.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().Type() == kind
}

// jsonArg is JSON, @FILE or @-. It is nil when it was not given.
type jsonArg = *string

// readJSON returns an argument's value, compact and exact. what names it in errors.
func (s *shell) readJSON(what string, arg jsonArg) (json.RawMessage, error) {
	if arg == nil {
		return nil, nil
	}
	data := []byte(*arg)
	path, inFile := strings.CutPrefix(*arg, "@")
	if inFile {
		if path == "" {
			return nil, misuse("%s: write a file's name after the @, or - for standard input", what)
		}
		var err error
		if data, err = s.read(path); err != nil {
			return nil, err
		}
		what = fileName(path)
	}
	raw, err := payload.Normalize(data)
	if err == nil {
		err = payload.CheckSize("it", raw)
	}
	if err == nil {
		return raw, nil
	}
	if _, statErr := os.Stat(*arg); statErr == nil && !inFile {
		return nil, fmt.Errorf("%s: %s is not JSON; to read that file, write @%s", what, *arg, *arg)
	}
	return nil, fmt.Errorf("%s: %w", what, err)
}

// readSpec fills spec from a file in JSON or YAML, if one is named.
func (s *shell) readSpec(path string, spec any) error {
	if path == "" {
		return nil
	}
	data, err := s.read(path)
	if err != nil {
		return err
	}
	doc, faults, err := source.Read(data)
	if err != nil {
		return fmt.Errorf("%s: %w", fileName(path), err)
	}
	if len(faults) == 0 {
		err := payload.Decode(doc.JSON, spec)
		refusal := fault.As(err)
		if refusal == nil {
			return err
		}
		faults = []source.Fault{{Pointer: refusal.Pointer, Message: refusal.Detail}}
		doc.Locate(faults)
	}
	return errors.New(located(path, faults[0].Line, faults[0].Message))
}

// located writes a fault as compilers do, so that editors can jump to it.
func located(path string, line int, message string) string {
	if line == 0 {
		return fmt.Sprintf("%s: %s", fileName(path), message)
	}
	return fmt.Sprintf("%s:%d: %s", fileName(path), line, message)
}

// readAnswer returns a line of standard input with its line break, or nothing at the end of it.
func (s *shell) readAnswer() (string, error) {
	if s.inTaken {
		return "", nil
	}
	s.inTaken = true
	answer := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(s.in).ReadSlice('\n') // no answer is longer than the buffer
		answer <- string(line)
	}()
	select {
	case line := <-answer:
		return line, nil
	case <-s.ctx.Done():
		return "", s.ctx.Err()
	}
}
