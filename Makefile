# Tools are installed under .bin, and stay out of go.mod.
BIN := $(CURDIR)/.bin
LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
APIDIFF := golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5
BENCHSTAT := golang.org/x/perf/cmd/benchstat@v0.0.0-20260908200009-22c9c6c9d4da

NEED := sh internal/scripts/need.sh
# The packages that reach neither a window nor a GPU, and so need no cgo. With -test, their tests too.
no_cgo = $(shell go list $1 -f '{{.ImportPath}} {{join .Deps " "}}' ./... | awk '!/ gioui.org\/(app|gpu)/ { print $$1 }')
# The project's own tests build every package, so they do need it.
NO_CGO_TESTS = $(filter-out %/internal/project,$(patsubst %.test,%,$(filter %.test,$(call no_cgo,-test))))
# A module of its own, so that programs that import brio don't inherit its browser driver.
BROWSER_TESTS := internal/e2e/browser
# The packages with files for one system only.
PER_SYSTEM := ./gioanim/system
# The library, and the internal packages that it uses.
LIBRARY = $(shell go list ./frame/... ./spring/... ./tween/... ./gioanim/... ./internal/... | grep -Ev '/brio/internal/(cmd|e2e|project)')
ROUNDS ?= 10
# The property tests repeat exactly under make; plain go test picks a new seed each time.
export RAPID_SEED ?= 1
# No test talks to the desktop that it runs on.
test cross test-web test-wayland test-firefox test-wine bench-pages media: export DBUS_SESSION_BUS_ADDRESS := disabled:

.PHONY: demo test web bench bench-pages lint api api-record cross test-web test-wayland test-firefox test-wine media

demo: ## Open the showcase; without a display, record it to a GIF.
	@$(NEED) gio
	@if [ "$$(uname)" = Linux ] && [ -z "$$DISPLAY$$WAYLAND_DISPLAY" ]; then \
		echo "No display: rendering off screen."; \
		mkdir -p out && go run ./gioexample -record "$(CURDIR)/out/demo.gif"; \
	else go run ./gioexample; fi

test: ## Run every test, with the showcase in a real window on Linux.
	@$(NEED) gio xvfb dbus
	go test -count=1 -tags e2e ./...
	go test -count=1 -race -run TwoWindows ./gioanim
	go test -count=1 -race ./gioanim/system

web: ## Build the showcase to wasm, and serve it on loopback.
	@$(NEED)
	go run ./internal/cmd/web

bench: $(BIN)/benchstat ## Print brio's times as ratios to its peers'.
	@mkdir -p out && go test -c -o out/bench.test ./bench
	@# Short rounds in turn expose both sides of a pair to the same noise.
	@for round in $$(seq $(ROUNDS)); do \
		echo "round $$round of $(ROUNDS)" >&2; \
		out/bench.test -test.run '^$$' -test.bench . -test.benchtime 100ms || exit 1; \
	done > out/bench.txt
	@"$(BIN)/benchstat" -col '/impl@(peer brio copy)' -filter '.unit:(ns/op OR allocs/op)' out/bench.txt

bench-pages: ## Print each page's layout time, and brio's share of it.
	@$(NEED) gio
	@sh internal/scripts/pages.sh

lint: $(BIN)/golangci-lint
	@$(NEED) gio
	"$(BIN)/golangci-lint" run
	cd $(BROWSER_TESTS) && "$(BIN)/golangci-lint" run
	GOOS=windows "$(BIN)/golangci-lint" run $(PER_SYSTEM)
	GOOS=js GOARCH=wasm "$(BIN)/golangci-lint" run $(PER_SYSTEM)

api: $(BIN)/apidiff ## Fail on an incompatible API change that CHANGELOG.md does not name.
	@$(NEED) gio
	sh internal/scripts/api.sh check

api-record: $(BIN)/apidiff ## Record the exported API, under the same rule.
	@$(NEED) gio
	sh internal/scripts/api.sh record

cross: ## Build for other platforms, and test with 32-bit integers.
	@$(NEED) gio dbus
	GOOS=windows go vet ./...
	GOOS=js GOARCH=wasm go vet ./...
	GOOS=darwin go vet $(PER_SYSTEM)
	GOOS=windows go build -o /dev/null ./gioexample
	@$(if $(filter %/gioanim,$(NO_CGO_TESTS)),,$(error gioanim's tests reach a GPU: move those that do to gioanim/internal/pixels))
	@echo "GOARCH=386 go build" && GOARCH=386 go build $(call no_cgo)
	@echo "GOARCH=386 go test" && GOARCH=386 go test $(NO_CGO_TESTS)

test-web: ## Run the wasm builds in headless Chromium.
	@$(NEED) chromium
	go test -C $(BROWSER_TESTS) -count=1 -timeout 30m ./...

test-wayland: ## Run real windows on Wayland, under Weston.
	@$(NEED) gio xvfb weston
	go test -count=1 -tags e2e,platforms -run Wayland ./internal/e2e

test-firefox: ## Run the wasm builds in Firefox.
	@$(NEED) xvfb firefox
	go test -count=1 -tags e2e,platforms -run Firefox ./internal/e2e

test-wine: ## Run the library's tests, built for Windows, under Wine.
	@$(NEED) gio xvfb wine
	@# Wine 8 lacks the call by which Go removes a test's temporary folder, so the test that makes one is skipped.
	@xvfb-run -a sh internal/scripts/wine.sh env GOOS=windows go test -count=1 -tags wine \
		-exec 'sh "$(CURDIR)/internal/scripts/wine-exec.sh"' -skip ImagesComeFromTheFileAlone $(LIBRARY)

media: ## Make the pictures in the docs again.
	@$(NEED) gio
	go run ./gioexample -size 640x480 -record docs/tour.gif
	go run ./internal/cmd/plots > docs/curves.svg
	go test -count=1 ./internal/project -run CodeInTheDocs -media

$(BIN)/golangci-lint: TOOL := $(LINT)
$(BIN)/apidiff: TOOL := $(APIDIFF)
$(BIN)/benchstat: TOOL := $(BENCHSTAT)
$(BIN)/%:
	GOBIN="$(BIN)" go install $(TOOL)
