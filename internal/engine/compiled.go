package engine

import (
	"fmt"
	"strings"
	"sync"
	"weak"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"

	"github.com/sluiceflow/sluice/internal/definition"
)

// compiledCache keeps compiled definitions, within a count and an estimate of their bytes.
//
// One that is over the bytes is left to the garbage collector, and is found for as long as
// anything uses it. Otherwise a batch could compile a large one again for each of its flows.
type compiledCache struct {
	maxBytes  int
	compiling singleflight.Group

	mu      sync.Mutex
	entries *simplelru.LRU[DefinitionRef, *compiledEntry]
	bytes   int // of the entries that are kept
}

type compiledEntry struct {
	found weak.Pointer[definition.Definition]
	kept  *definition.Definition // nil once it is left to the garbage collector
	bytes int
}

func newCompiledCache(maxBytes int) *compiledCache {
	c := &compiledCache{maxBytes: maxBytes}
	// NewLRU fails only for a size below one.
	c.entries, _ = simplelru.NewLRU(maxCached, func(_ DefinitionRef, e *compiledEntry) { c.drop(e) })
	return c
}

// get returns nil for a definition that must be compiled.
func (c *compiledCache) get(ref DefinitionRef) *definition.Definition {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries.Get(ref)
	if !ok {
		return nil
	}
	if e.kept == nil {
		if def := e.found.Value(); def != nil {
			c.keep(e, def)
		}
	}
	return e.kept
}

// compile compiles a body and keeps the result. Callers that want the same version at once share the work.
func (c *compiledCache) compile(ref DefinitionRef, body []byte) (*definition.Definition, error) {
	compiled, err, _ := c.compiling.Do(fmt.Sprintf("%d %d %s", ref.Namespace, ref.Version, ref.Name), func() (any, error) {
		if def := c.get(ref); def != nil {
			return def, nil
		}
		def, err := definition.Load(body)
		if err != nil {
			return nil, err
		}
		e := &compiledEntry{found: weak.Make(def), bytes: weighCompiled(body)}
		c.mu.Lock()
		defer c.mu.Unlock()
		c.entries.Add(ref, e)
		c.keep(e, def)
		return def, nil
	})
	def, _ := compiled.(*definition.Definition)
	return def, err
}

// keep makes room for an entry, however large, by dropping those used longest ago. It needs c.mu.
func (c *compiledCache) keep(e *compiledEntry, def *definition.Definition) {
	for _, old := range c.entries.Values() {
		if c.bytes+e.bytes <= c.maxBytes {
			break
		}
		c.drop(old)
	}
	e.kept, c.bytes = def, c.bytes+e.bytes
}

// drop needs c.mu.
func (c *compiledCache) drop(e *compiledEntry) {
	if e.kept != nil {
		e.kept, c.bytes = nil, c.bytes-e.bytes
	}
}

// weighCompiled estimates the memory of a compiled definition. That is from 2 times its body,
// for plain text, to 70 times, for arithmetic. The difference is in the steps, fields and
// operations, nearly all of which need a mark of punctuation.
func weighCompiled(body []byte) int {
	const bytesPerByte, bytesPerMark, marks = 4, 160, `{[(,.$+-*/%<>=!&|?\`
	bytes := bytesPerByte * len(body)
	for _, b := range body {
		if strings.IndexByte(marks, b) >= 0 {
			bytes += bytesPerMark
		}
	}
	return bytes
}
