"""Which results stand after runs, failures and edits: a gate must never be wrongly green."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from functools import cache
from xml.etree import ElementTree

import pytest
from conftest import ROOT
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from horizon import paths
from horizon.parity import oracles, runner, suites
from horizon.parity.errors import UnavailableError, UsageError
from horizon.parity.gates.archive import archive
from horizon.parity.gates.merge import merge
from horizon.parity.gates.verify import verify
from horizon.parity.run.runner import abandon
from horizon.parity.session import Session
from horizon.parity.store import report, sources
from horizon.parity.store.files import locked
from horizon.parity.store.shards import Shard
from horizon.parity.store.standing import RunKind

SUITE = "block-support"
WRONG_SUPPORT = ("horizon/blocks/support.py", "self._passed & bit != 0", "self._passed & bit == 0")


class Interrupted(BaseException):
    pass


def interrupt(*_progress):
    raise Interrupted


class Gate(RuleBasedStateMachine):
    """The model holds, for each pass, the tree that it was made on. None means that none stands."""

    def __init__(self, session, folder):
        super().__init__()
        self.session, self.folder, self.runs = session, folder, paths.home() / "parity"
        for each in (self.runs, folder / "archive", folder / "uploads"):
            shutil.rmtree(each, ignore_errors=True)
            each.mkdir()
        self.edited = self.wrong = False
        self.report = self.archived = None
        self.shards, self.uploaded = {}, {}
        self.write_tree()

    @property
    def tree(self):
        return self.edited, self.wrong

    def write_tree(self):
        """A wrong digest in the recording stands for a bug that only the full corpus shows."""
        adapter = "oracle/horizon/suites/block_support/SuiteAdapter.java"
        (self.folder / adapter).write_text((ROOT / adapter).read_text() + "//" * self.edited)
        name = f"corpora/recordings/26.1.2/{SUITE}/cached_support.json"
        recording = json.loads((ROOT / name).read_text())
        for batch in recording["batches"] if self.wrong else []:
            batch["answers_sha256"] = batch["answers_sha256"] if "answers_xz" in batch else "0" * 64
        (self.folder / name).write_text(json.dumps(recording))

    def run(self, **options):
        (outcome,) = runner.run(self.session, suites.select([SUITE]), runner.Options(**options))
        return outcome.status

    def failed(self):
        self.report, self.uploaded = None, {}
        self.shards = {index: each for index, each in self.shards.items() if each == "red"}

    @rule(which=st.sampled_from(["edited", "wrong"]))
    def edit(self, which):
        setattr(self, which, not getattr(self, which))
        self.write_tree()

    @rule()
    def full_run(self):
        assert self.run() == self.wrong
        self.report, self.shards = self.tree, {}
        if self.wrong:
            self.failed()

    @rule()
    def quick_run(self):
        assert self.run(quick=True) == 0
        self.shards = {index: each for index, each in self.shards.items() if each != "red"}

    @rule()
    def interrupted_run(self):
        with pytest.raises(Interrupted):
            self.run(progress=interrupt)
        self.report, self.shards = None, {}

    @rule(quick=st.booleans())
    def broken_run(self, quick):
        abandon([SUITE], RunKind(quick=quick), None, UnavailableError("no oracle"))
        self.failed()
        self.shards = {}

    @rule()
    def broken_candidate(self):
        abandon([SUITE], RunKind(of_candidate=True), None, UnavailableError("cannot start"))
        self.shards = {index: each for index, each in self.shards.items() if each != "red"}

    @rule(indices=st.sampled_from([[1, 2], [1, 2], [1], [2]]))
    def run_shards(self, indices):
        for index in indices:
            status = self.run(shard=Shard(index, 2))
            assert self.wrong or not status
            self.report = None
            if status:
                self.failed()
            self.shards[index] = "red" if status else self.tree

    @rule()
    def upload_shards(self):
        shutil.rmtree(self.folder / "uploads")
        shutil.copytree(self.runs, self.folder / "uploads")
        self.uploaded = dict(self.shards)

    @rule(uploaded=st.booleans())
    def merge_shards(self, uploaded):
        known = self.uploaded if uploaded else self.shards
        try:
            (outcome,) = merge([self.folder / "uploads" if uploaded else self.runs])
        except UsageError:
            assert "red" not in known.values()
            assert known != {1: self.tree, 2: self.tree}
            return
        assert (outcome.status == 0) == (known == {1: self.tree, 2: self.tree})
        assert outcome.status == 0 or outcome.mismatches
        self.report = None if outcome.status else self.tree

    @rule()
    def archive_the_report(self):
        if self.report == self.tree:
            archive([SUITE], self.folder / "archive")
            self.archived = self.tree
        else:
            with pytest.raises(UsageError):
                archive([SUITE], self.folder / "archive")

    @invariant()
    def only_a_standing_pass_of_this_tree_verifies(self):
        for place, tree in ((self.runs, self.report), (self.folder / "archive", self.archived)):
            found = verify([place], require=oracles.Evidence.RECORDED, names=[SUITE])
            assert found.passed == (tree == self.tree)
            assert not (found.passed and self.wrong)


def test_the_rule_holds_in_any_order(tmp_path, monkeypatch):
    for name in ("oracle", "corpora"):
        shutil.copytree(ROOT / name, tmp_path / name)
    monkeypatch.setattr(paths, "DATA", tmp_path)
    monkeypatch.setattr(paths, "ORACLE", tmp_path / "oracle")
    monkeypatch.setattr(sources, "python_sources", cache(sources.python_sources))  # for speed
    with Session(oracles.recorded(None)) as session:
        few = settings(max_examples=8, stateful_step_count=25)
        run_state_machine_as_test(lambda: Gate(session, tmp_path), settings=few)


SINES = """
import struct, sys
from horizon.geometry import cos, sin
read = sys.stdin.buffer
read.readline()
print("candidate 1 mine geometry/sincos", flush=True)
while line := read.readline():
    for _ in range(int(line.split()[1])):
        _, x = struct.unpack("<id", read.read(12))
        print(f"sincos {struct.pack('>f', sin(x)).hex()} {struct.pack('>f', cos(x)).hex()};")
    sys.stdout.flush()
