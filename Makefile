# Each target sets up what it needs, so any of them can be the first command on a new machine.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
LOWEST := .venv-lowest
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: play lesson pocket test test-pocket test-lowest lint bench forms screenshots setup setup-dev browser npm

play: setup ## Open the table. Pass options with ARGS="--rules casino".
	@$(BIN)/blackjack $(ARGS)

lesson: setup ## Open the simple game in one short file, as docs/code.md explains it.
	@$(BIN)/python examples/lesson/game.py

pocket: $(VENV)/installed npm ## Build the app for phones, and open it in the browser.
	@$(BIN)/blackjack pocket build/pocket --open $(ARGS)

test: setup-dev browser npm node_modules/installed
	$(BIN)/pytest -n auto --maxprocesses 4

test-pocket: setup-dev browser npm node_modules/installed
	@command -v WebKitWebDriver >/dev/null || sh tools/apt-install.sh webkit2gtk-driver xvfb xauth
	$(BIN)/pytest -m slow tests/pocket $(ARGS)

test-lowest: $(LOWEST)/installed browser npm node_modules/installed
	$(LOWEST)/bin/pytest -n auto --maxprocesses 4 $(ARGS)

lint: setup-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.forms --check
	npm run --silent lint

bench: setup-dev browser npm
	$(BIN)/python -m tools.bench $(ARGS)

forms: setup-dev
	$(BIN)/python -m tools.forms

screenshots: setup-dev browser
	$(BIN)/python -m tools.screenshots
	$(BIN)/python -m tools.phones

setup: $(VENV)/installed
	@sh tools/apt-install.sh $$($(PYTHON) -I src/blackjack/desktop/system.py) || true

setup-dev: setup $(VENV)/installed-dev

browser:
	@command -v chromium >/dev/null || sh tools/apt-install.sh chromium

npm:
	@command -v npm >/dev/null || sh tools/apt-install.sh nodejs npm

$(VENV)/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Blackjack needs Python 3.11 or later. Name one with PYTHON=python3.11.")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh tools/apt-install.sh $$($(PYTHON) -c 'import sys; print("python3.%d-venv" % sys.version_info.minor)')
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) -e '.[sim]'
	@$(BIN)/python -m compileall -q src
	@touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(INSTALL) -e '.[sim,dev]'
	@touch $@

# The floors go in last, since a test tool may ask for a later version of one of them.
$(LOWEST)/installed: pyproject.toml
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check uv
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) -e '.[sim,dev]'
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) --upgrade --resolution lowest-direct -e '.[sim]'
	@touch $@

node_modules/installed: package.json | npm
	npm install --silent --no-audit --no-fund
	@touch $@
