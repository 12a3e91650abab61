"""Reads fixtures as a person types them: the inverse of `Fixture.text`, and more forgiving.

    geometry/aabb_clip box=(0 0 0 1 1 1) start=(-1, 0.5, 0.5) end=(0x4000000000000000 .5 .5)

Letter case, commas, spaces, blank lines and `#` comments make no difference. Arguments may be
given in order without their names.
"""

import json
import math
import re
import struct
from collections.abc import Callable
from typing import NoReturn

from horizon.blocks import Registry
from horizon.errors import HorizonError
from horizon.parity import suites
from horizon.parity.errors import UsageError, advice
from horizon.parity.model import arguments
from horizon.parity.model.arguments import Choice, Integer, ListOf, Named, Real, Record, Type, Value
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.suite import Suite

MAX_BYTES = 1 << 20
MAX_DEPTH = 32

_GAP = re.compile(r"(?:[\s,\ufeff\u200b]|#.*)*")
_WORD = re.compile(r"[\w.:/+-]{1,1000}")
_PROPERTIES = re.compile(r"\[\s*\]|\s*\[[^\[\]()=]*=[^\[\]()]*\]")
_LABEL = re.compile(r"(\w{1,100})\s*=")
_DECIMAL = re.compile(r"[+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|nan|inf|infinity)", re.ASCII)
_INTEGER = re.compile(r"[+-]?\d{1,30}", re.ASCII)
_ESCAPES = str.maketrans({"\u2212": "-", "\u00a0": " "})


class ParseError(UsageError):
    """It gives the line, the column and what was expected there."""


def decode(data: bytes) -> str:
    """Text from a file, in UTF-8 or UTF-16."""
    if len(data) > MAX_BYTES:
        raise ParseError(f"the input is over the limit of {MAX_BYTES:,} bytes; split it")
    return data.decode(json.detect_encoding(data), errors="replace")


def parse(text: str, registry_for: Callable[[Suite], Registry | None]) -> list[Fixture]:
    """One fixture for each line that has one."""
    if len(text) > MAX_BYTES:
        raise ParseError(f"the input is over the limit of {MAX_BYTES:,} bytes; split it")
    lines = re.split(r"\r\n?|\n", text.translate(_ESCAPES))
    cursors = (_Cursor(line, place) for place, line in enumerate(lines, 1))
    return [cursor.fixture(registry_for) for cursor in cursors if not cursor.at_end()]


def parse_one(text: str, registry_for: Callable[[Suite], Registry | None]) -> Fixture:
    fixtures = parse(text, registry_for)
    if len(fixtures) != 1:
        raise ParseError(f"expected one fixture, but found {len(fixtures)}")
    return fixtures[0]


