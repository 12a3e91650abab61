# Every target sets up what it needs. Make exits 2 on any failure: gates should call `horizon`.
PYTHON ?= python3
VENV := .local/venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# After `--`, make takes flags for goals, or with a `=` for variables: hand both on to the command.
FLAGS := $(filter -%,$(MAKECMDGOALS))
override ARGS += $(filter --%,$(subst \ ,_,$(MAKEOVERRIDES)))
comma := ,

.PHONY: parity setup test lint prepare bench coverage mutate docs installs $(FLAGS)

parity: setup
	@$(BIN)/horizon parity $(subst $(comma), ,$(SUITE)) $(if $(filter-out 0,$(RESUME)),--resume) $(FLAGS) $(ARGS)

prepare: setup
	@$(BIN)/horizon prepare $(FLAGS) $(ARGS)

test: lint
	$(BIN)/pytest -n auto $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: setup
	@$(BIN)/python -m tools.bench $(FLAGS) $(ARGS)

coverage: setup
	@$(BIN)/python -m tools.proof.branches $(FLAGS) $(ARGS)

mutate: setup
	@$(BIN)/python -m tools.proof.mutate $(FLAGS) $(ARGS)

docs: $(VENV)/installed
	@HORIZON_INTERPRETED=1 $(BIN)/python -m tools.pages

installs: $(VENV)/installed
	@$(BIN)/python -m tools.installs

setup: $(VENV)/installed
	@$(BIN)/python -c "import os, horizon.form as f; exit(f.current() != 'compiled' and os.environ.get('HORIZON_INTERPRETED', '0') in ('', '0'))" \
	  || { echo "Compiling with mypyc..." >&2; $(BIN)/python setup.py --quiet build_ext --inplace >&2; }

$(VENV)/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.exit(0 if sys.version_info >= (3, 11) else 'Horizon needs Python 3.11 or newer: run make with PYTHON=python3.11')"
	@echo "Installing into $(VENV)..." >&2
	@$(PYTHON) -m venv $(VENV)
	@HORIZON_INTERPRETED=1 $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable ".[dev]" >&2
	@touch $@

$(FLAGS):
	@:
