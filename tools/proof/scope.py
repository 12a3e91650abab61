"""The part of the library that stands for the game. `exempt.toml` lists the rest, with reasons."""

import ast
import tomllib
from dataclasses import dataclass
from enum import StrEnum, auto
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from horizon.form import PACKAGE

LAYERS = ("java", "geometry", "blocks", "world", "physics")
LIST = Path(__file__).with_name("exempt.toml")


class Kind(StrEnum):
    """These are the tables of `exempt.toml`, whose opening comment explains them."""

    NOT_VANILLA = auto()
    UNREACHABLE = auto()
    UNREACHED = auto()


@dataclass(frozen=True)
class Exemption:
    reason: str
    place: str
    """`FILE`, `FILE FUNCTION` or `FILE FUNCTION TEXT`. The first two may hold `*`."""
    kind: Kind

    @property
    def vanilla(self) -> bool:
        return self.kind is not Kind.NOT_VANILLA

    @property
    def is_one_statement(self) -> bool:
        """Say whether it names a statement in a function. A module's own always run."""
        return self.place.count(" ") > 1 and self.place.split(" ")[1] != "-"

    def covers(self, file: str, function: str = "", text: str = "") -> bool:
        files, functions, wanted = [*self.place.split(" ", 2), "", ""][:3]
        return (
            fnmatchcase(file, files) and fnmatchcase(function, functions or "*") and wanted in text
        )


@cache
def exemptions() -> list[Exemption]:
    return [
        Exemption(group["reason"], place, Kind(kind))
        for kind, groups in tomllib.loads(LIST.read_text(encoding="utf-8")).items()
        for group in groups
        for place in group["places"]
    ]


@cache
def files() -> list[str]:
    """Relative to the package, without those that are exempt whole."""
    found = (path for layer in LAYERS for path in (PACKAGE / layer).rglob("*.py"))
    whole = [each for each in exemptions() if " " not in each.place and not each.vanilla]
    names = sorted(path.relative_to(PACKAGE).as_posix() for path in found)
    return [name for name in names if not any(each.covers(name) for each in whole)]


def layer_of(file: str) -> str:
    return file.partition("/")[0]


class Source:
    """One file, line by line."""

    def __init__(self, file: str) -> None:
        self.file, self.text = file, (PACKAGE / file).read_text(encoding="utf-8")
        self.tree, self.lines = ast.parse(self.text), ["", *self.text.splitlines()]
        self.functions = ["-"] * len(self.lines)
        self.statements = list(range(len(self.lines)))
        """For each line, the first of its innermost statement."""
        self._visit(self.tree, "")

    def _visit(self, parent: ast.AST, prefix: str) -> None:
        for node in ast.iter_child_nodes(parent):
            name = prefix
            if isinstance(node, ast.stmt):
                if isinstance(node, ast.FunctionDef | ast.ClassDef):
                    name = f"{prefix}.{node.name}".lstrip(".")
                for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                    self.functions[line], self.statements[line] = name or "-", node.lineno
            self._visit(node, name)

    def place(self, line: int) -> str:
        return f"{self.file} {self.functions[line]} {self.lines[line].strip()}"

    def exemption(self, line: int) -> Exemption | None:
        function, text = self.functions[line], self.lines[self.statements[line]]
        return next((each for each in exemptions() if each.covers(self.file, function, text)), None)

    def is_mutable(self, line: int) -> bool:
        """Say whether bugs are planted on that line."""
        listed = self.exemption(line)
        return listed is None or listed.kind is Kind.UNREACHED
