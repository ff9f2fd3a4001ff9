PYTHON ?= python3
BIN := .venv/bin
# The pinned versions are those tested on Python 3.11; other Pythons resolve their own.
PINS = $(shell $(BIN)/python -c 'import sys; print("-c constraints.txt" * (sys.version_info[:2] == (3, 11)))')
PYTHONS ?= python3.10 python3.13

.PHONY: run test lint test-arm test-install soak

run: .venv/base.stamp ## Start the agent on the starter model and benchmark it
	$(BIN)/bench run --device local --runs 5 --frames 50

test: lint ## Lint, types and tests
	bash tests/install_tools.sh $(BIN)
	$(BIN)/pytest

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

test-arm: .venv/dev.stamp ## The Pi's code path under qemu
	bash tests/arm.sh $(BIN)/python

soak: .venv/dev.stamp ## 50,000 requests from eight clients, then ten times more than the agent can take
	$(BIN)/python -m tests.soak $(SOAK)

test-install: ## The wheel, a git URL and deploy/install.sh, outside the checkout
	bash tests/installs.sh $(PYTHONS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/base.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet $(PINS) -e .
	touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet $(PINS) -e ".[dev]"
	touch $@ .venv/base.stamp
