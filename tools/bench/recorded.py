"""Runs against the recordings, in a home of their own: they need no game, and no time to boot."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil

from horizon import paths
from horizon.parity import suites
from horizon.parity.stream import batch
from horizon.parity.workers.process import Process
from horizon.parity.workers.setups import Program
from horizon.versions import TARGET
from tools.bench.timing import clock, median
from tools.markdown import table


def _run(scratch: Path, *words: str) -> tuple[str, ...]:
    """Its fixtures, its time with start-up, their ratio, and the most memory that it held."""
    command = [sys.executable, "-m", "horizon", "parity", "--oracle=recorded", "--json", *words]
    environment, peak = os.environ | {"HORIZON_HOME": str(scratch)}, 0
    began = time.perf_counter()
    with (scratch / "out.json").open("wb") as out:
        run = psutil.Popen(command, env=environment, stdout=out, stderr=subprocess.DEVNULL)
    while run.poll() is None:
        peak = max(peak, memory_of(run))
        time.sleep(0.05)
    took = time.perf_counter() - began
    if run.returncode:
        sys.exit(f"`{' '.join(command)}` exited with {run.returncode}")
    outcomes = json.loads((scratch / "out.json").read_bytes())["suites"]
    fixtures = sum(each["fixtures"] for each in outcomes)
    return f"{fixtures:,}", f"{took:.1f}", f"{fixtures / took:,.0f}", f"{peak / 1e6:.0f}"


def memory_of(run: psutil.Process) -> int:
    """Of it and all that it started. It is 0 if one of them has just ended."""
    try:
        return sum(each.memory_info().rss for each in [run, *run.children(recursive=True)])
    except psutil.Error:
        return 0


def _through_the_protocol(candidate: str) -> float:
    """Fixtures a second, in batches of the size that a run sends."""
    operation = suites.load("geometry").operation("sine_table")
    count, process = operation.batch_size, Process(Program((candidate,), 30), TARGET, None)
    fixtures = batch.generate(operation.corpus(None).draw, 0, 0, count)
    with closing(process):
        return count / median(clock(lambda: process.answer("geometry/sine_table", fixtures, count)))


def runs() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        example, candidate = paths.project() / "examples/candidate.c", str(scratch / "candidate")
        subprocess.run(
            ["cc", "-O2", "-ffp-contract=off", "-o", candidate, example, "-lm"], check=True
        )
        rows = [
            ("Every suite", *_run(scratch)),
            ("A tenth of `world`", *_run(scratch, "world", "--shard=1/10")),
            ("All of `world`", *_run(scratch, "world")),
        ]
        rate = _through_the_protocol(candidate)
    table("Recorded runs", ("Run", "Fixtures", "Seconds", "Fixtures a second", "Peak MB"), rows)
    print(f"\nThe example candidate answers {rate:,.0f} sines a second through the protocol.")
