"""python -m tools.bench [PART...] [--jar GAME.jar --libs DIR] [--world FILE] [--json FILE]"""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from horizon import form
from horizon.errors import HorizonError
from horizon.parity.game import oracles
from horizon.parity.run.session import Session
from tools.bench import auditing, goals, library, prismarine, recorded, scaling, ticks, whole_run

PARTS = (
    "start-up",
    "scaling",
    "solids",
    "audit",
    "recorded",
    "survival",
    "peer",
    "ticks",
    "library",
)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--jar", type=Path, action="append", default=[])
    parser.add_argument("--libs", type=Path)
    parser.add_argument(
        "--world", type=Path, help="a region file or a save, in place of a made-up one"
    )
    parser.add_argument("--json", type=Path, help="where to write the goals and their ratios")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    if given.world and not given.world.exists():
        parser.error(f"there is no {given.world}; give a region file or a save's folder")
    if given.json and (given.json.is_dir() or not given.json.parent.is_dir()):
        parser.error(f"cannot write {given.json}; name a file in a folder that exists")
    return given


def _library(session: Session, world_file: Path | None) -> goals.Ratios:
    with tempfile.TemporaryDirectory() as scratch:
        if world_file is None:
            world_file = Path(scratch, "r.0.0.mca")
            world_file.write_bytes(auditing.region(4))
        if session.oracle.builds:
            return library.against_the_game(session, world_file)
        library.against_the_interpreter(world_file)
    return {}


def _measure(session: Session, given: argparse.Namespace) -> goals.Ratios:
    parts, ratios = given.parts or PARTS, goals.Ratios()
    if session.oracle.builds:
        session.registries.export()
    session.pool.close()
    if "start-up" in parts:
        scaling.start_up(session)
    if "scaling" in parts:
        scaling.world_size()
    if "solids" in parts:
        ratios |= scaling.solids()
    if "audit" in parts:
        ratios |= auditing.regions_and_saves()
    if "recorded" in parts:
        recorded.runs()
    if "survival" in parts and session.oracle.builds:
        ratios |= whole_run.survival(session, given.libs)
    if "peer" in parts:
        prismarine.against_prismarine()
    if "ticks" in parts:  # these two are last, since their JVM stays in this process
        ratios |= ticks.against_the_game(session)
    if "library" in parts:
        ratios |= _library(session, given.world)
    return ratios


def main() -> None:
    """Print each part's tables, and then the goals."""
    given = _options()
    try:
        oracle = oracles.choose(jars=given.jar, libs=given.libs)
        print(oracle)
        print(f"Python {platform.python_version()}, {form.describe()}; {os.cpu_count()} cores")
        print(f"The world from a file: {given.world.name if given.world else 'a made-up region'}")
        with Session(oracle) as session:
            goals.report(_measure(session, given), given.json)
    except HorizonError as error:
        sys.exit(f"error: {error}")


main()
