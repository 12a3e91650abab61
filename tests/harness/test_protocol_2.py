"""Candidates that speak JSON: partial answers, scorecards, baselines, helpers and vectors."""

import json
import math
import shutil
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from conftest import ROOT

from horizon.blocks import bundled_registry
from horizon.candidate import Engine, UnsupportedError, parse_state
from horizon.geometry import cos, sin
from horizon.parity import oracles, runner, suites
from horizon.parity.candidates import EngineCandidate
from horizon.parity.errors import UsageError
from horizon.parity.model import json_form
from horizon.parity.model.fixture import from_corpus
from horizon.parity.session import Session
from horizon.parity.store import report
from horizon.parity.views import scorecard


def run(function, leaves_out=(), operation="geometry/sincos", mode="recorded", **options):
    engine = Engine("mine")
    engine.answers(operation, leaves_out=leaves_out)(function)
    with Session(oracles.choose(oracles.Mode(mode)), candidate=EngineCandidate(engine)) as session:
        chosen = suites.select([operation.partition("/")[0]])
        return runner.run(session, chosen, runner.Options(**{"quick": True} | options))[0]


def exact(radians):
    return {"line": "sincos", "sin": sin(radians), "cos": cos(radians)}


def test_an_engine_in_this_process_gets_a_report_from_the_whole_recording():
    outcome = run(exact, quick=False)
    assert (outcome.result, outcome.report.evidence) == ("match", "recorded")
    assert outcome.scores["sincos"].matching == outcome.fixtures > 4096


def test_a_part_that_is_left_out_is_not_compared_and_the_report_says_so():
    def only_sines(radians):
        return {"line": "sincos", "sin": sin(radians)}

    outcome = run(only_sines, ["sincos.cos"])
    assert outcome.report.candidate.parts_left_out == {"sincos": ["sincos.cos"]}
    assert run(only_sines, ["sincos.sin"]).status == 3
    assert "has sin: float, cos: float" in run(only_sines).problems[0]
    assert run(lambda radians: [], ["sincos.cos"]).result == "MISMATCH"
    assert "did you mean sincos.cos" in run(only_sines, ["sincos.coss"]).problems[0]
    assert "leaves out all" in run(only_sines, ["sincos"]).problems[0]


def test_reads_can_be_left_out_and_states_come_by_name():
    def on_anything(state):
        assert parse_state(state)[0] in {str(each) for each in bundled_registry().blocks.values()}
        return {"line": "survives", "survives": True}

    outcome = run(on_anything, ["reads"], "survival/light")
    assert 0 < outcome.scores["light"].matching < outcome.fixtures
    assert {each.theirs["recording"].rpartition("\n")[2] for each in outcome.mismatches} == {
        "survives false"
    }


def test_unsupported_fixtures_are_counted_and_never_passed():
    def only_small(radians):
        if not abs(radians) < 10:
            raise UnsupportedError("large angles")
        return exact(radians)

    outcome = run(only_small)
    score, (group,) = outcome.scores["sincos"], outcome.mismatches
    assert (outcome.status, outcome.report, group.cause) == (1, None, "large angles")
    assert 0 < score.unsupported == score.fixtures - score.matching


def test_an_engine_may_yield_its_lines_and_answer_with_numpy():
    def yielding(radians):
        if not abs(radians) < 10:
            raise UnsupportedError("large angles")
        yield {"line": "sincos", "sin": np.float32(sin(radians)), "cos": np.float32(cos(radians))}

    score = run(yielding).scores["sincos"]
    assert 0 < score.matching == score.fixtures - score.unsupported < score.fixtures


def test_a_scorecard_counts_no_regression_fixture():
    outcome = run(lambda operation: [], operation="world/walk")
    assert "regression" in [each.cause for each in outcome.mismatches]
    row = dict(zip(*scorecard.table([outcome]), strict=True))
    assert row["Visible"] == row["Fixtures"]


