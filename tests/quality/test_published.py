"""The published digests: the library matches them, and a planted bug does not."""

import hashlib
import json
import lzma
import os
import subprocess
import sys
from pathlib import Path

import pytest

from horizon import form
from tools.published import corpus

ROOT = Path(__file__).parents[2]
FOLDER = corpus.folder()
needs_corpora = pytest.mark.skipif(
    not FOLDER.is_dir(), reason="needs the published corpora: set HORIZON_PUBLISHED"
)

QUESTION = b'{"shape":[],"entities":[],"exclude":-1,"fail":false}\n'
ANSWER = b"clear true\nqueries 0\n"


def published(name, folder, reports):
    command = [sys.executable, "-m", "tools.published", name, "--reports", reports]
    environment = os.environ | {"HORIZON_PUBLISHED": str(folder)}
    return subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
    )


def write_corpus(folder, question=QUESTION, answer=ANSWER, lines=2):
    place = folder / "entity-obstruction"
    place.mkdir(exist_ok=True)
    (place / "inputs.txt.xz").write_bytes(lzma.compress(question))
    expected = {
        "lines": lines,
        "inputs_sha256": hashlib.sha256(QUESTION).hexdigest(),
        "output_sha256": hashlib.sha256(answer).hexdigest(),
        "jar_sha256": {},
        "origin": {"repo": "some/where"},
    }
    (place / "expected.json").write_text(json.dumps(expected))


@pytest.mark.parametrize("wrong", [{"answer": b"clear false\nqueries 0\n"}, {"lines": 3}])
def test_a_match_writes_a_report_and_a_mismatch_removes_it(tmp_path, wrong):
    path = tmp_path / "26.3" / "published" / "entity-obstruction.json"
    write_corpus(tmp_path)
    assert published("entity-obstruction", tmp_path, tmp_path).returncode == 0
    report = json.loads(path.read_text())
    assert (report["evidence"], report["origin"]) == ("published", {"repo": "some/where"})
    assert {"horizon/world/entities.py", "tools/published/notation.py"} <= report["sources"].keys()
    write_corpus(tmp_path, **wrong)
    assert published("entity-obstruction", tmp_path, tmp_path).returncode == 1
    assert not path.exists()


def test_missing_or_other_inputs_are_refused_with_their_origin(tmp_path):
    write_corpus(tmp_path, question=QUESTION * 2)
    for name, cause in [("geometry", "Cannot read"), ("entity-obstruction", "published digest")]:
        run = published(name, tmp_path, tmp_path)
        assert run.returncode == 2
        assert cause in run.stderr
        assert "elloexe/minecraft-rust" in run.stderr


@needs_corpora
@pytest.mark.parametrize("name", corpus.ANSWERS)
def test_the_library_writes_what_the_game_wrote(name):
    if name == "geometry" and form.current() != "compiled":
        pytest.skip("slow when interpreted; `make published` runs it")
    questions, expected = corpus.read(name)
    assert corpus.reply(name, questions) == (expected.lines, expected.output_sha256)


BUGS = {
    "geometry": ("horizon/geometry/rays.py", "if x < y and x < z:", "if x <= y and x <= z:"),
    "face-support": ("horizon/geometry/shape.py", "0.9999999 if side & 1", "1.0 if side & 1"),
    "entity-obstruction": ("horizon/world/entities.py", " and not each.removed", ""),
}


@needs_corpora
@pytest.mark.parametrize("name", corpus.ANSWERS)
def test_a_planted_bug_changes_the_digest(checkout, name):
    """The start of a reply is enough: once that differs, so does the whole."""
    count = 100 if name == "face-support" else 1000
    checkout.edit(*BUGS[name])
    program = (
        "from tools.published.corpus import read, reply\n"
        f"print(reply({name!r}, read({name!r})[0][:{count}]).sha256)"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT), "HORIZON_PUBLISHED": str(FOLDER)}
    buggy = subprocess.check_output(
        [sys.executable, "-c", program], cwd=checkout.root, env=environment, text=True
    )
    assert buggy.strip() != corpus.reply(name, corpus.read(name)[0][:count]).sha256
