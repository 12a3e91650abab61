"""Draws bugs for the library with Cosmic Ray's operators."""

import ast
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count, islice
from typing import Any

from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code

from tools.proof import scope

_ARITHMETIC = "Add_Sub Sub_Add Mul_Div Div_Mul Mod_Mul FloorDiv_Mul"
_BITS = "BitAnd_BitOr BitOr_BitAnd BitXor_BitAnd LShift_RShift RShift_LShift"
_BOUNDARIES = "Lt_LtE LtE_Lt Gt_GtE GtE_Gt"
_NEGATIONS = "Lt_GtE LtE_Gt Gt_LtE GtE_Lt Eq_NotEq NotEq_Eq Is_IsNot IsNot_Is"
OPERATORS = [
    *(f"ReplaceBinaryOperator_{each}" for each in f"{_ARITHMETIC} {_BITS}".split()),
    *(f"ReplaceComparisonOperator_{each}" for each in f"{_BOUNDARIES} {_NEGATIONS}".split()),
    "ReplaceUnaryOperator_Delete_Not",
    "ReplaceUnaryOperator_Delete_USub",
    "ReplaceAndWithOr",
    "ReplaceOrWithAnd",
    "ReplaceTrueWithFalse",
    "ReplaceFalseWithTrue",
    "ReplaceBreakWithContinue",
    "ReplaceContinueWithBreak",
    "AddNot",
    "NumberReplacer",
    "ZeroIterationForLoop",
]
"""Slips that a person makes. Most of the others, such as `+` to `**`, merely crash."""

Position = tuple[int, int]


@dataclass(frozen=True)
class Mutant:
    source: scope.Source
    line: int
    operator: str
    occurrence: int

    @property
    def text(self) -> str:
        return str(mutate_code(self.source.text, _operator(self.operator), self.occurrence))

    def changes_the_code(self) -> bool:
        """Adding 1 to 1e38 does not."""
        return ast.dump(ast.parse(self.text)) != ast.dump(self.source.tree)

    def __str__(self) -> str:
        """The changed line, with its file and function."""
        changed = self.text.splitlines()[self.line - 1].split("  #")[0]
        return f"{self.source.file} {self.source.functions[self.line]} {' '.join(changed.split())}"


@cache
def _operator(name: str) -> Any:
    return plugins.get_operator(f"core/{name}")()


def _inert(tree: ast.AST) -> Iterator[tuple[Position, Position]]:
    """The spans of annotations, decorators, defaults and refusals, which are not the game's."""
    for node in ast.walk(tree):
        parts = [getattr(node, field, None) for field in ("annotation", "returns", "exc")]
        if isinstance(node, ast.If) and isinstance(node.body[-1], ast.Raise):
            parts += [node.test, *node.body]
        for field in ("decorator_list", "defaults", "kw_defaults"):
            parts += getattr(node, field, ())
        for part in filter(None, parts):
            yield (part.lineno, part.col_offset), (part.end_lineno, part.end_col_offset)


def _in_file(file: str) -> Iterator[Mutant]:
    source = scope.Source(file)
    nodes, inert = list(ast_nodes(get_ast(source.text))), list(_inert(source.tree))
    for name in OPERATORS:
        starts = (start for node in nodes for start, _ in _operator(name).mutation_positions(node))
        for start, occurrence in zip(starts, count()):
            if not (source.exemption(start[0]) or any(a <= start < b for a, b in inert)):
                yield Mutant(source, start[0], name, occurrence)


def draw(number: int, seed: int) -> list[Mutant]:
    """As many from each layer."""
    drawn: list[Mutant] = []
    for layer in scope.LAYERS:
        files = [file for file in scope.files() if scope.layer_of(file) == layer]
        possible = [mutant for file in files for mutant in _in_file(file)]
        random.Random(f"{seed} {layer}").shuffle(possible)
        drawn += islice(filter(Mutant.changes_the_code, possible), -(-number // len(scope.LAYERS)))
    return drawn
