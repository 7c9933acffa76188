VERSION   ?= $(shell git describe --tags --always --dirty 2>/dev/null | sed 's/^v//' | grep . || echo dev)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64
# go test starts packages in this order, so those that wait longest come first and overlap the rest.
PACKAGES  ?= ./test/... ./sdk/... ./examples/... ./...
RACE      ?=
TESTFLAGS ?=

PROGRAMS := ./cmd/api ./cmd/worker ./cmd/sluice
BUILD    := CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X github.com/sluiceflow/sluice/internal/version.Version=$(VERSION)'
SDK      := sdk/typescript
CONSOLE  := internal/console
MODULES  := . $(patsubst %/go.mod,%,$(wildcard bench/go.mod))

# The path of a tool from tools/go.mod. Only its own build turns cgo off, so that
# what it compiles in turn is shared with the tests.
tool = $$(CGO_ENABLED=0 go tool -C "$(CURDIR)" -modfile=tools/go.mod -n $(1))

race = $(if $(filter-out 0,$(RACE)),-race)

.PHONY: demo test chaos generate lint build dist bench

# Run one flow through to its verified webhook, on a throwaway PostgreSQL.
demo:
	go run ./cmd/sluice demo

# Run the tests, on one throwaway PostgreSQL. RACE=1 adds the race detector.
# Test binaries are kept under their folders' names, so packages with no tests are left out: cmd/worker would clash with worker.
test:
	tested=$$(go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}}{{end}}' $(PACKAGES)) && \
	go run $(race) ./internal/testkit/testall $(race) -vet=off -timeout=15m $(TESTFLAGS) $$tested

# Take 200,000 flows through 400 faults, with real processes. SEED repeats a run's flows and faults.
chaos:
	go test ./test/chaos -count=1 -v -timeout=60m -run '^TestPromisesHoldThroughFaults$$' -args -long -seed=$(or $(SEED),0)

# Rewrite the code that comes from queries/ and openapi.yaml, and the console's copies of its libraries.
generate: $(SDK)/node_modules/.package-lock.json $(CONSOLE)/node_modules/.package-lock.json
	"$(call tool,sqlc)" generate
	CGO_ENABLED=0 go generate ./...
	cd $(SDK) && npm run --silent generate
	cd $(CONSOLE) && npm run --silent generate

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund

lint:
	set -e; lint="$(call tool,golangci-lint)"; \
	for module in $(MODULES); do (cd $$module && "$$lint" run ./...); done

build:
	$(BUILD) -o bin/ $(PROGRAMS)

dist:
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; name=sluice_$(VERSION)_$${os}_$${arch}; \
		GOOS=$$os GOARCH=$$arch $(BUILD) -o dist/$$name/ $(PROGRAMS); \
		cp LICENSE README.md dist/$$name/; \
		tar -czf dist/$$name.tar.gz -C dist/$$name api worker sluice LICENSE README.md; \
		rm -r dist/$$name; \
	done

# Compare with DBOS and bare SQL. BENCH=all runs every benchmark, and BENCH=-h lists them.
bench:
	go run -C bench . $(BENCH)
