"""Draws bugs for the library with Cosmic Ray's operators."""

import ast
import random
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from os.path import commonprefix
from typing import Any

from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast

from horizon.form import PACKAGE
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

_OTHER_ARITHMETIC = "Add_Mul Sub_Mul Mul_Add Div_Sub Mod_FloorDiv FloorDiv_Mod"
_OTHER_BITS = "BitAnd_BitXor BitOr_BitXor BitXor_BitOr LShift_Mul RShift_FloorDiv"
_MIRRORS = "Lt_Gt LtE_GtE Gt_Lt GtE_LtE"
_ONE_SIDED = "Lt_NotEq LtE_Eq Gt_NotEq GtE_Eq Eq_LtE NotEq_Lt"
HELD_OUT = [
    *(f"ReplaceBinaryOperator_{each}" for each in f"{_OTHER_ARITHMETIC} {_OTHER_BITS}".split()),
    *(f"ReplaceComparisonOperator_{each}" for each in f"{_MIRRORS} {_ONE_SIDED}".split()),
]
"""Other wrong operators. They give the score, so write no fixture against their survivors."""

Position = tuple[int, int]


@dataclass(frozen=True)
class Mutant:
    """This is one change to one node of a file's syntax tree."""

    source: scope.Source
    line: int
    operator: str
    node: Any
    index: int
    """An operator may have several changes for the node."""

    @cached_property
    def edit(self) -> tuple[int, int, str]:
        """This gives where the replaced text starts and ends, and what takes its place."""
        node, text = self.node, self.source.text
        line, column = node.get_start_pos_of_prefix()
        start = sum(len(each) + 1 for each in self.source.lines[1:line]) + column
        before = node.get_code()
        assert text.startswith(before, start)
        copy = deepcopy(node, {id(node.parent): node.parent})  # operators change it in place
        after = _operator(self.operator).mutate(copy, self.index).get_code()
        head = _shared(before, after)
        tail = _shared(before[head:][::-1], after[head:][::-1])
        return start + head, start + len(before) - tail, after[head : len(after) - tail]

    @property
    def text(self) -> str:
        (text,) = planted([self]).values()
        return text

    def changes_the_code(self) -> bool:
        """Adding 1 to 1e38 does not."""
        return ast.dump(ast.parse(self.text)) != ast.dump(self.source.tree)

    def collides_with(self, other: "Mutant") -> bool:
        """Two changes to one statement, or to the same text, cannot be planted together."""
        if self.source.file != other.source.file:
            return False
        overlap = self.edit[0] <= other.edit[1] and other.edit[0] <= self.edit[1]
        return overlap or self.source.statements[self.line] == self.source.statements[other.line]

    def __str__(self) -> str:
        """Give the changed line, with its file and function."""
        changed = self.text.splitlines()[self.line - 1].split("  #")[0]
        return f"{self.source.file} {self.source.functions[self.line]} {' '.join(changed.split())}"


def _shared(a: str, b: str) -> int:
    """Count the characters with which both texts begin."""
    return len(commonprefix([a, b]))  # noqa: RUF071 - these are not paths


def planted(mutants: Iterable[Mutant]) -> dict[str, str]:
    """Give the text of each changed file, by its path."""
    texts: dict[str, str] = {}
    for mutant in sorted(mutants, key=lambda each: each.edit, reverse=True):
        path, (start, end, changed) = str(PACKAGE / mutant.source.file), mutant.edit
        text = texts.get(path, mutant.source.text)
        texts[path] = text[:start] + changed + text[end:]
    return texts


@cache
def _operator(name: str) -> Any:
    return plugins.get_operator(f"core/{name}")()


def _inert(tree: ast.AST) -> Iterator[tuple[Position, Position]]:
    """The spans of annotations, decorators, defaults, refusals and the room reserved in vectors."""
    for node in ast.walk(tree):
        parts = [getattr(node, field, None) for field in ("annotation", "returns", "exc")]
        if isinstance(node, ast.If) and isinstance(node.body[-1], ast.Raise):
            parts += [node.test, *node.body]
        if isinstance(node, ast.keyword) and node.arg == "capacity":
            parts.append(node.value)
        for field in ("decorator_list", "defaults", "kw_defaults"):
            parts += getattr(node, field, ())
        for part in filter(None, parts):
            yield (part.lineno, part.col_offset), (part.end_lineno, part.end_col_offset)


@cache
def _in_file(file: str) -> list[Mutant]:
    source, found = scope.Source(file), []
    nodes, inert = list(ast_nodes(get_ast(source.text))), list(_inert(source.tree))
    for name in [*OPERATORS, *HELD_OUT]:
        positions = _operator(name).mutation_positions
        for node in nodes:
            if node.parent and node.parent.type == "parameters":
                continue  # a `*` before keyword arguments, which Cosmic Ray takes for a product
            for index, (start, _) in enumerate(positions(node)):
                if source.is_mutable(start[0]) and not any(a <= start < b for a, b in inert):
                    found.append(Mutant(source, start[0], name, node, index))
    return found


def possible(held_out: bool = False) -> list[Mutant]:
    """List every mutant of the code that stands for the game, of one set of operators."""
    every = (mutant for file in scope.files() for mutant in _in_file(file))
    return [each for each in every if (each.operator in HELD_OUT) == held_out]


def draw(number: int, seed: int, held_out: bool = False) -> list[Mutant]:
    """Draw a simple random sample."""
    shuffled = possible(held_out)
    random.Random(seed).shuffle(shuffled)
    return list(islice(filter(Mutant.changes_the_code, shuffled), number))


def named(name: str) -> list[Mutant]:
    """Find the mutants that print as `name`. A line may stand more than once in its function."""
    file, function, _ = name.split(" ", 2)
    near = _in_file(file) if file in scope.files() else []
    return [e for e in near if e.source.functions[e.line] == function and str(e) == name]