"""


@pytest.fixture
def mine(horizon):
    """Writes a candidate whose command does not name its file, and gives the arguments."""

    def write(old="", new=""):
        (horizon.folder / "mine.py").write_text(SINES.replace(old, new))
        return ["--quick", "--candidate", f"{shlex.quote(sys.executable)} -B -m mine"]

    return write


def test_resuming_asks_a_program_again(horizon, mine):
    horizon("parity", *mine())
    assert "were resumed" in horizon("parity", "--resume", *mine())
    assert "MISMATCH" in horizon("parity", "--resume", *mine("cos(x)", "0.0"), status=1)


def test_a_candidate_that_cannot_start_leaves_nothing_green(horizon, mine):
    horizon("parity", *mine(), "--junit", "junit.xml")
    horizon("parity", *mine("import", "improt"), "--junit", "junit.xml", status=3)
    assert not report.path("geometry").exists()
    assert ElementTree.parse(horizon.folder / "junit.xml").getroot().get("errors") != "0"
    horizon("parity", "geomtry", "--junit", "junit.xml", status=2)
    assert not (horizon.folder / "junit.xml").exists()


def test_a_misspelt_operation_in_a_greeting_is_an_error(horizon, mine):
    misspelt = mine("geometry/sincos", "geometry/sincos geometry/aabb_clp")
    assert "did you mean geometry/aabb_clip?" in horizon("parity", *misspelt, status=3)


def test_quick_and_candidate_runs_leave_the_full_report(horizon, mine):
    horizon("parity", SUITE)
    full = report.path(SUITE).read_bytes()
    assert f"{SUITE}/quick/scoped-parity.json" in horizon("parity", SUITE, "--quick")
    assert "nothing was compared" in horizon("parity", SUITE, *mine(), status=1)
    assert report.path(SUITE).read_bytes() == full


def test_a_shard_that_compares_nothing_fails(horizon, mine):
    assert "no fixtures" in horizon("parity", SUITE, *mine(), "--shard", "1/2", status=1)
    assert "fewer shards" in horizon("parity", SUITE, "--quick", "--shard", "3/3", status=1)
    horizon("parity", SUITE, "collision", "--quick", "--shard", "3/3")


def test_merging_a_red_run_shows_its_failures(horizon, checkout, tmp_path):
    checkout.edit(*WRONG_SUPPORT)
    machine = tmp_path / "machine"
    horizon("parity", SUITE, "--quick", "--shard", "1/2", status=1, HORIZON_HOME=machine)
    shutil.rmtree(machine / "parity" / SUITE / "mismatches")
    documents = ["--junit", "junit.xml", "--markdown", "summary.md", "--html", "page.html"]
    (outcome,) = horizon.json("merge", machine, *documents, status=1)["suites"]
    assert "MISMATCH" in (horizon.folder / "summary.md").read_text()
    assert ElementTree.parse(horizon.folder / "junit.xml").getroot().get("failures") == "1"
    horizon("repro", outcome["mismatches"][0]["file"], status=1)


def test_merge_takes_the_lock_and_explains_a_damaged_shard(horizon, home):
    horizon("parity", SUITE, "--quick", "--shard", "1/1")
    with locked(home / "parity", wait=False):
        assert "another run is using" in horizon("merge", status=3)
    path = Shard(1, 1).path(SUITE)
    part = json.loads(path.read_text())
    path.write_text(json.dumps(part), encoding="utf-16")
    assert merge([path])[0].report
    for damage in ("0" * 63, "g" * 64, "0" * 64 + "\n"):
        part["results"][0]["inputs_sha256"] = damage
        path.write_text(json.dumps(part))
        with pytest.raises(UsageError, match="inputs_sha256"):
            merge([path])


EDIT_BETWEEN_SUITES = """
import pathlib, sys
from horizon.parity import oracles, runner, suites
from horizon.parity.session import Session
name, old, new = sys.argv[1:]
with Session(oracles.recorded(None)) as session:
    runner.run(session, suites.select(["collision"]), runner.Options(quick=True))
    pathlib.Path(name).write_text(pathlib.Path(name).read_text().replace(old, new))
    import horizon.form
    horizon.form._imported.clear()  # so that only the worker knows that it is out of date
    (outcome,) = runner.run(session, suites.select(["block-support"]))
