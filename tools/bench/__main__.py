"""python -m tools.bench [PART...] [--jar GAME.jar --libs DIR]"""

import argparse
import os
import platform
from pathlib import Path

from horizon import form
from horizon.parity.game import oracles
from horizon.parity.run.session import Session
from tools.bench import library, recorded, scaling, ticks, whole_run

PARTS = ("start-up", "scaling", "solids", "recorded", "survival", "ticks", "library")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--jar", type=Path, action="append", default=[])
    parser.add_argument("--libs", type=Path)
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}; choose from {', '.join(PARTS)}")
    parts, oracle = given.parts or PARTS, oracles.choose(jars=given.jar, libs=given.libs)
    print(
        f"{oracle}\nPython {platform.python_version()}, {form.describe()}; {os.cpu_count()} cores"
    )
    with Session(oracle) as session:
        if oracle.builds:
            session.registries.export()
        session.pool.close()
        if "start-up" in parts:
            scaling.start_up(session)
        if "scaling" in parts:
            scaling.world_size()
        if "solids" in parts:
            scaling.solids()
        if "recorded" in parts:
            recorded.runs()
        if "survival" in parts and oracle.builds:
            whole_run.survival(session, given.libs)
        if "ticks" in parts:  # these two are last, since their JVM stays in this process
            ticks.against_the_game(session)
        if "library" in parts and oracle.builds:
            library.against_the_game(session)
        elif "library" in parts:
            library.against_the_interpreter()


main()