def test_mismatches_are_grouped_by_size():
    def slipping(v):
        slip = {0: 0, 1: 3e-16, 2: 1e-9, 3: 0.5}[hash(v.y) % 4 if math.isfinite(v.y) else 0]
        return {"line": "reverse", "reverse": [-v.x * (1 + slip), -v.y, -v.z]}

    others = [each.name for each in suites.load("geometry").operation("vec3").lines]
    outcome = run(slipping, set(others) - {"reverse"}, "geometry/vec3")
    assert {each.size for each in outcome.mismatches} >= {"last bits", "under 1e-7", "visible"}


def test_the_library_is_an_oracle_only_for_a_candidate():
    assert run(exact, mode="library").report.evidence == "library"
    with pytest.raises(UsageError, match="give --candidate"):
        Session(oracles.choose(oracles.Mode.LIBRARY))


@pytest.mark.parametrize("name", suites.NAMES)
def test_every_answer_keeps_its_bits_through_json(name):
    suite = suites.load(name)
    registry = bundled_registry() if suite.needs_registry else None
    for operation in suite.available("26.1.2"):
        size = operation.corpus(registry).size
        for fixture in (from_corpus(suite, operation, i, registry) for i in (0, size // 2)):
            json.dumps(json_form.request(fixture, "26.1.2"), allow_nan=False)
            text = fixture.answer("26.1.2")
            sent = json.dumps({"lines": json_form.reply(fixture.lines(text))}, allow_nan=False)
            assert json_form.answer_text(operation.lines, json.loads(sent), []) == text


PROGRAM = """
from horizon.candidate import Engine
from horizon.geometry import cos, sin
engine = Engine("mine")

@engine.answers("geometry/sincos", "geometry/sine_table")
def sincos(radians):
    print("noise")
    return {"line": "sincos", "sin": sin(radians), "cos": 2.0 if WRONG else cos(radians)}

engine.serve()
"""


def test_a_baseline_fails_only_on_new_mismatches(horizon):
    def candidate(wrong):
        (horizon.folder / "mine.py").write_text(PROGRAM.replace("WRONG", wrong))
        return ["parity", "geometry/sincos", "--quick", "--candidate", f"{sys.executable} mine.py"]

    assert "Unsupported" in horizon(*candidate("radians > 3"), "--write-baseline", "known.json")
    gate = ["--baseline", "known.json", "--junit", "junit.xml"]
    assert "as baseline" in horizon(*candidate("radians > 30"), *gate)
    assert ElementTree.parse(horizon.folder / "junit.xml").getroot().get("failures") == "0"
    assert not report.path("geometry").exists()

    shown = horizon.json(*candidate("abs(radians) > 3"), *gate, "--html", "page.html", status=1)
    new, known = sorted(shown["suites"][0]["mismatches"], key=lambda each: each["is_known"])
    assert "radians=-" in new["text"]
    assert "/custom@" in known["id"]
    assert "Unsupported" in (horizon.folder / "page.html").read_text()


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_the_node_helper_keeps_nan_and_the_sign_of_zero(horizon):
    example = ["--candidate", f"node {ROOT / 'examples/boxes.js'}"]
    assert "100.0%" in horizon("parity", *example)
    awkward = "geometry/aabb_pair (-0.0 nan 0 0 1 inf) (0 0 -inf 1 1 1)"
    shown = horizon("eval", awkward, "--oracle", "library", *example)
    assert "(-0.0 nan -inf 1.0 nan inf)" in shown
    assert "Match (library" in shown
    horizon("fuzz", "--time", 0.1, "--seed", 1, "--oracle", "library", *example)


def test_vectors_hold_the_recorded_answers_with_their_scenes(horizon):
    horizon("vectors", "world/walk")
    rows = [json.loads(line) for line in horizon.stdout.splitlines()]
    assert len(rows) == 8
    assert {row["recorded_evidence"] for row in rows} == {"unauthenticated"}
    assert all(row["lines"][-1]["line"] in ("support", "error") for row in rows)
    assert rows[0]["blocks"][0].keys() == {"x", "y", "z", "state"}
    assert "always runs live" in horizon("vectors", "java", status=2)


def test_resuming_is_refused_once_other_parts_are_compared():
    assert run(exact, ["sincos.cos"]).result == "match"
    assert "the candidate" in run(exact, resume=True).problems[0]
