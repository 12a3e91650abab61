"""The tools that measure the corpora tell a planted bug from a harmless change."""

import os
import subprocess
import sys

import pytest

from horizon import paths
from tools.proof import labels, mutants

PROGRAM = """
from tools.proof import corpus, mutants, mutate, replay

(scalars,) = (each for each in corpus.of_suite("geometry") if each.operation.name == "scalars")
(harmless,) = mutants.named("java/floats.py - _VELTKAMP: Final = 536870912.0")
(bug,) = mutants.named("geometry/scalars.py lerp return start - fraction * (end - start)")
assert list(mutate._killed_by(scalars.quick, [harmless, bug])) == [bug]
assert list(mutate._killed_by(scalars.quick, [harmless])) == []
for broken in ("raise SystemExit(3)", "while True: pass"):
    replaced = dict.fromkeys(mutants.planted([bug]), broken)
    replay._PATIENCE = 0.5
    assert replay.first_failure(scalars.quick, replaced, patience=0.5) == 0
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the tools fork")
def test_only_the_bug_among_mutants_is_killed():
    interpreted = os.environ | {"HORIZON_INTERPRETED": "1"}
    subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=paths.project(), env=interpreted, check=True
    )


def test_every_label_names_a_mutant():
    assert [name for name in labels.listed() if not mutants.named(name)] == []


def test_no_held_out_mutant_is_among_those_that_fixtures_were_aimed_at():
    def edits(held_out):
        every = mutants.possible(held_out)
        return {each.edit for each in every if each.source.file == "geometry/segment.py"}

    assert edits(True)
    assert not edits(True) & edits(False)
