# Each target does its own set-up. `make run ARGS="--port 9000"`, `make test ARGS="-k beta"` and
# `make bench ARGS="throughput drag"` pass arguments on.
PYTHON ?= python3
BIN := .venv/bin
PLOTLY := assets/plotly-cartesian.min.js
# Without npm the page loads the full plotly.js of the plotly package, which is only larger.
ASSETS := $(if $(shell command -v npm),$(PLOTLY))
COMPILE := $(BIN)/uv pip compile pyproject.toml --universal --python-version 3.11 --no-header --quiet
# Installs Debian packages where that needs no password, and otherwise does nothing.
apt = [ "$$(id -u)" != 0 ] || ! command -v apt-get >/dev/null || \
	{ apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qqy $(1); } || true

.PHONY: run test lint bench assets requirements browser
.DELETE_ON_ERROR:

run: .venv/run.stamp $(ASSETS)
	$(BIN)/bayesdash $(ARGS)

test: .venv/dev.stamp $(ASSETS) browser
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv-bench/bench.stamp $(ASSETS) browser
	@command -v wrk >/dev/null || $(call apt,wrk)
	.venv-bench/bin/python -m benchmarks $(ARGS)

assets: $(PLOTLY)

# Keeps the pins that still fit. `make requirements ARGS=--upgrade` moves them all.
requirements: .venv/dev.stamp
	$(COMPILE) $(ARGS) -o requirements.txt
	$(COMPILE) $(ARGS) --extra dev -c requirements.txt -o requirements-dev.txt

browser: .venv/dev.stamp
	@command -v chromium >/dev/null && $(BIN)/playwright --version >/dev/null 2>&1 || \
		$(call apt,chromium libatomic1)
	@command -v chromium >/dev/null || $(BIN)/playwright install --with-deps --only-shell chromium

$(PLOTLY): package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	npm run --silent assets

.venv/pyvenv.cfg .venv-bench/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(@D)

.venv/run.stamp: pyproject.toml requirements.txt | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

.venv/dev.stamp: pyproject.toml requirements-dev.txt | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet -r requirements-dev.txt -e '.[dev]'
	touch $@

.venv-bench/bench.stamp: pyproject.toml requirements.txt requirements-dev.txt | .venv-bench/pyvenv.cfg
	.venv-bench/bin/pip install --quiet -c requirements-dev.txt -e '.[bench]'
	touch $@
