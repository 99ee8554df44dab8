# make          print the games in content/ to output/
# make check    check and play them
# make test     run the tests
# make lint     Ruff, mypy and the import order
# make clean    remove what was printed

IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python $(IS_NEW_ENOUGH) 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
PANGO_PACKAGES := libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
HAS_PANGO := $(BIN)/python -c 'from pnp.render.rulebook.paper.pango import load_weasyprint; assert load_weasyprint()' 2>/dev/null

# sudo may ask for a password only where someone can answer.
apt_install = { \
	if [ "$$(id -u)" = 0 ]; then sudo=; elif [ -t 0 ]; then sudo=sudo; else sudo="sudo -n"; fi; \
	$$sudo apt-get update -qq; $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes $(1); }

.PHONY: build check test lint clean install pango

build: pango
	$(BIN)/pnp build

check: install
	$(BIN)/pnp check --strict

test: .venv/installed-dev pango
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

clean:
	rm -rf output/*

# Where Python may not save its bytecode by itself, every start would compile the package again.
install: .venv/installed
	@$(BIN)/python -m compileall -q pipeline

# Only the rulebook's PDF needs Pango, so a failure here stops nothing: `pnp build` then looks for a browser.
pango: install
	@if $(HAS_PANGO); then :; \
	elif command -v apt-get >/dev/null; then \
		echo "Installing Pango, for the rulebook's PDF."; \
		$(call apt_install,$(PANGO_PACKAGES)) || echo "Pango could not be installed; going on without it."; \
	elif command -v brew >/dev/null; then \
		brew install pango || echo "Pango could not be installed; going on without it."; \
	fi

# Debian and Ubuntu ship Python without its venv module.
$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "pnp needs Python 3.11 or newer. Install it, or run: make PYTHON=/its/path"; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || ! command -v apt-get >/dev/null \
		|| $(call apt_install,python3-venv) || true
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
