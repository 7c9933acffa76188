package engine

import (
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/internal/definition"
)

var sumsFlow = []byte(`{"steps":[{"name":"a","set":"${` + strings.Repeat("1+", 20) + `1}"}]}`)

func TestCompiledDefinitionsAreKeptWithinTheirBytesOrWhileInUse(t *testing.T) {
	const versions, room = 10, 3
	cache := newCompiledCache(room * weighCompiled(sumsFlow))
	var inUse *definition.Definition
	for version := range int32(versions) {
		def, err := cache.compile(DefinitionRef{Version: version}, sumsFlow)
		if err != nil {
			t.Fatal(err)
		}
		if version == 0 {
			inUse = def
		}
	}
	runtime.GC()
	for version := int32(1); version < versions; version++ {
		if found, want := cache.get(DefinitionRef{Version: version}) != nil, version >= versions-room; found != want {
			t.Errorf("finding version %d gave %t", version, found)
		}
	}
	if cache.get(DefinitionRef{}) != inUse || cache.bytes != cache.maxBytes {
		t.Errorf("the one in use is lost, or the cache counts %d bytes of %d", cache.bytes, cache.maxBytes)
	}
}

func TestADefinitionLargerThanTheCacheIsCompiledOnceForAllItsCallers(t *testing.T) {
	cache := newCompiledCache(1)
	defs := make([]*definition.Definition, 16)
	var callers sync.WaitGroup
	for i := range defs {
		callers.Go(func() { defs[i], _ = cache.compile(DefinitionRef{}, sumsFlow) })
	}
	callers.Wait()
	for _, def := range defs {
		if def == nil || def != cache.get(DefinitionRef{}) {
			t.Fatal("a caller got a copy of its own, or none")
		}
	}
}
