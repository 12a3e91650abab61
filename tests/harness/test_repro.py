"""From a red gate to a fix: mismatch files, repro, shrinking, regressions, eval and fuzzing."""

import json
import re
import shlex
from xml.etree import ElementTree

import pytest
from conftest import ROOT, report_in

from horizon.parity.model.mismatch import Finding, Mismatch
from horizon.parity.store.outcome import Outcome
from horizon.parity.views import html, junit, markdown

NO_JVM = {"JAVA_TOOL_OPTIONS": "-XX:+NoSuchOption"}
SIGNS = ("horizon/java/integers.py", "max(b, -b)", "max(b, b)")
DIM_CROPS = (
    "horizon/blocks/behaviour/survival_rules/plants.py",
    "brightness() >= 8",
    "brightness() >= 9",
)
ANY_GROUND = (
    "horizon/blocks/behaviour/survival_rules/attached.py",
    "site.block(self.side).is_solid",
    "site.block(self.side).is_air",
)


def test_the_walkthrough_in_the_manual(horizon, checkout):
    """Every command on the page is run, and every line that it shows must be printed."""
    page = (ROOT / "docs/reproducing.md").read_text(encoding="utf-8")
    steps = re.findall(r"^\$ horizon (.*)\n((?:(?!\$ |```).*\n)*)", page, re.MULTILINE)
    assert [shlex.split(step)[0] for step, _ in steps[:5]] == ["parity", *["repro"] * 3, "parity"]
    assert all(part in page for part in SIGNS)
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert all(part in readme for part in (*SIGNS, steps[1][0]))
    horizon.folder = checkout.root
    horizon.environment["HORIZON_HOME"] = str(checkout.root / ".local")
    checkout.edit(*SIGNS)
    for number, ((step, shown), status) in enumerate(zip(steps, [1, 1, 1, 0, 0], strict=False)):
        if number == 3:
            checkout.edit(SIGNS[0], SIGNS[2], SIGNS[1])
        output = horizon(*shlex.split(step), status=status)
        for line in shown.splitlines():
            assert line.strip() == "..." or line.strip() in output, output
    assert report_in(checkout.root / ".local", "java")["regressions"]["fixtures"] == 1


def test_a_regression_is_replayed_and_makes_no_recording_stale(horizon, home, checkout):
    before = horizon.json("parity", "survival", "--quick")["suites"][0]["report"]
    checkout.edit(*DIM_CROPS)
    group = horizon.json("parity", "survival", "--quick", status=1)["suites"][0]["mismatches"][0]
    horizon("repro", group["file"], "--save", status=1)
    first = horizon.json("parity", "survival", "--quick", status=1)["suites"][0]["mismatches"][0]
    assert (first["cause"], first["text"]) == ("regression", group["text"])
    checkout.edit(DIM_CROPS[0], DIM_CROPS[2], DIM_CROPS[1])
    after = horizon.json("parity", "survival", "--quick")["suites"][0]["report"]
    assert after.pop("regressions")["fixtures"] == before.pop("regressions")["fixtures"] + 1
    assert after == before
    assert not (home / "parity/survival/mismatches").exists()


def test_mismatches_are_grouped_by_rule_and_replay_anywhere(horizon, checkout, tmp_path):
    checkout.edit(*ANY_GROUND)
    page = tmp_path / "page.html"
    groups = horizon.json("parity", "survival", "--quick", "--html", page, status=1)["suites"][0][
        "mismatches"
    ]
    assert len(groups) == 1 < groups[0]["count"]
    assert "<svg" in page.read_text()
    assert "Counts per rule" in page.read_text()

    by_id = horizon("repro", groups[0]["id"], status=1)
    nothing_else = {
        "HORIZON_CORPORA": tmp_path / "none",
        "HORIZON_HOME": tmp_path / "new",
        **NO_JVM,
    }
    by_file = horizon("repro", groups[0]["file"], status=1, **nothing_else)
    assert by_file.partition("input:")[2] in by_id
    for part in (
        "BlockState.canSurvive",
        "attached.Solid",
        "state = ",
        "> survives",
        "recorded 26.1.2",
    ):
        assert part in by_file


@pytest.fixture
def saved(horizon, checkout):
    checkout.edit(*DIM_CROPS)
    group = horizon.json("parity", "survival", "--quick", status=1)["suites"][0]["mismatches"][0]
    with open(group["file"]) as file:  # noqa: PTH123
        return json.load(file)


