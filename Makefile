PYTHON ?= python3
BIN := .venv/bin
# The pinned versions are those tested on Python 3.11; other Pythons resolve their own.
PINS = $(shell $(BIN)/python -c 'import sys; print("-c constraints.txt" * (sys.version_info[:2] == (3, 11)))')
PYTHONS ?= python3.10 python3.13
JETPACK_PYTHON ?= python3.10

.PHONY: run test lint test-arm test-install soak

run: .venv/base.stamp ## Start the agent on the starter model and benchmark it
	$(BIN)/bench run --device local --runs 5 --frames 50

test: lint ## Lint, types and tests
	bash tests/install_tools.sh $(BIN)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

test-arm: .venv/dev.stamp ## The Pi's runtimes and its installation, under qemu. Needs root
	bash tests/arm.sh $(BIN)/python
	bash tests/install/as_root.sh pi-arm64 $(BIN)

soak: .venv/dev.stamp ## 50,000 requests from eight clients, then ten times more than the agent can take
	$(BIN)/python -m tests.soak $(SOAK)

test-install: .venv/dev.stamp ## The wheel, a git URL, and deploy/install.sh under systemd. Needs root
	bash tests/installs.sh $(PYTHONS)
	bash tests/install/as_root.sh pi $(BIN)
	bash tests/install/as_root.sh sprayer $(BIN)
	bash tests/install/as_root.sh jetpack6 $(BIN) $(JETPACK_PYTHON)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/base.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet $(PINS) -e .
	touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet $(PINS) -e ".[dev]"
	touch $@ .venv/base.stamp
