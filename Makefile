PYTHON ?= python3
BIN := .venv/bin
PINS := .ci/constraints.txt
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint $(PINS) --editable
NODE_BIN := .ci/node_modules/.bin

.PHONY: run test lint format programs

run: .venv/site-installed  ## Serve the site. Pass options as ARGS="--port 8080".
	$(BIN)/pyramid-race serve $(ARGS)

test: .venv/tools-installed programs  ## Every test on SQLite, then those that use the database on PostgreSQL.
	$(BIN)/pytest
	TEST_DATABASE=postgres $(BIN)/pytest

lint: .venv/tools-installed $(NODE_BIN)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc --project .ci

format: .venv/tools-installed $(NODE_BIN)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

programs:
	@.ci/install-programs

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/site-installed: pyproject.toml $(PINS) | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/tools-installed: pyproject.toml $(PINS) | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ .venv/site-installed

$(NODE_BIN): .ci/package-lock.json | programs
	npm ci --prefix .ci --no-audit --no-fund
	@touch $@
