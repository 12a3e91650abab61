"""The generators, the declarations and the recordings."""

import json
import subprocess
import sys

import pytest
from conftest import ROOT, report_in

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
    assert sum(path.stat().st_size for path in paths.corpora().rglob("*")) < 8_000_000


_LOADED = """
import json, sys
from horizon.parity.workers import compare
from horizon.parity.workers import host
from horizon.parity.run import job
from horizon.parity.game import oracles
from horizon.parity.run import session
from horizon.parity import suites
suite = suites.load(sys.argv[1])
ready = job.prepare(session.Session(oracles.recorded(None)), suite, quick=True)
for operation in suite.available(ready.stage.minecraft):
    first = next(batch for batch in ready.terms.plan if batch.operation == operation.name)
    compare.compare(host.Host(), ready.task(first))
print(json.dumps(list(sys.modules)))
"""


@pytest.mark.parametrize("name", [name for name in suites.NAMES if name != "java"])
def test_a_run_loads_no_library_module_outside_the_hashed_sources(name):
    run = subprocess.run([sys.executable, "-c", _LOADED, name], capture_output=True, check=True)
    layers = (
        "horizon.java",
        "horizon.geometry",
        "horizon.blocks",
        "horizon.world",
        "horizon.parity.s",
    )
    modules = [each for each in json.loads(run.stdout) if each.startswith(layers)]
    files = {sources._module_file(each).relative_to(ROOT).as_posix() for each in modules}
    assert files - {"horizon/parity/run/session.py", "horizon/parity/store/sources.py"} <= set(
        sources.suite_sources(name)
    )
    assert "jpype" not in json.loads(run.stdout)


def test_geometry_does_not_depend_on_blocks():
    assert not [name for name in sources.suite_sources("geometry") if "blocks" in name]
