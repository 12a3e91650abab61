"""The command line end to end, against the recordings and the live JDK."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from conftest import report_in

from horizon import paths
from horizon.parity import suites
from horizon.parity.errors import UnavailableError
from horizon.parity.game import oracles
from horizon.parity.run import job
from horizon.parity.run.session import Session
from horizon.parity.store.files import locked

ONE_ULP = (
    "horizon/geometry/vec3.py",
    "return math.sqrt(self.horizontal_distance_sqr())",
    "return math.nextafter(math.sqrt(self.horizontal_distance_sqr()), math.inf)",
)
SMALL = "entity-obstruction"


def hashes(report):
    return {
        key: report[key] for key in ("output_sha256", "inputs_sha256", "fixtures", "references")
    }


def test_a_report_says_what_was_shown(horizon, home):
    (outcome,) = horizon.json("parity", SMALL)["suites"]
    report = report_in(home, SMALL)
    assert outcome["report"] == report
    assert (report["evidence"], report["recorded_evidence"]) == ("recorded", "unauthenticated")
    assert (report["minecraft"], report["data_version"], report["quick"]) == ("26.1.2", 4790, False)
    for reference in report["references"]:
        assert reference["output_sha256"] == report["output_sha256"]
        assert reference["matched_lines"] == report["output_lines"] > report["fixtures"] > 0
    assert str(paths.DATA) not in json.dumps(report)
    assert list(horizon.folder.iterdir()) == []


def test_jobs_do_not_change_the_report(horizon):
    one, two = (horizon.json("parity", SMALL, "--jobs", n)["suites"][0]["report"] for n in (1, 2))
    assert one == two


def test_a_one_ulp_bug_is_named_and_removes_the_old_report(horizon, home, checkout):
    horizon("parity", "geometry", "--quick")
    checkout.edit(*ONE_ULP)
    output = horizon("parity", "geometry", SMALL, "--quick", status=1)
    assert "geometry/vec3/" in output
    assert "Suspects horizon.geometry.vec3.Vec3.horizontal_distance" in output
    assert "geometry/vec3 v=(" in output
    assert ", 1 ULP apart" in output
    assert not (home / "parity/geometry/scoped-parity.json").exists()
    assert report_in(home, SMALL)["quick"]


def test_a_bug_is_found_against_the_live_jdk(horizon, checkout):
    checkout.edit(
        "horizon/java/inverse_trig.py", "    size = abs(x)\n", "    return math.asin(x)\n"
    )
    (outcome,) = horizon.json("parity", "java", "--quick", status=1)["suites"]
    assert [each["operation"] for each in outcome["mismatches"]] == ["asin"]
    assert outcome["mismatches"][0]["count"] > 1


@pytest.fixture
def recording(tmp_path, monkeypatch):
    """Edits a private copy of one recording."""
    shutil.copytree(paths.corpora(), tmp_path / "corpora")
    monkeypatch.setenv("HORIZON_CORPORA", str(tmp_path / "corpora"))
    path = tmp_path / "corpora/recordings/26.1.2" / SMALL / "obstruction.json"

    def edit(index, **changes):
        document = json.loads(path.read_text())
        document["batches"][index].update(changes)
        path.write_text(json.dumps(document))

    return edit


@pytest.mark.parametrize(
    ("index", "change", "status", "advice"),
    [
        (1, {"answers_sha256": "00" * 32}, 1, f"{SMALL}/obstruction/512.."),
        (1, {"inputs_sha256": "00" * 32}, 3, f"horizon record {SMALL}"),
        (1, {"count": 7}, 3, f"horizon record {SMALL}"),
        (0, {"answers_xz": "AAAA"}, 3, "damaged"),
    ],
)
def test_a_recording_that_differs_is_never_a_pass(
    horizon, recording, index, change, status, advice
):
    recording(index, **change)
    assert advice in horizon("parity", SMALL, status=status)


@pytest.mark.parametrize(
    ("arguments", "status", "advice"),
    [
        (["parity", "geomtry"], 2, "did you mean geometry"),
        (["parity", "--minecraft", "26.3"], 2, "recordings are of Minecraft 26.1.2"),
        (["parity", "--minecraft", "1.8"], 2, "not supported"),
        (["parity", "--jobs", "0"], 2, "--jobs is 0"),
        (["parity", "--jar", "absent.jar"], 2, "cannot read the JAR"),
        (["parity", "--jar", __file__], 2, "not a game JAR"),
        (["parity", "--oracle", "vanilla", "--jar", "x.jar"], 2, "cannot use --jar"),
        (["parity", "--oracle", "vanilla"], 3, "horizon prepare"),
        (["record"], 3, "needs a live game"),
        (["export"], 3, "needs a live game"),
    ],
)
def test_bad_requests(horizon, arguments, status, advice):
    assert advice in horizon.json(*arguments, status=status)["error"]


def test_a_gate_ignores_horizon_jar(horizon):
    assert "not prepared" in horizon("parity", "--oracle", "vanilla", HORIZON_JAR="x.jar", status=3)


def test_zero_fixtures_is_a_failure():
    outcome = job.prepare(Session(oracles.recorded(None)), suites.load(SMALL)).terms.conclude(
        [], []
    )
    assert (outcome.status, outcome.report) == (1, None)


def test_a_source_that_changes_during_a_run_gives_no_report(monkeypatch):
    ready = job.prepare(Session(oracles.recorded(None)), suites.load(SMALL))
    monkeypatch.setitem(
        ready.terms.claim.sources, "horizon/world/entities.py", "as it was at the start"
    )
    with pytest.raises(UnavailableError, match=r"entities\.py changed since the run began"):
        ready.terms.conclude([], [], whole=False)


def test_two_runs_cannot_share_a_folder(horizon, home):
    with locked(home / "parity", wait=False):
        assert "another run is using" in horizon("parity", SMALL, status=3)


def test_a_full_disk_is_explained_and_leaves_no_partial_file(horizon, home):
    def tiny_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    output = horizon("parity", SMALL, status=3, preexec_fn=tiny_disk, PYTHONDONTWRITEBYTECODE=1)
    assert "free some space" in output
    assert list((home / "parity" / SMALL).iterdir()) == []


def test_resume_redoes_only_what_is_damaged(horizon, home):
    whole = horizon.json("parity", SMALL, "--resume")["suites"][0]
    assert whole["resumed_fixtures"] == 0
    path = home / "parity" / SMALL / "checkpoint"
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(
        b"".join([*lines[:2], lines[2].replace(b'"lines":', b'"lines":1'), *lines[3:]])[:-9]
    )
    resumed = horizon.json("parity", SMALL, "--resume")["suites"][0]
    assert 0 < resumed["resumed_fixtures"] < whole["fixtures"]
    assert resumed["report"] == whole["report"]


def test_resume_refuses_changed_input_and_keeps_the_checkpoint(horizon, home, checkout):
    horizon("parity", SMALL, "--quick")
    before = (home / "parity" / SMALL / "checkpoint-quick").read_bytes()
    checkout.edit(*ONE_ULP)
    assert "horizon/geometry/vec3.py" in horizon("parity", SMALL, "--quick", "--resume", status=2)
    assert (home / "parity" / SMALL / "checkpoint-quick").read_bytes() == before


def test_resuming_a_finished_run_starts_no_jvm(horizon):
    horizon("parity", "java", "--quick")
    no_jvm_can_start = {"JAVA_TOOL_OPTIONS": "-XX:+NoSuchOption"}
    horizon("parity", "java", "--quick", "--resume", **no_jvm_can_start)
    horizon("parity", "java", "--quick", status=3, **no_jvm_can_start)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def running_midway(horizon, home, **environment):
    """A run of the java suite that has finished a batch, and its worker's process id."""
    path = home / "parity/java/checkpoint"
    path.unlink(missing_ok=True)
    process = horizon.start("parity", "java", "--jobs", 1, **environment)
    wait_until(lambda: path.exists() and path.read_bytes().count(b"\n") > 2)
    (worker,) = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return process, int(worker)


