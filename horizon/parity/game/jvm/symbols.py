"""The table of game symbols in `oracle/symbols`, and the symbols that compiled adapters use."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from horizon.parity.game.jvm.javac import java_environment
from horizon.parity.game.jvm.jdk import Jdk
from horizon.parity.store import sources

COMPILED_IN = "-"
_GAME = ("net/minecraft/", "com/mojang/")
_CONSTANT = re.compile(r"= (?:Class|Fieldref|Methodref|InterfaceMethodref) .*// +(\S+)")


class Row(NamedTuple):
    """One symbol: how it was checked, its version, the name that Java asks for, and itself."""

    mark: str
    version: str
    name: str
    symbol: str


def table(minecraft: str | None = None) -> list[Row]:
    """Every row, or those of one version."""
    text = "".join(path.read_text(encoding="utf-8") for path in sources.symbol_files())
    lines = dict.fromkeys(text.splitlines())
    rows = [Row(*line.split()) for line in lines if line and not line.startswith("#")]
    return [row for row in rows if minecraft is None or row.version in ("both", minecraft)]


def by_name(minecraft: str) -> str:
    """The rows that Java looks up, as `Symbols.declare` takes them."""
    named = (row for row in table(minecraft) if row.name != COMPILED_IN)
    return "".join(f"{row.name} {row.symbol}\n" for row in named)


def used_by(jdk: Jdk, classes: Path) -> set[str]:
    """The game's classes and members in the constant pools under a folder."""
    command = [jdk.tool("javap"), "-v", "-p", *map(str, classes.rglob("*.class"))]
    listing = subprocess.run(command, capture_output=True, env=java_environment(), check=True)
    constants = _CONSTANT.findall(listing.stdout.decode(errors="replace").replace('"', ""))
    return {constant for constant in constants if constant.startswith(_GAME)}
