# The interpreter for .venv. By default, the newest on this machine that Weedsight runs on.
PYTHON ?=
BIN := .venv/bin
# The pinned versions are those tested on the Python in .python-version; other Pythons resolve their own.
PINS = $(shell test -d .venv/lib/python$$(cat .python-version) && echo -c constraints.txt)
JETPACK_PYTHON ?= $(shell scripts/find_python.sh 3.10 2>/dev/null)
PYTHONS ?= $(abspath $(BIN)/python) $(JETPACK_PYTHON)

.PHONY: run test lint test-jetpack-python test-arm test-install soak always

run: .venv/base.stamp ## Start the agent on the starter model and benchmark it
	$(BIN)/bench run --device local --runs 5 --frames 50

test: lint test-jetpack-python ## Lint, types and tests
	bash tests/install_tools.sh $(BIN)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

test-jetpack-python: ## The device side on Python 3.10, if this machine has it
	bash tests/jetpack_python.sh $(JETPACK_PYTHON)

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

# Checked every time. The file is written only when .venv is made anew, and all is then installed again.
.venv/pyvenv.cfg: always
	@python=$$(scripts/find_python.sh "$(PYTHON)") && scripts/make_venv.sh "$$python" .venv

.venv/base.stamp: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(BIN)/pip install --quiet $(PINS) -e .
	touch $@

.venv/dev.stamp: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(BIN)/pip install --quiet $(PINS) -e ".[dev]"
	touch $@ .venv/base.stamp
