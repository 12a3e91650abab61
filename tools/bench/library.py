"""The library beside the game's own code; or, with no game, beside its interpreted self."""

import json
import os
import struct
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import jpype
import numpy as np
from numpy.typing import NDArray

from horizon.blocks import Registry, bundled_registry, load_registry
from horizon.geometry import EMPTY, Aabb, Axis, BlockPos, BooleanOp, Vec3
from horizon.parity.game.jvm.bridge import Side
from horizon.parity.run.session import Session
from horizon.parity.store.files import sha256
from horizon.parity.stream import batch
from horizon.parity.workers.state import WorkerState
from tools.bench import workloads
from tools.bench.goals import Ratios
from tools.bench.timing import Clock, clock, in_turns, median, row
from tools.markdown import table

_ROWS = 100_000
_INTERPRETED_ROWS = 2_000
_CALLS = 5_000


def _ask(side: Side, name: str, rounds: int, rows: NDArray[Any]) -> list[list[str]]:
    packed = struct.pack("<ii", rounds, rows.size) + rows.astype("<f8").tobytes()
    side.submit(f"bench/{name}", batch.join([packed]))
    return [line.split()[1:] for line in bytes(side.collect()[0]).decode()[:-2].split("\n")]


def _in_java(side: Side, work: workloads.Workload) -> float:
    return int(_ask(side, work.operation or work.name, 1, work.rows)[0][0]) / 1e9


def _bits(work: workloads.Workload) -> bytes:
    return np.asarray(work.results(work.run()), ">f8").tobytes()


def against_the_game(session: Session, world_file: Path) -> Ratios:
    """Time each batch form beside the game's loop, and then single calls beside JPype's."""
    registry, build = load_registry(session.registries.exported), session.oracle.builds[0]
    (side,) = WorkerState().sides(session.toolchain.jvm, [session.toolchain.side(build)])
    side.install(
        "bench",
        session.toolchain.compiled("horizon.bench", build).folder,
        "horizon.bench.SuiteAdapter",
    )
    rows, ratios = [], {}
    for work in workloads.everything(registry, _ROWS, world_file):
        if work.ground:
            _ask(side, "terrain", 0, work.ground.packed())
        answers = _ask(side, work.operation or work.name, 0, work.rows)[1]
        if bytes.fromhex("".join(answers)) != _bits(work):
            sys.exit(f"the answers to {work.name} differ, so its times would mean nothing")
        turns = in_turns(clock(work.run), partial(_in_java, side, work))
        rows.append(row(work.title, turns, len(work.rows) / 1e9))
        ratios[work.name] = turns.ratio
    table("Batch forms", ("Work", "Horizon, ns", "Game, ns", "Ratio"), rows)
    return ratios | _single_calls(side, registry)


def _single_calls(side: Side, registry: Registry) -> Ratios:
    """Each call makes its arguments from Python numbers, as a caller would have to."""

    def game(name: str) -> Any:
        return jpype.JClass(f"net.minecraft.{name}", loader=side.loader)

    box, vector, pos = game("world.phys.AABB"), game("world.phys.Vec3"), game("core.BlockPos")
    block, shapes = game("world.level.block.Block"), game("world.phys.shapes.Shapes")
    nowhere, origin = game("world.level.EmptyBlockGetter").INSTANCE, pos(0, 0, 0)
    y, either = game("core.Direction").UP.getAxis(), game("world.phys.shapes.BooleanOp").OR
    states = [registry[name] for name in ("oak_stairs", "oak_fence[east=true]")]
    a, b = (each.cached_collision or EMPTY for each in states)
    ja, jb = (block.stateById(each.id).getCollisionShape(nowhere, origin) for each in states)
    calls: dict[tuple[str, str], tuple[Callable[[], object], Callable[[], object]]] = {
        ("single_collide", "Shape collide"): (
            lambda: a.collide(Axis.Y, Aabb(0.2, 1.5, 0.2, 0.8, 3.3, 0.8), -1.0),
            lambda: ja.collide(y, box(0.2, 1.5, 0.2, 0.8, 3.3, 0.8), -1.0),
        ),
        ("single_clip", "Shape clip"): (
            lambda: a.clip(Vec3(0.5, 2.0, 0.7), Vec3(0.5, 0.0, 0.6), BlockPos(0, 0, 0)),
            lambda: ja.clip(vector(0.5, 2.0, 0.7), vector(0.5, 0.0, 0.6), pos(0, 0, 0)),
        ),
        ("single_join", "Shape join with its boxes"): (
            lambda: a.join(b, BooleanOp.OR).boxes(),
            lambda: list(shapes.join(ja, jb, either).toAabbs()),
        ),
    }
    timed = {key: in_turns(_calls(ours), _calls(theirs)) for key, (ours, theirs) in calls.items()}
    rows = [row(title, turns, _CALLS / 1e9) for (_, title), turns in timed.items()]
    table("Single calls from Python", ("Call", "Horizon, ns", "Through JPype, ns", "Ratio"), rows)
    return {name: turns.ratio for (name, _), turns in timed.items()}


def _calls(call: Callable[[], object]) -> Clock:
    return clock(lambda: [call() for _ in range(_CALLS)])


def _measured(world_file: Path) -> dict[str, tuple[float, str]]:
    return {
        work.title: (median(clock(work.run), 3) / len(work.rows) * 1e9, sha256(_bits(work)))
        for work in workloads.everything(bundled_registry(), _INTERPRETED_ROWS, world_file)
    }


def against_the_interpreter(world_file: Path) -> None:
    """Time each batch form beside the same source, interpreted in another process."""
    command, environment = (
        [sys.executable, "-m", __name__, str(world_file)],
        os.environ | {"HORIZON_INTERPRETED": "1"},
    )
    slow = json.loads(
        subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    )
    rows = []
    for title, (ours, digest) in _measured(world_file).items():
        if slow[title][1] != digest:
            sys.exit(f"the two forms give different answers to {title}")
        rows.append(
            (title, f"{ours:,.0f}", f"{slow[title][0]:,.0f}", f"{slow[title][0] / ours:.0f}")
        )
    headings = ("Work", "This form, ns", "Interpreted, ns", "Ratio")
    table("No game build was given: compiled against interpreted", headings, rows)


if __name__ == "__main__":
    print(json.dumps(_measured(Path(sys.argv[1]))))
