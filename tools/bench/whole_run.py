"""The `survival` run with two sides, beside the least that it could cost and the naive way."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import jpype
import psutil

from horizon import paths
from horizon.parity import suites
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.suite import Batch
from horizon.parity.run import job
from horizon.parity.run.session import Session
from horizon.parity.store import report
from horizon.parity.stream import batch
from horizon.parity.workers.setups import Setup
from horizon.parity.workers.state import WorkerState, registry_at
from tools.bench.goals import Ratios
from tools.bench.recorded import memory_of
from tools.bench.timing import seconds
from tools.markdown import table

_SLICE = 20_000
SUITE = suites.load("survival")


def _batch_file(folder: Path, number: int) -> Path:
    return folder / f"{number}.bin"


def _sides_alone(state: WorkerState, request: tuple[Setup, Path, list[str]]) -> None:
    """In a fresh worker: boot, then answer fixtures that were made beforehand."""
    setup, folder, operations = request
    sides = state.oracle_sides(setup)
    for number, operation in enumerate(operations):
        inputs = _batch_file(folder, number).read_bytes()
        for side in sides:
            side.submit(f"survival/{operation}", inputs)
        for side in sides:
            side.collect()


def _one_by_one(state: WorkerState, request: tuple[Setup, list[bytes]]) -> float:
    """Seconds for each fixture and side, with the world's reads answered from Python."""
    setup, packed = request
    loader = state.oracle_sides(setup)[0].loader
    block, pos, reader = (
        jpype.JClass(f"net.minecraft.{name}", loader=loader)
        for name in ("world.level.block.Block", "core.BlockPos", "world.level.LevelReader")
    )
    operation, registry = SUITE.operation("every_neighbour"), registry_at(setup.registry)
    fixtures = [Fixture(SUITE, operation, each, registry).values for each in packed]
    reads: list[object] = []
    around: list[Any] = [None, 0]

    def read(at: Any, answer: Any) -> Any:
        reads.append((at.getX(), at.getY(), at.getZ()))
        return answer

    methods = {
        "getBlockState": lambda at: read(at, around[0]),
        "getFluidState": lambda at: read(at, around[0].getFluidState()),
        "getRawBrightness": lambda at, _darkening: read(at, around[1]),
        "getBlockEntity": lambda at: read(at, None),
    }
    level = jpype.JProxy(reader, dict=methods)

    def ask() -> None:
        for state, at, (neighbours, _, light, *_) in fixtures:
            around[:] = block.stateById(neighbours[0].id), light
            reads.append(block.stateById(state.id).canSurvive(level, pos(*at)))

    ask()
    return seconds(ask) / len(fixtures)


def _watched(command: list[str]) -> list[tuple[float, int, int]]:
    """Runs it, sampling the time, the memory of all its processes and the checkpoint's size."""
    checkpoint, samples = report.folder("survival") / "checkpoint", []
    checkpoint.unlink(missing_ok=True)
    began = time.perf_counter()
    run = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while run.poll() is None:
        if checkpoint.exists() and (memory := memory_of(run)):
            samples.append((time.perf_counter() - began, memory, checkpoint.stat().st_size))
        time.sleep(0.2)
    if run.returncode:
        sys.exit(f"`{' '.join(command)}` exited with {run.returncode}")
    return [*samples, (time.perf_counter() - began, 0, checkpoint.stat().st_size)]


def survival(given: Session, libs: Path | None) -> Ratios:
    """One build is passed twice."""
    builds = given.oracle.builds
    if len(builds) == 1:
        builds = (builds[0], replace(builds[0], side="jar-2"))
    options = [f"--jar={each.jar}" for each in builds if each.download_sha1 is None]
    options += [f"--libs={libs}"] if libs else []
    os.environ["PYTHONPATH"] = str(paths.project())  # so that workers can import this module
    with (
        Session(replace(given.oracle, builds=builds)) as session,
        tempfile.TemporaryDirectory() as scratch,
    ):
        ready, state = job.prepare(session, SUITE), WorkerState()
        plan, setup = ready.terms.plan, ready.setup
        for number, each in enumerate(plan):
            _batch_file(Path(scratch), number).write_bytes(state.inputs(setup, each))
        session.pool.close()
        request = (setup, Path(scratch), [each.operation for each in plan])
        alone = seconds(lambda: session.pool.call(_sides_alone, request, session.boot_limit))
        some = batch.split(state.inputs(setup, Batch("every_neighbour", 0, _SLICE, False)))
        fixtures = sum(each.count for each in plan)
        naive = (
            session.pool.call(_one_by_one, (setup, some), session.boot_limit)
            * fixtures
            * len(builds)
        )
    command = [sys.executable, "-m", "horizon", "parity", "survival", *options]
    samples = _watched(command)
    whole, _, written = samples[-1]
    tenth = next(
        each for each in samples if each[2] >= samples[0][2] + (written - samples[0][2]) / 10
    )
    resumed = seconds(
        lambda: subprocess.run([*command, "--resume"], capture_output=True, check=True)
    )
    rows = [
        ("The whole run", f"{whole:.1f} s", ""),
        (
            "The two sides alone, boot included",
            f"{alone:.1f} s",
            f"the run takes {whole / alone:.2f} times that",
        ),
        (
            f"Fixture by fixture, from {_SLICE:,} of them",
            f"{naive:.0f} s",
            f"{naive / whole:.1f} times the run",
        ),
        ("Memory after a tenth of the batches", f"{tenth[1] / 1e6:.0f} MB", f"at {tenth[0]:.1f} s"),
        ("Memory at its peak", f"{max(each[1] for each in samples) / 1e6:.0f} MB", ""),
        ("The checkpoint", f"{written / 1e6:.2f} MB", ""),
        ("Resuming the finished run", f"{resumed:.1f} s", ""),
    ]
    table(f"Survival: {fixtures:,} fixtures, two sides", ("Measure", "Value", "Comparison"), rows)
    return {"survival_run": whole / alone}
