PYTHON ?= python3
BIN := .venv/bin
PINS := .ci/constraints.txt
# Some of the pins have no wheel for an Intel Mac, so there pip takes the latest release that has one.
VERSIONS := $(if $(filter Darwin-x86_64,$(shell uname -s)-$(shell uname -m)),--prefer-binary,--constraint $(PINS))
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check $(VERSIONS) --editable
NODE_BIN := .ci/node_modules/.bin
# More than two cores, since the fault tests spend much of their time waiting.
WORKERS ?= 3
POSTGRES_WORKERS ?= 2
# The tests start Python hundreds of times, and each start would otherwise compile the whole site.
PYTEST := env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest --quiet

# One script for each page, and one style sheet for all. The output is committed, so that running needs no Node.
BUNDLE := $(NODE_BIN)/esbuild static/js/pages/*.js static/css/all.css --entry-names=[name] \
	--bundle --format=esm --minify --sourcemap --sources-content=false --charset=utf8 --loader:.svg=dataurl \
	--target=chrome123,firefox125,safari17.5 --log-level=warning

.PHONY: build messages run check test test-sqlite test-postgres image lint format programs

run: .venv/site-installed  ## Serve the site. Pass options as ARGS="--port 8080".
	$(BIN)/pyramid-race serve $(ARGS)

build: $(NODE_BIN)  ## Bundle the scripts and styles into static/built. Run it after changing one.
	rm -rf static/built
	$(BUNDLE) --outdir=static/built

messages: .venv/tools-installed programs  ## Bring the translations up to date, and compile them.
	$(BIN)/python manage.py updatemessages

check: lint  ## The linters and the in-process tests. Run it before each commit.
	$(PYTEST) --numprocesses $(WORKERS) -m "not slow"

test: .venv/tools-installed programs  ## Both passes, side by side.
	@$(MAKE) --no-print-directory --jobs=2 --old-file=programs test-sqlite test-postgres

test-sqlite: .venv/tools-installed programs  ## Every test that does not need PostgreSQL.
	$(PYTEST) --numprocesses $(WORKERS)

test-postgres: .venv/tools-installed programs  ## The tests of SQL, locks, outages and migrations.
	TEST_DATABASE=postgres $(PYTEST) --numprocesses $(POSTGRES_WORKERS)

image: .venv/tools-installed  ## Build the Dockerfile, and play a game on it. ARGS go to the build.
	$(BIN)/python -m tests.image $(ARGS)

lint: .venv/tools-installed $(NODE_BIN)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc --project .ci
	$(BUNDLE) --outdir=static/rebuilt
	@diff -rq static/built static/rebuilt; same=$$?; rm -r static/rebuilt; [ $$same = 0 ] || { echo "Run: make build"; false; }

format: .venv/tools-installed $(NODE_BIN)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write
	$(MAKE) build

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