def is_gone(pid):
    state = subprocess.run(
        ["cat", f"/proc/{pid}/stat"], capture_output=True, text=True, check=False
    )
    return state.returncode != 0 or ") Z " in state.stdout


needs_proc = pytest.mark.skipif(not Path("/proc/self/task").is_dir(), reason="reads Linux's /proc")


@needs_proc
@pytest.mark.parametrize(
    ("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 130), (signal.SIGKILL, -9)]
)
def test_a_stopped_run_resumes_to_the_same_hashes(horizon, home, stop, status):
    unbroken = horizon.json("parity", "java")["suites"][0]["report"]
    process, worker = running_midway(horizon, home)
    process.send_signal(stop)
    process.communicate()
    assert process.returncode == status
    assert not (home / "parity/java/scoped-parity.json").exists()
    wait_until(lambda: is_gone(worker))
    (resumed,) = horizon.json("parity", "java", "--resume")["suites"]
    assert 0 < resumed["resumed_fixtures"] < resumed["fixtures"]
    assert hashes(resumed["report"]) == hashes(unbroken)


@needs_proc
@pytest.mark.parametrize(
    ("harm", "advice"),
    [
        (signal.SIGKILL, "died with status -9"),
        (signal.SIGTERM, "died with status -15"),
        (signal.SIGSTOP, "HORIZON_BATCH_TIMEOUT"),
    ],
)
def test_the_parent_outlives_its_worker(horizon, home, harm, advice):
    process, worker = running_midway(horizon, home, HORIZON_BATCH_TIMEOUT=5)
    os.kill(worker, harm)
    assert advice in process.communicate()[1]
    assert process.returncode == 3
    assert is_gone(worker)
    assert list(horizon.folder.iterdir()) == []


def test_recordings_of_two_versions_live_side_by_side(recording):
    recordings = paths.corpora() / "recordings"
    shutil.copytree(recordings / "26.1.2" / SMALL, recordings / "26.3" / SMALL)
    assert oracles.choose().minecraft == "26.1.2"
    assert oracles.choose(suites=[SMALL, "survival"]).minecraft == "26.1.2"
    assert oracles.choose(suites=[SMALL]).minecraft == "26.3"


def test_only_a_recording_of_the_first_release_may_lack_an_operation(horizon, recording):
    folder = paths.corpora() / "recordings/26.1.2/collision"
    (folder / "same_shape.json").unlink()
    assert "horizon record collision" in horizon("parity", "collision", "--quick", status=3)
    for path in folder.iterdir():
        path.write_text(re.sub(r',\s*"spans_crc32": "[^"]*"', "", path.read_text()))
    assert "did not answer same_shape" in horizon("parity", "collision")
    assert "no side answered same_shape" in horizon("archive", "--into", "kept", status=2)
