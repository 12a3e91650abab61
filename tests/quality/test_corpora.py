"""The generators, the declarations and the recordings."""

import json
import os
import subprocess
import sys

import pytest
from conftest import report_in

from horizon import form, paths
from horizon.parity import suites
from horizon.parity.model import arguments
from horizon.parity.model.fixture import Fixture, from_corpus
from horizon.parity.store import sources
from horizon.parity.stream import batch

OPERATIONS = [(suite, each) for suite in suites.select([]) for each in suite.operations]
IDS = [f"{suite.name}/{operation.name}" for suite, operation in OPERATIONS]
MOST_CHECKED = 400_000 if form.current() == "compiled" else 2_000


def generated(suite, operation, registry, most):
    corpus = operation.corpus(registry)
    seed = suite.seed(operation.name)
    return batch.split(batch.generate(corpus.draw, seed, 0, min(corpus.size, most)))


@pytest.mark.parametrize(("suite", "operation"), OPERATIONS, ids=IDS)
def test_at_least_95_percent_of_fixtures_are_distinct(suite, operation, registry):
    fixtures = generated(suite, operation, registry, MOST_CHECKED)
    assert len(set(fixtures)) >= 0.95 * len(fixtures) > 0


@pytest.mark.parametrize(("suite", "operation"), OPERATIONS, ids=IDS)
def test_generators_pack_what_is_declared_and_need_no_predecessors(suite, operation, registry):
    fixtures = generated(suite, operation, registry, 100)
    for packed in fixtures:
        values = Fixture(suite, operation, packed, registry).values
        assert arguments.pack(operation.arguments, values) == packed
    assert from_corpus(suite, operation, 99, registry).packed == fixtures[99]


@pytest.mark.parametrize("size", [0, 1, 128, 257, 10_000])
def test_batches_cover_a_corpus_exactly(size):
    batches = suites.load("java").operations[0].batches(size)
    assert [i for each in batches for i in range(each.start, each.start + each.count)] == [
        *range(size)
    ]
    assert any(each.quick for each in batches) == (size > 0)


def test_the_interpreted_form_matches_the_quick_corpus_which_has_every_outcome(
    horizon, home, registry
):
    horizon("parity", "--quick", HORIZON_INTERPRETED=1)
    for name in suites.NAMES:
        report = report_in(home, name)
        assert (report["environment"]["form"], report["quick"]) == ("interpreted", True)
        assert report["registry"] == ("sample" if suites.load(name).needs_registry else None)
        assert suites.load(name).demands(registry).unmet(report["outcomes"]) == []


def test_the_corpora_stay_small():
    assert sum(path.stat().st_size for path in paths.corpora().rglob("*")) < 12_000_000


_LOADED = """
import json, sys
from horizon import form
from horizon.blocks import sample_registry
from horizon.parity import suites
from horizon.parity.model.fixture import from_corpus
suite = suites.load(sys.argv[1])
registry = sample_registry() if suite.needs_registry else None
for operation in suite.available("26.1.2"):
    for index in range(min(8, operation.corpus(registry).size)):
        from_corpus(suite, operation, index, registry).answer("26.1.2")
assert "jpype" not in sys.modules
print(json.dumps(list(form.running_sources())))
"""


@pytest.mark.parametrize("name", [name for name in suites.NAMES if name != "java"])
def test_a_run_loads_no_library_module_outside_the_hashed_sources(name):
    command, interpreted = [sys.executable, "-c", _LOADED, name], {"HORIZON_INTERPRETED": "1"}
    loaded = json.loads(subprocess.check_output(command, env=os.environ | interpreted))
    needed_by_this_test = sources.python_sources("horizon.blocks", "horizon.parity.model.fixture")
    assert set(loaded) - needed_by_this_test.keys() <= sources.suite_sources(name).keys()
