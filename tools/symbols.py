"""Rewrites the compiled-in rows of `oracle/symbols` from the adapters. New rows are `unread`.

python tools/symbols.py GAME.jar LIBS
"""

import sys
from pathlib import Path

from horizon import paths
from horizon.parity.game import oracles
from horizon.parity.game.jvm import symbols
from horizon.parity.run.doctor import game_packages
from horizon.parity.run.session import Session


def main(jar: str, libs: str) -> None:
    with Session(oracles.given([Path(jar)], Path(libs))) as session:
        folders = [
            session.toolchain.compiled(each, session.oracle.builds[0]).folder
            for each in game_packages(session.oracle.builds[0])
        ]
        used = {
            symbol
            for folder in folders
            for symbol in symbols.used_by(session.toolchain.jdk, folder)
        }
    known = {row.symbol: row for row in symbols.table() if row.name == symbols.COMPILED_IN}
    rows = [row for row in symbols.table() if row.name != symbols.COMPILED_IN]
    rows += [
        known.get(s, symbols.Row("unread", "both", symbols.COMPILED_IN, s)) for s in sorted(used)
    ]
    path = paths.ORACLE / "symbols"
    lines = [line for line in path.read_text().splitlines() if line.startswith("#")]
    path.write_text("\n".join([*lines, *map(" ".join, rows), ""]))
    print(f"{len(rows)} symbols, {sum(row.mark != 'read' for row in rows)} of them unread")


if __name__ == "__main__":
    main(*sys.argv[1:])
