# Every target sets up what it needs. Make exits 2 on any failure: gates should call `horizon`.
PYTHON ?= python3
BUILD ?= development
VENV := .local/venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# After `--`, make takes flags for goals, or with a `=` for variables: hand both on to the command.
FLAGS := $(filter -%,$(MAKECMDGOALS))
override ARGS += $(filter --%,$(subst \ ,_,$(MAKEOVERRIDES)))
comma := ,

# Container images often set this, and every process would then parse all of its imports anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: parity published peers setup test lint prepare bench coverage mutate docs installs $(FLAGS)

parity: setup
	@$(BIN)/horizon parity $(subst $(comma), ,$(SUITE)) $(if $(filter-out 0,$(RESUME)),--resume) $(FLAGS) $(ARGS)

prepare: setup
	@$(BIN)/horizon prepare $(FLAGS) $(ARGS)

published: setup
	@$(BIN)/python -m tools.published $(FLAGS) $(ARGS)

peers: setup
	@$(BIN)/python -m tools.peers $(FLAGS) $(ARGS)

test: lint setup
	$(BIN)/pytest -n auto $(ARGS)

lint: $(VENV)/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: $(VENV)/tools
	@$(call build,release)
	@$(BIN)/python -m tools.bench $(FLAGS) $(ARGS)

coverage: $(VENV)/tools
	@HORIZON_INTERPRETED=1 $(BIN)/python -m tools.proof.branches $(FLAGS) $(ARGS)

mutate: $(VENV)/tools
	@HORIZON_INTERPRETED=1 $(BIN)/python -m tools.proof.mutate $(FLAGS) $(ARGS)

docs: $(VENV)/installed
	@HORIZON_INTERPRETED=1 $(BIN)/python -m tools.pages

installs: $(VENV)/installed
	@$(BIN)/python -m tools.installs $(FLAGS) $(ARGS)

# Compiles unless a current build of that kind, or a faster one, is there.
build = $(BIN)/python -c "import os, horizon.form as f; exit(f.build_kind() not in ('release', '$1') and os.environ.get('HORIZON_INTERPRETED', '0') in ('', '0'))" \
  || { echo "Compiling a $1 build with mypyc..." >&2; HORIZON_BUILD=$1 $(BIN)/python setup.py --quiet build_ext --inplace >&2; }
install = HORIZON_INTERPRETED=1 $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --constraint constraints.txt $1 >&2

setup: $(VENV)/installed
	@$(call build,$(BUILD))

$(VENV)/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.exit(0 if sys.version_info >= (3, 11) else 'Horizon needs Python 3.11 or newer: run make with PYTHON=python3.11')"
	@echo "Installing into $(VENV)..." >&2
	@$(PYTHON) -m venv $(VENV)
	@$(call install,--editable ".[build]")
	@$(BIN)/python -m compileall -q horizon
	@touch $@

$(VENV)/tools: $(VENV)/installed
	@$(call install,--editable ".[dev]")
	@touch $@

$(FLAGS):
	@:
