PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: install demo lint test bench

install: .venv/installed

demo: .venv/installed
	$(BIN)/wardnote demo

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: .venv/installed-dev
	deploy/fetch-programs.sh
	$(BIN)/pytest $(ARGS)

bench: .venv/installed-dev
	deploy/fetch-programs.sh
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[server,training]'
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) '.[server,training,dev]'
	touch $@
