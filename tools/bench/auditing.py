"""What an audit costs beside parsing alone, and that its memory does not grow with a save.

For regions of your own: python -m tools.bench.auditing REGION.mca...
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from horizon.audit import audit
from horizon.formats import nbt, open_file, regions
from tools import sample_files
from tools.bench.goals import Ratios
from tools.bench.timing import Turns, clock, in_turns, row
from tools.markdown import table

_DISTINCT_CHUNKS = 32
_ROUNDS = 3
_ROCKS = ["andesite", "diorite", "granite", "tuff", "dirt", "gravel"]
_ORES = ["coal_ore", "copper_ore", "iron_ore", "gold_ore", "lapis_ore", "redstone_ore[lit=false]"]
_PLANTS = ["short_grass", "short_grass", "short_grass", "fern", "poppy", "dandelion"]
_SURFACE = 128
# Only macOS gives the peak in bytes. The limit keeps the report's own lists out of the comparison.
_PEAK = """
import resource, sys
from horizon.audit import audit
audit(sys.argv[1], limit=100)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak >> (20 if sys.platform == "darwin" else 10))
"""


def _terrain(rng: np.random.Generator) -> sample_files.Build:
    """Returns a chunk of rock, ores, gravel, caves, lichen, grass and trees."""
    build = np.full((16, 384, 16), "air", object)
    build[:, :64], build[:, 64:_SURFACE] = "deepslate[axis=y]", "stone"
    for names, count, side in ((_ROCKS, 40, 6), (_ORES, 90, 2), (["air", "water[level=0]"], 7, 7)):
        for name in rng.choice(names, count).tolist():
            x, y, z = rng.integers([0, 1, 0], [16, _SURFACE - 8, 16])
            build[x : x + side, y : y + side, z : z + side] = name
    for x, y, z in np.argwhere((build[:, :-1] == "air") & (build[:, 1:] == "stone"))[::12]:
        build[x, y, z] = "glow_lichen[down=false,up=true,waterlogged=false]"
    build[:, 0], build[:, _SURFACE] = "bedrock", "grass_block[snowy=false]"
    build[:, _SURFACE + 1] = rng.choice(_PLANTS + ["air"] * 14, (16, 16))
    for x, z in rng.integers(2, 14, (3, 2)):
        leaves = rng.choice(
            [f"oak_leaves[distance={n},persistent=false]" for n in "123"], (5, 3, 5)
        )
        build[x - 2 : x + 3, _SURFACE + 4 : _SURFACE + 7, z - 2 : z + 3] = leaves
        build[x, _SURFACE + 1 : _SURFACE + 6, z] = "oak_log[axis=y]"
    return build


def _with_the_rest(chunk: dict[str, Any]) -> dict[str, Any]:
    """Adds what the game saves with the blocks, up to the 700 or so tags of a generated chunk."""
    for number, section in enumerate(chunk["sections"]):
        biomes = ["minecraft:forest", "minecraft:river"]
        section["biomes"] = {"palette": biomes, "data": np.zeros(1, np.uint64)}
        if number in (1, 3, 8, 9):
            section["SkyLight" if number > 7 else "BlockLight"] = b"\xff" * 2048
    maps = ("MOTION_BLOCKING", "MOTION_BLOCKING_NO_LEAVES", "OCEAN_FLOOR", "WORLD_SURFACE")
    return chunk | {
        "isLightOn": True,
        "Heightmaps": {name: np.zeros(37, np.uint64) for name in maps},
        "PostProcessing": [[] for _ in chunk["sections"]],
        "structures": {"References": {}, "starts": {}},
        "fluid_ticks": [{"i": "minecraft:water", **dict.fromkeys("ptxyz", 0)} for _ in range(20)],
    }


def region(side: int) -> bytes:
    """Returns a square of finished chunks. Unfinished ones would flatter the audit."""
    rng = np.random.default_rng(0)
    distinct = [
        sample_files.compressed(_with_the_rest(sample_files.chunk(_terrain(rng), 0, 0)))
        for _ in range(_DISTINCT_CHUNKS)
    ]
    places = np.ndindex(side, side)
    return sample_files.region({(x, z): distinct[rng.integers(len(distinct))] for x, z in places})


def _parse(path: Path) -> None:
    for x, z in regions.stored_slots(path):
        nbt.parse(regions.chunk_bytes(path, x, z) or b"")


def _timed(path: Path) -> tuple[str, Turns]:
    totals = audit(path).totals
    title = f"{totals.chunks:,} finished chunks, {totals.unfinished_chunks} unfinished"
    # Opening it anew makes each round learn its palette and its answers again.
    turns = in_turns(clock(lambda: _parse(path)), clock(lambda: audit(open_file(path))), _ROUNDS)
    return f"{title}, {totals.findings:,} findings", turns


def against_parsing(paths: Iterable[Path]) -> float:
    """Prints a row for each region, and returns the highest ratio."""
    timed = list(map(_timed, paths))
    headings = ("Region", "Inflating and parsing, ms", "Auditing, ms", "Ratio")
    table("Auditing a region, on one core", headings, [row(*each, 1e-3) for each in timed])
    return max(turns.ratio for _, turns in timed)


def regions_and_saves() -> Ratios:
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch, "whole.mca")
        whole.write_bytes(region(32))
        ratio = against_parsing([whole])
        small, rows = region(12), []
        for count in (2, 16):
            for x in range(count):
                Path(scratch, f"r.{x}.0.mca").write_bytes(small)
            rows.append(
                (count, int(subprocess.check_output([sys.executable, "-c", _PEAK, scratch])))
            )
        table("Auditing a save, 144 chunks a region", ("Regions", "Peak memory, MiB"), rows)
    return {"audit": ratio}


if __name__ == "__main__":
    against_parsing(map(Path, sys.argv[1:]))
