"""The generators, the declarations and the recordings."""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict

import msgspec
import pytest
from conftest import report_in

from horizon import form, paths
from horizon.blocks import bundled_registry, sample_registry
from horizon.blocks.behaviour.survival import rule_name
from horizon.parity import suites
from horizon.parity.model import answers, arguments
from horizon.parity.model.fixture import Fixture, from_corpus
from horizon.parity.store import recording, sources
from horizon.parity.stream import batch
from horizon.parity.suites.scripts.types import READ_LINES

OPERATIONS = [(suite, each) for suite in suites.select([]) for each in suite.operations]
IDS = [f"{suite.name}/{operation.name}" for suite, operation in OPERATIONS]
MOST_CHECKED = 400_000 if form.current() == "compiled" else 2_000


def registry_of(suite):
    """The shipped registry that the suite's recording is drawn over."""
    return bundled_registry() if suite.recorded_registry == "bundled" else sample_registry()


def generated(suite, operation, registry, most):
    corpus = operation.corpus(registry)
    seed = suite.seed(operation.name)
    return batch.split(batch.generate(corpus.draw, seed, 0, min(corpus.size, most)))


@pytest.mark.parametrize(("suite", "operation"), OPERATIONS, ids=IDS)
def test_at_least_95_percent_of_fixtures_are_distinct(suite, operation):
    fixtures = generated(suite, operation, registry_of(suite), MOST_CHECKED)
    assert len(set(fixtures)) >= 0.95 * len(fixtures) > 0


@pytest.mark.parametrize(("suite", "operation"), OPERATIONS, ids=IDS)
def test_generators_pack_what_is_declared_and_need_no_predecessors(suite, operation):
    registry = registry_of(suite)
    fixtures = generated(suite, operation, registry, 100)
    for packed in fixtures:
        values = Fixture(suite, operation, packed, registry).values
        assert arguments.pack(operation.arguments, values) == packed
    assert from_corpus(suite, operation, len(fixtures) - 1, registry).packed == fixtures[-1]


def recorded_answers(suite, operation):
    """The game's own lines for each fixture of the quick corpus, by the fixture's index."""
    path = recording.folder("26.1.2", suite.name) / f"{operation.name}.json"
    kept = msgspec.json.decode(path.read_bytes(), type=recording.Recording).batches
    texts = {each.start: each.text(suite.name) or b"" for each in kept}
    return {
        index: answer
        for start, text in texts.items()
        for index, answer in enumerate(text.decode().split(";\n")[:-1], start)
    }


@pytest.mark.parametrize(("suite", "operation"), OPERATIONS, ids=IDS)
def test_answers_hold_the_declared_lines_and_no_others(suite, operation):
    registry = registry_of(suite)
    if suite.needs_game and operation in suite.available("26.1.2"):
        texts = set(recorded_answers(suite, operation).values())
    else:  # there is no recording, so the library stands in
        texts = {from_corpus(suite, operation, i, registry).answer("26.3") for i in range(128)}
    # An exception may cut a line short after its label.
    written = {
        line for text in texts for line in re.sub(r"(?m)^\w+\n(?=error)", "", text).split("\n")
    }
    lines = answers.parse(operation.lines, "\n".join(written - {""}))
    assert lines
    assert [line.label for line in lines if line.declared is None] == []
    unseen = {each.name for each in operation.lines} - {line.label for line in lines}
    assert unseen <= {each.name for each in READ_LINES}


def test_in_the_quick_corpus_each_rule_that_reads_a_fluid_lets_every_fluid_decide(registry):
    suite = suites.load("survival")
    reading = set()
    for operation in suite.operations:
        corpus, seed = operation.corpus(registry), suite.seed(operation.name)
        for index, answer in recorded_answers(suite, operation).items():
            if "fluid " in answer:
                (packed,) = batch.split(batch.generate(corpus.draw, seed, index, 1))
                reading.add(rule_name(Fixture(suite, operation, packed, registry).states[0].block))

    every_fluid = suite.operation("every_fluid")
    settings = every_fluid.corpus(registry).size // len(registry.fluids)
    rules, outcomes = set(), defaultdict(set)
    for index, answer in recorded_answers(suite, every_fluid).items():
        rules.add(rule_name(from_corpus(suite, every_fluid, index, registry).states[0].block))
        outcomes[index % settings].add(answer.split()[-1])
    assert rules == reading
    assert list(outcomes.values()) == [{"true", "false"}] * settings


@pytest.mark.parametrize("size", [0, 1, 128, 257, 10_000])
def test_batches_cover_a_corpus_exactly(size):
    batches = suites.load("java").operations[0].batches(size)
    assert [i for each in batches for i in range(each.start, each.start + each.count)] == [
        *range(size)
    ]
    assert any(each.quick for each in batches) == (size > 0)


def test_the_quick_corpus_matches_and_has_every_outcome(horizon, home):
    """`make coverage` replays the same batches through the interpreted form."""
    horizon("parity", "--quick")
    for name in suites.NAMES:
        report, suite = report_in(home, name), suites.load(name)
        registry = registry_of(suite)
        assert report["quick"]
        assert report["registry"] == (registry.contents if suite.needs_registry else None)
        assert suite.demands(registry).unmet(report["outcomes"]) == []


def test_the_corpora_stay_small():
    assert sum(path.stat().st_size for path in paths.corpora().rglob("*")) < 12_000_000


_LOADED = """
import json, sys
from horizon import form
from horizon.blocks import bundled_registry
from horizon.parity import suites
from horizon.parity.model.fixture import from_corpus
suite = suites.load(sys.argv[1])
registry = bundled_registry() if suite.needs_registry else None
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


def test_every_published_corpus_has_its_report():
    kept = {path.stem for path in (paths.project() / "reports/26.3/published").glob("*.json")}
    assert kept == {"geometry", "face-support", "entity-obstruction"}