print(outcome.status, outcome.report, *outcome.problems)
"""


def test_a_worker_that_runs_older_code_shows_nothing(horizon, checkout):
    command = [sys.executable, "-c", EDIT_BETWEEN_SUITES, *WRONG_SUPPORT]
    printed = subprocess.check_output(command, cwd=checkout.root, text=True)
    assert printed.startswith("3 None horizon/blocks/support.py changed since the run began")
    horizon("parity", SUITE, "--resume", status=1)


@pytest.mark.parametrize(
    "statement",
    [
        "from .extra import helper",
        "from . import extra",
        "def later():\n    import horizon.blocks.extra",
        "try:\n    pass\nexcept ImportError:\n    from ..blocks.extra import helper",
    ],
)
def test_every_kind_of_import_is_followed(checkout, statement):
    (checkout.root / "horizon/blocks/extra.py").write_text("helper = 1\n")
    checkout.edit(
        "horizon/blocks/support.py", "class SupportType", f"{statement}\nclass SupportType"
    )
    script = f"from horizon.parity.store import sources; print(*sources.suite_sources({SUITE!r}))"
    hashed = subprocess.check_output([sys.executable, "-c", script], cwd=checkout.root, text=True)
    assert "horizon/blocks/extra.py" in hashed.split()


@pytest.mark.parametrize(("output", "status"), [("a closed pipe", 0), ("/dev/full", 3)])
def test_output_that_cannot_be_written_is_no_mismatch(horizon, output, status):
    if output == "a closed pipe":
        reader, writer = os.pipe()
        os.close(reader)
    else:
        writer = os.open(output, os.O_WRONLY)
    command = [sys.executable, "-m", "horizon", "parity", SUITE, "--quick", "--junit", "junit.xml"]
    done = subprocess.run(command, cwd=horizon.folder, stdout=writer, stderr=writer, check=False)
    os.close(writer)
    assert done.returncode == status
    assert (horizon.folder / "junit.xml").exists()


def test_a_library_that_cannot_be_imported_leaves_nothing_green(horizon, checkout):
    horizon("parity", SUITE, "--quick", "--junit", "junit.xml")
    checkout.edit("horizon/blocks/view.py", "class BlockView", "class (BlockView")
    horizon("parity", SUITE, "--quick", "--junit", "junit.xml", status=3)
    assert not report.path(SUITE).exists()
    assert not (horizon.folder / "junit.xml").exists()