def test_a_file_of_26_3_replays_with_blocks_that_the_sample_lacks(horizon, saved, tmp_path):
    from horizon.parity.store.files import sha256  # noqa: PLC0415

    block = re.search(r"state=(\w+)", saved["text"])[1]
    newer = json.loads(
        re.sub(rf"\b{block}\b", "new_crop", json.dumps(saved)).replace("26.1.2", "26.3")
    )
    newer["data_version"] = newer["registry"]["data_version"] = 5023
    newer["id"] = f"{newer['id'].partition('@')[0]}@{sha256(newer['text'].encode())[:8]}"
    (tmp_path / "case.json").write_text(json.dumps(newer))
    shown = horizon.json("repro", tmp_path / "case.json", status=1)
    assert (shown["minecraft"], shown["ours"], shown["theirs"]) == (
        "26.3",
        saved["ours"],
        saved["theirs"],
    )


def test_damaged_files_are_refused(horizon, saved, tmp_path):
    for change, advice in [
        ({"schema": 2}, "upgrade Horizon"),
        ({"theirs": {}}, "no answer"),
        ({"registry": None}, "not a valid export"),
        ({"text": saved["text"] + " "}, "not that of its id"),
        ({"id": "survival/../../x" + saved["id"][-9:]}, "not that of its id"),
    ]:
        (tmp_path / "case.json").write_text(json.dumps(saved | change))
        assert advice in horizon("repro", tmp_path / "case.json", status=2)


def test_ids(horizon):
    from horizon.parity import suites  # noqa: PLC0415
    from horizon.parity.model.fixture import from_corpus  # noqa: PLC0415

    suite = suites.load("geometry")
    digest_only = from_corpus(suite, suite.operation("vec3"), 3000, None).id
    assert "Match (recorded 26.1.2" in horizon("repro", digest_only)
    assert "another registry or generator" in horizon(
        "repro", digest_only.replace("3000", "3001"), status=2
    )
    assert "neither a file nor an id" in horizon("repro", "geometry/vec3", status=2)
    assert "only a live game" in horizon("repro", digest_only, "--shrink", status=3)
    stopped = horizon("repro", digest_only, "--pdb", typed="next\np self\ncontinue\n")
    assert re.search(r"(?s)geometry/vec3\.py\(\d+\)\w+\(\).*\(Pdb\) Vec3\(", stopped)


def test_eval_takes_an_argument_a_file_or_stdin(horizon, tmp_path):
    (tmp_path / "typed.txt").write_text("java/ints 7 -2\r\n", encoding="utf-16")
    for shown in (
        horizon.json("eval", "java/ints", "7", "-2"),
        horizon.json("eval", "--file", tmp_path / "typed.txt"),
        horizon.json("eval", typed="java/ints b=-2 a=7"),
    ):
        assert shown["fixtures"][0]["theirs"] == {"jdk": "wrap +5 -14\ndivide -3 +1"}
    output = horizon("eval", "geometry/vec3 (3 4 0)")
    assert "length 5.0 squared=25.0" in output
    assert "Not compared" in output
    assert "no fixture" in horizon("eval", typed="# nothing", status=2)


def test_fuzzing_finds_and_shrinks_what_the_corpus_does_not_hold(horizon, checkout):
    assert horizon.json("fuzz", "java", "--time", 0.1, "--seed", 1)["suites"][0]["compared"] > 400
    checkout.edit("horizon/java/integers.py", "% max(b, -b)\n", "% max(b, -b) + (a > b + 1000)\n")
    (found,) = horizon.json("fuzz", "java", "--time", 0.1, "--seed", 1, status=1)["suites"][0][
        "mismatches"
    ]
    assert re.fullmatch(r"java/ints a=-?\d{1,4} b=-?\d{1,4}", found["text"])
    horizon("repro", found["file"], status=1)


def test_text_from_a_fixture_stays_text():
    hostile = "<script>alert(1)</script> ]]> ``` | \x1b[2J \x00"
    mismatch = Mismatch(
        Finding.LIBRARY,
        "vec3",
        hostile,
        1,
        "geometry/vec3/0@0",
        0,
        hostile,
        b"",
        hostile,
        {hostile: "x"},
    )
    outcomes = [
        Outcome(
            suite="geometry", status=1, evidence=hostile, mismatches=[mismatch], problems=[hostile]
        )
    ]
    documents = [view.render(outcomes).decode() for view in (html, junit, markdown)]
    assert not any("\x1b" in each or "\x00" in each for each in documents)
    assert "<script" not in documents[0]
    tree = ElementTree.fromstring(documents[1])
    assert (tree.get("failures"), "<script>" in tree.find(".//failure").text) == ("2", True)
    assert "<script" not in re.sub(r"(?ms)^````text$.*?^````$", "", documents[2])
