"""The recorded corpora as files, and which lines of the interpreted library each part reaches."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import coverage
import msgspec

from horizon import paths
from horizon.form import PACKAGE
from horizon.parity import suites
from horizon.parity.game import oracles
from horizon.parity.run import job
from horizon.parity.run.session import Session
from horizon.parity.workers.compare import compare
from horizon.parity.workers.state import WorkerState
from tools.proof import scope
from tools.proof.replay import Request, Stored

A = TypeVar("A")
R = TypeVar("R")


def in_parallel(function: Callable[[A], R], arguments: Iterable[A]) -> list[R]:
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        return list(threads.map(function, arguments))


def store(folder: Path, *, quick: bool) -> dict[str, list[Stored]]:
    """Every operation's batches. The `java` suite has no recording, so the JDK is asked."""
    stored: dict[str, list[Stored]] = {}
    with Session(oracles.recorded(None)) as session:
        for suite in suites.select([]):
            ready, state = job.prepare(session, suite, quick=quick), WorkerState()
            setup, plan = ready.setup, ready.terms.plan
            registry = str(setup.registry) if setup.registry else None
            digests = {batch: each.answers_sha256 for batch, each in ready.recorded.items()}
            if not suite.needs_game:
                results = session.pool.map(compare, map(ready.task, plan), 1, session.boot_limit)
                digests = {each.batch: each.references_sha256[0] for each in results}
            for batch in plan:
                name = batch.operation
                file = folder / f"{suite.name}.{name}.{batch.start}"
                file.write_bytes(state.inputs(setup, batch))
                whole = f"{suite.name}/{name}"
                stored.setdefault(whole, []).append(
                    Stored(whole, batch.quick, str(file), digests[batch], setup.minecraft, registry)
                )
    return stored


def replay(
    request: Request, *, seconds: float | None = None, through: Sequence[str] = ()
) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [sys.executable, *through, "-m", "tools.proof.replay"],
        input=msgspec.json.encode(request),
        env=os.environ | {"HORIZON_INTERPRETED": "1"},
        cwd=paths.project(),
        capture_output=True,
        timeout=seconds,
        check=False,
    )


@dataclass(frozen=True)
class Reach:
    operation: str
    data_file: Path
    lines: dict[str, set[int]]
    """By file, as `scope.files` names them."""
    seconds: float


def measure(folder: Path, batches: list[Stored]) -> Reach:
    """One operation in a fresh process, so that whatever is computed lazily counts for it too."""
    operation, began = batches[0].operation, time.monotonic()
    data_file = folder / f"coverage.{operation.replace('/', '.')}"
    included = ",".join(str(PACKAGE / name) for name in scope.files())
    options = ["--branch", f"--data-file={data_file}", f"--include={included}"]
    run = replay(Request(batches), through=["-m", "coverage", "run", *options])
    if run.returncode or run.stdout.strip():
        sys.exit(f"{operation} fails with no bug planted; run `make parity`\n{run.stderr.decode()}")
    data = coverage.CoverageData(data_file)
    data.read()
    lines = {name: set(data.lines(str(PACKAGE / name)) or ()) for name in scope.files()}
    return Reach(operation, data_file, lines, time.monotonic() - began)