class _Cursor:
    def __init__(self, line: str, place: int) -> None:
        self.line, self.place, self.at = line, place, 0
        self.registry: Registry | None = None

    def fail(self, problem: str, at: int) -> NoReturn:
        raise ParseError(f"line {self.place}, column {at + 1}: {problem}")

    def expected(self, what: str, at: int | None = None) -> NoReturn:
        at = self.at if at is None else at
        rest = self.line[at : at + 24].split()
        self.fail(f"expected {what}, but found {repr(rest[0]) if rest else 'the end'}", at)

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.line, self.at):
            self.at = found.end()
        return found

    def at_end(self) -> bool:
        self.match(_GAP)
        return self.at == len(self.line)

    def takes(self, mark: str) -> bool:
        found = not self.at_end() and self.line[self.at] == mark
        self.at += found
        return found

    def word(self, what: str) -> tuple[str, int]:
        self.match(_GAP)
        found = self.match(_WORD) or self.expected(what)
        return found[0].lower(), found.start()

    def fixture(self, registry_for: Callable[[Suite], Registry | None]) -> Fixture:
        name, at = self.word("SUITE/OPERATION")
        if name.count("/") != 1:
            self.expected("SUITE/OPERATION, such as geometry/vec3", at)
        try:
            suite = suites.load(name.partition("/")[0].replace("_", "-"))
            operation = suite.operation(name.partition("/")[2])
        except UsageError as error:
            self.fail(str(error), at)
        self.registry = registry_for(suite)
        values = self.fields(operation.arguments, 1)
        if not self.at_end():
            self.expected(f"the end, as {name} takes {arguments.signature(operation.arguments)}")
        return Fixture(suite, operation, arguments.pack(operation.arguments, values), self.registry)

    def fields(self, kind: Record, depth: int) -> Value:
        values: dict[str, Value] = {}
        while missing := [name for name in kind.fields if name not in values]:
            name = missing[0]
            if not self.at_end() and (label := self.match(_LABEL)):
                name = label[1].lower()
                if name not in missing:
                    problem = "is given twice" if name in values else f"is no part of {kind.name}"
                    self.fail(f"{name} {problem}; {advice(name, missing)}", label.start())
            values[name] = self.value(kind.fields[name], name, depth)
        return tuple(values[name] for name in kind.fields)

    def value(self, kind: Type, name: str, depth: int) -> Value:
        if depth > MAX_DEPTH:
            self.fail(f"this is nested deeper than the limit of {MAX_DEPTH}", self.at)
        what = f"{name} ({kind.name})"
        match kind:
            case Real():
                return self.real(kind, what)
            case Integer():
                word, at = self.word(what)
                if not (_INTEGER.fullmatch(word) and kind.low <= int(word) <= kind.high):
                    self.expected(f"{name}, a whole number from {kind.low} to {kind.high}", at)
                return int(word)
            case Choice():
                return self.one_of(kind.words, what)
            case Named():
                return self.named(kind, what)
            case Record():
                return self.enclosed(kind, name, depth)
            case ListOf():
                return self.items(kind, name, depth)
            case _:
                case = kind.cases[self.one_of(tuple(kind.cases), what)]
                return case.name, self.enclosed(case, case.name, depth) if case.fields else ()

    def one_of(self, words: tuple[str, ...], what: str) -> str:
        word, at = self.word(what)
        if word not in words:
            self.fail(f"expected {what}, but found {word!r}; {advice(word, words)}", at)
        return word

    def real(self, kind: Real, what: str) -> float:
        word, at = self.word(what)
        digits = 8 if kind.code == arguments.FLOAT.code else 16
        readings = []
        if _DECIMAL.fullmatch(word):
            readings.append(arguments.narrow(float(word)) if digits == 8 else float(word))
        if re.fullmatch(rf"(0x)?[0-9a-f]{{{digits}}}", word):
            readings.append(struct.unpack(f">{kind.code[1]}", bytes.fromhex(word[-digits:]))[0])
        if not readings:
            self.expected(f"{what} as a decimal, or as 0x and {digits} hex digits", at)
        if len(readings) == 2 and readings[0] != readings[1]:
            self.fail(f"{word} can be read two ways; write 0x{word} or {readings[0]!r}", at)
        if kind.finite and not math.isfinite(readings[0]):
            self.expected(what, at)
        return readings[0]

    def named(self, kind: Named, what: str) -> Value:
        _, at = self.word(what)
        self.match(_PROPERTIES)
        try:
            return kind.by_name(self.registry, self.line[at : self.at])
        except HorizonError as error:
            self.fail(str(error), at)

    def enclosed(self, kind: Record, name: str, depth: int) -> Value:
        layout = f"{name}, which is ({' '.join(kind.fields)})"
        if not self.takes("("):
            self.expected(f"`(` to open {layout}")
        values = self.fields(kind, depth + 1)
        if not self.takes(")"):
            self.expected(f"`)` to close {layout}")
        return values

    def items(self, kind: ListOf, name: str, depth: int) -> Value:
        if not self.takes("["):
            self.expected(f"`[` to open {name}, a {kind.name}")
        items: list[Value] = []
        while not self.takes("]"):
            if self.at_end():
                self.expected(f"`]` to close {name}")
            if len(items) == arguments.MAX_ITEMS:
                self.fail(f"{name} is over the limit of {arguments.MAX_ITEMS} items", self.at)
            items.append(self.value(kind.item, f"an item of {name}", depth + 1))
        return items
