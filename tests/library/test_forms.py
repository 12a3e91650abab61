"""Every public name behaves alike compiled and interpreted, however its arguments are spelt."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from horizon import form

PROGRAM = Path(__file__).with_name("public_calls.py")


def public_calls(command, given=None, **environment):
    run = subprocess.run(
        [sys.executable, PROGRAM, command],
        input=json.dumps(given),
        env=os.environ | {"PYTHONPATH": str(PROGRAM.parents[2])} | environment,
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


@pytest.fixture(scope="module")
def plan():
    return public_calls("plan", HORIZON_INTERPRETED="1")


@pytest.fixture(scope="module")
def interpreted(plan):
    return public_calls("run", plan, HORIZON_INTERPRETED="1")


@pytest.mark.skipif(form.current() != "compiled", reason="needs the compiled form")
def test_both_forms_give_the_same_answers_errors_copies_and_docstrings(plan, interpreted):
    assert public_calls("run", plan) == interpreted


def test_tuples_and_numpy_values_mean_what_the_plain_argument_does(plan, interpreted):
    differing = {
        other: (interpreted[plain], interpreted[other])
        for plain, *others in plan
        for other in others
        if interpreted[other] != interpreted[plain]
    }
    assert not differing


def test_every_call_works_and_its_result_can_be_copied(interpreted):
    failures = ("raises", "changes when copied", "cannot be copied")
    assert not {call: text for call, text in interpreted.items() if text.startswith(failures)}


def test_every_public_name_has_a_docstring(interpreted):
    assert not [
        call for call, text in interpreted.items() if (call[:8], text) == ("summary(", "''")
    ]
