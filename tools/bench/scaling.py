"""What must not grow: queries with the size of a world, a move with the number of solids."""

import math
import subprocess
import sys
from functools import partial

from horizon.blocks import sample_registry
from horizon.geometry import Aabb, Vec3
from horizon.parity import suites
from horizon.parity.run.session import Session
from horizon.world import Entity, World
from horizon.world.solids import BoxSolid
from tools.bench import grounds, workloads
from tools.bench.goals import Ratios
from tools.bench.timing import Clock, clock, in_turns, median, row
from tools.markdown import table

_ROWS = 50_000
_LARGE_WIDTH = 208
_MOVES = 500


def world_size() -> None:
    small, large = (
        workloads.in_a_world(grounds.dry(sample_registry(), width), _ROWS)
        for width in (grounds.WIDTH, _LARGE_WIDTH)
    )
    rows = [
        row(a.title, in_turns(clock(a.run), clock(b.run)), len(a.rows) / 1e9)
        for a, b in zip(small, large, strict=True)
    ]
    times = (_LARGE_WIDTH / grounds.WIDTH) ** 2
    table(f"A world {times:.1f} times as large", ("Work", "Small, ns", "Large, ns", "Ratio"), rows)


def _among_solids(count: int) -> tuple[Clock, Clock]:
    world, side = World(sample_registry()), math.isqrt(count)
    for i in range(count):
        world.solids.add(
            BoxSolid([Aabb(-2, -1, -2, 2, 0, 2)], Vec3(i % side * 16, 0, i // side * 16))
        )
    player = Entity(Vec3(side // 2 * 16, 0, side // 2 * 16), on_ground=True)

    def walk() -> None:
        for step in range(_MOVES):
            world.move(player, Vec3(0.2 if step % 2 else -0.2, -0.08, 0))

    def rebuild() -> None:
        world.solids.next_tick()
        world.solids.near(player.box)

    return clock(walk), clock(rebuild)


def solids() -> Ratios:
    (few, few_rebuilt), (many, many_rebuilt) = _among_solids(100), _among_solids(10_000)
    rebuilding = in_turns(few_rebuilt, many_rebuilt)
    rows = [
        row("Moving one entity, µs", in_turns(few, many), _MOVES / 1e6),
        row("Rebuilding the index, µs", rebuilding, 1e-6),
    ]
    table("Spread-out solids", ("Work", "Among 100", "Among 10,000", "Ratio"), rows)
    return {"solids_rebuild": rebuilding.ratio}


def start_up(session: Session) -> None:
    def python(*words: str) -> bytes:
        return subprocess.check_output([sys.executable, *words])

    def statement(code: str, imports: str = "pass") -> Clock:
        timed = f"import time; {imports}; t = time.perf_counter(); {code}"
        return lambda: float(python("-c", f"{timed}; print(time.perf_counter() - t)"))

    extent = "full" if session.oracle.builds else "sample"
    path = session.registries.for_suite(suites.load("survival"))
    load = f"horizon.blocks.load_registry({str(path)!r})"
    clocks = {
        "`import horizon.geometry`": statement("import horizon.geometry"),
        f"Loading the {extent} registry": statement(load, "import horizon.blocks"),
        "`horizon --help`, with Python's own start": clock(
            partial(python, "-m", "horizon", "--help")
        ),
    }
    rows = [(title, f"{median(each, 9) * 1e3:.0f}") for title, each in clocks.items()]
    table("Start-up", ("Step", "ms"), rows)
