"""A mismatch explains itself: in the terminal, in the debugger, as a program and as a picture."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from horizon.parity.model import answers
from horizon.parity.model.differences import first_difference
from horizon.parity.suites.geometry.types import DISTANCE, FLOAT_DISTANCE
from horizon.parity.views.mismatches import summary
from horizon.parity.views.text import WIDTH, continued

PLANTS = "horizon/blocks/behaviour/survival_rules/plants.py"
DIM_CROPS = (PLANTS, "brightness() >= 8", "brightness() >= 9")
DARK_MUSHROOMS = (PLANTS, "brightness() < 13", "brightness() < 12")
HIGH_STEP = (
    "horizon/geometry/movement.py",
    "movement.x, height, movement.z",
    "movement.x, step, movement.z",
)
LOW_FLUIDS = ("horizon/blocks/fluids.py", "n / 9.0", "n / 18.0")


def groups(horizon, *arguments):
    (outcome,) = horizon.json("parity", *arguments, status=1)["suites"]
    return outcome["mismatches"]


def test_one_cause_is_one_group_that_names_its_rule(horizon, checkout):
    checkout.edit(*DIM_CROPS)
    checkout.edit(*DARK_MUSHROOMS)
    found = groups(horizon, "survival", "--quick")
    rules = sorted(each["suspects"][0].split("plants.")[1] for each in found)
    assert rules == ["Crop.survives", "Mushroom.survives"]

    crop = next(each for each in found if "Crop" in each["python"])
    assert len(crop["operations"]) > 1
    shown = horizon("repro", crop["file"], "--pdb", typed="continue\n", status=1)
    assert re.search(r"world: light at [-\d ]+ \(here\) = 8", shown)
    assert re.search(r"block at [-\d ]+ \(down\): farmland", shown)
    assert re.search(r"plants\.py\(\d+\)survives\(\)", shown)


def test_a_wrong_step_and_ray_are_named_in_lines_that_fit(horizon, checkout):
    checkout.edit(*HIGH_STEP)
    checkout.edit(*LOW_FLUIDS)
    shutil.rmtree(checkout.root / "corpora/regressions")
    output = horizon("parity", "world", "--quick", status=1, COLUMNS=72)
    _, ray, stepping = output.split("MISMATCH world/")
    assert "Suspects horizon.blocks.fluids.fluid_shape" in ray
    assert "Suspects horizon.geometry.movement.move_and_step" in stepping
    assert re.search(r"differs in movement\.y by [\d.]+ blocks", " ".join(output.split()))
    step = stepping.partition("Next: horizon ")[2].replace("\\\n", "").split()[:2]
    output += horizon(*step, status=1, COLUMNS=72)
    assert max(map(len, output.splitlines())) <= 72

    horizon(*step, "--python", status=1)
    assert "horizon.parity" not in horizon.stdout
    ours = re.search(r"horizon answered: allowed movement=\((.*)\)", horizon.stdout)[1]
    run = [sys.executable, "-c", horizon.stdout]
    assert ", ".join(ours.split()) in subprocess.check_output(run, cwd=checkout.root, text=True)


@pytest.mark.parametrize("width", [72, WIDTH])
def test_a_long_command_is_continued_on_a_terminal_and_left_whole_in_a_log(width):
    command = "horizon repro " + "folder/" * 20
    lines = continued("Next: ", command, width)
    assert max(map(len, lines)) <= width
    assert "\n".join(lines).replace("\\\n", "") == f"Next: {command}"
    assert continued("Next: ", command, None) == [f"Next: {command}"]


def test_every_operation_has_a_program_that_prints_its_answer():
    script = Path(__file__).with_name("programs_of_every_operation.py")
    interpreted = os.environ | {"HORIZON_INTERPRETED": "1"}
    assert subprocess.check_output([sys.executable, script], env=interpreted, text=True) == ""


def test_a_recorded_mismatch_narrows_to_a_span_with_its_blocks(horizon, checkout):
    answer = "horizon/parity/suites/block_properties/answer.py"
    checkout.edit(answer, "flag(state.is_solid)", "flag(state.is_solid != (state.id == 3400))")
    (group,) = groups(horizon, "block-properties")
    first, last = map(
        int, re.fullmatch(r"block-properties/registered/(\d+)\.\.(\d+)", group["id"]).groups()
    )
    assert last - first < 64
    assert "fire" in group["blocks"]
    assert group["options"] == ["--minecraft", "26.1.2"]


@pytest.mark.parametrize(
    ("left", "right", "size"),
    [
        ("3ff0000000000000", "3fe0000000000000", " by 0.5 blocks"),
        ("3ff0000000000000", "3fefffffffffffff", " by 1.11e-16 blocks, 1 ULP apart"),
        ("0000000000000000", "8000000000000000", ", by the sign of a zero"),
        ("80000002", "00000001", " by 4.2e-45 blocks, 4 ULP apart"),
        ("7fc00000", "00000001", ""),
    ],
)
def test_the_size_of_a_difference(left, right, size):
    declared = [answers.line("top", height=kind) for kind in (DISTANCE, FLOAT_DISTANCE)]
    both = [answers.parse(declared, f"top {each}") for each in (left, right)]
    assert summary(first_difference(*both), both[0]) == f"At line 1, `top` differs in height{size}"
