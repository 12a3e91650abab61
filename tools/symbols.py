"""Rewrites the compiled-in rows of `oracle/symbols` from the adapters. New rows are `unread`.

python tools/symbols.py GAME.jar LIBS [SUITE...]

With suites named, it reads only their adapters and the shared packages that those use.
"""

import sys
from pathlib import Path

from horizon import paths
from horizon.parity.game import oracles
from horizon.parity.game.jvm import symbols
from horizon.parity.run.doctor import game_packages
from horizon.parity.run.session import Session
from horizon.parity.store import sources


def _class_folders(session: Session, suites: tuple[str, ...]) -> dict[str, list[Path]]:
    """Find the compiled classes of each suite, and of each package that suites share."""
    build = session.oracle.builds[0]
    named = [sources.adapter_package(suite, client=build.has_client) for suite in suites]
    folders: dict[str, dict[Path, Path]] = {}
    for package in named or game_packages(build):
        root = session.toolchain.compiled(package, build).folder / "horizon"
        for file in root.rglob("*.class"):
            inside = file.relative_to(root)
            area = inside.parts[1 if inside.parts[0] == "suites" else 0]
            folders.setdefault(area, {})[inside.parent] = file.parent
    return {area: list(found.values()) for area, found in folders.items()}


def main(jar: str, libs: str, *suites: str) -> None:
    known = {row.symbol: row for row in symbols.table() if row.name == symbols.COMPILED_IN}
    with Session(oracles.given([Path(jar)], Path(libs))) as session:
        for area, folders in _class_folders(session, suites).items():
            used = {s for folder in folders for s in symbols.used_by(session.toolchain.jdk, folder)}
            path = paths.ORACLE / "symbols" / f"{area}.txt"
            lines = path.read_text().splitlines() if path.is_file() else []
            named = [line for line in lines if f" {symbols.COMPILED_IN} " not in line]
            rows = [known.get(s, ("unread", "both", symbols.COMPILED_IN, s)) for s in sorted(used)]
            path.write_text("\n".join([*named, *map(" ".join, rows), ""]))
    table = symbols.table()
    print(f"{len(table)} symbols, {sum(row.mark != 'read' for row in table)} of them unread")


if __name__ == "__main__":
    main(*sys.argv[1:])
