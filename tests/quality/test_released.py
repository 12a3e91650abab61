"""What a release offered keeps working, and what it stored still opens.

`released/` was written by the release 05ee0da. Add to it at a release, and change nothing in it.
"""

import json
import lzma
import os
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec

from horizon.blocks import BlockView, can_survive, load_registry
from horizon.parity.store import report, shards

RELEASED = Path(__file__).with_name("released")


def test_every_released_name_flag_and_operation_is_still_there():
    text = (RELEASED / "surface.json").read_text()
    command = [sys.executable, Path(__file__).with_name("surface.py")]
    interpreted = os.environ | {"HORIZON_INTERPRETED": "1"}
    today = json.loads(subprocess.check_output(command, input=text, env=interpreted, text=True))
    broken = []
    for name, words in json.loads(text).items():
        now = today.get(name)
        if now is None:
            broken.append(f"{name} is gone")
            continue
        broken += [
            f"{name} lost `{w}`" for w in words if w not in now and not w.startswith("needs")
        ]
        broken += [f"{name} now {w}" for w in now if w not in words and w.startswith("needs")]
    assert not broken, "\n".join(broken)


def holds(new, old):
    """Whether a document has all that an older one had."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_a_report_and_a_shard_open_whole(horizon):
    for name, read in (("scoped-parity.json", report.read), ("shard-1-of-1.json", shards.read)):
        opened = msgspec.to_builtins(read(RELEASED / name))
        assert holds(opened, json.loads((RELEASED / name).read_text()))
    assert "stale: " in horizon("verify", RELEASED, "--require", "recorded", status=1)
    assert "not from this tree" in horizon("merge", RELEASED, status=2)


def test_a_mismatch_file_replays(horizon):
    shown = horizon.json("repro", RELEASED / "mismatch.json")
    assert (
        shown["ours"] == json.loads((RELEASED / "mismatch.json").read_text())["theirs"]["recording"]
    )


def test_a_recording_and_its_export_still_gate_and_the_json_keeps_its_fields(horizon, tmp_path):
    corpora = tmp_path / "corpora"
    for folder in ("registries", "recordings/26.1.2/block-support"):
        (corpora / folder).mkdir(parents=True)
    export = corpora / "registries/26.1.2.json"
    export.write_bytes(lzma.decompress((RELEASED / "export.json.xz").read_bytes()))
    shutil.copy(RELEASED / "cached_support.json", corpora / "recordings/26.1.2/block-support")
    assert can_survive(load_registry(export)["stone"], BlockView(), (0, 0, 0))

    (outcome,) = horizon.json("parity", "block-support", HORIZON_CORPORA=corpora)["suites"]
    then = json.loads((RELEASED / "scoped-parity.json").read_text())
    assert outcome["report"].keys() >= then.keys()
    assert outcome["report"]["output_sha256"] == then["output_sha256"]
    assert outcome.keys() >= {"suite", "status", "evidence", "fixtures", "lines", "mismatches"}
