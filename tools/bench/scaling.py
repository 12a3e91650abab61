"""What must not grow: queries with the size of a world, a move with the number of solids."""

import math
import subprocess
import sys
from functools import partial

from horizon.blocks import load_registry, sample_registry
from horizon.geometry import Aabb, Vec3
from horizon.parity.session import Session
from horizon.world import Entity, World
from horizon.world.solids import BoxSolid
from tools.bench import workloads
from tools.bench.timing import median_seconds, seconds
from tools.markdown import table

_ROWS = 50_000
_LARGE_WIDTH = 208
_MOVES = 500


def world_size() -> None:
    small, large = (
        workloads.in_a_world(workloads.world_of(sample_registry(), width), _ROWS, width)
        for width in (workloads.WIDTH, _LARGE_WIDTH)
    )
    rows = []
    for pair in zip(small, large, strict=True):
        before, after = (median_seconds(work.run) / _ROWS * 1e9 for work in pair)
        rows.append((pair[0].title, f"{before:,.0f}", f"{after:,.0f}", f"{after / before:.2f}"))
    times = (_LARGE_WIDTH / workloads.WIDTH) ** 2
    table(f"A world {times:.1f} times as large", ("Work", "Small, ns", "Large, ns", "Ratio"), rows)


def _among_solids(count: int) -> tuple[float, float]:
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

    return median_seconds(walk) / _MOVES, median_seconds(rebuild, 3)


def solids() -> None:
    (few, few_rebuild), (many, many_rebuild) = _among_solids(100), _among_solids(10_000)
    rows = [
        ("Moving one entity, µs", f"{few * 1e6:.0f}", f"{many * 1e6:.0f}", f"{many / few:.2f}"),
        (
            "Rebuilding the index, ms",
            f"{few_rebuild * 1e3:.2f}",
            f"{many_rebuild * 1e3:.0f}",
            f"{many_rebuild / few_rebuild:.0f}",
        ),
    ]
    table("Spread-out solids", ("Work", "Among 100", "Among 10,000", "Ratio"), rows)


def start_up(session: Session) -> None:
    commands = {
        "`python -c pass`": ["-c", "pass"],
        "`import horizon.geometry`": ["-c", "import horizon.geometry"],
        "`horizon --help`": ["-m", "horizon", "--help"],
    }
    run = partial(subprocess.run, check=True, capture_output=True)
    rows = [
        (title, f"{median_seconds(partial(run, [sys.executable, *words]), 15) * 1e3:.0f}")
        for title, words in commands.items()
    ]
    loading = seconds(partial(load_registry, session.registry()))
    rows.append(
        (
            f"Loading the {'full' if session.oracle.builds else 'sample'} registry",
            f"{loading * 1e3:.0f}",
        )
    )
    table("Start-up, the interpreter's included", ("Step", "ms"), rows)
