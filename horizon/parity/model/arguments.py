"""The types of an operation's arguments.

A declaration made of these fixes a fixture's packed layout (little-endian), its text form and its
documentation. Values are plain Python: numbers, tuples, lists, and `(name, fields)` for a variant.
"""

import io
import math
import struct
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

MAX_ITEMS = 255
"""A list's length is packed in one byte."""

Value = Any


@dataclass(frozen=True)
class Real:
    name: str
    code: str
    finite: bool = False


@dataclass(frozen=True)
class Integer:
    name: str
    code: str
    low: int
    high: int


@dataclass(frozen=True)
class Choice:
    """One of a few words, packed as its position."""

    name: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Named:
    """Something from the registry: packed as the game's id, written by its name."""

    name: str
    by_id: Callable[[Any, int], Any]
    by_name: Callable[[Any, str], Any]
    every: Callable[[Any], list[Any]]


@dataclass(frozen=True)
class Record:
    name: str
    fields: dict[str, "Type"]


@dataclass(frozen=True)
class ListOf:
    item: "Type"

    @property
    def name(self) -> str:
        return f"list of {self.item.name}"


@dataclass(frozen=True, eq=False)
class Variant:
    """One of several named records. It may contain itself, so its cases are added afterwards."""

    name: str
    cases: dict[str, Record] = field(default_factory=dict, repr=False)

    def case(self, word: str, /, **fields: "Type") -> "Variant":
        self.cases[word] = Record(word, fields)
        return self


Type = Real | Integer | Choice | Named | Record | ListOf | Variant

DOUBLE = Real("double", "<d")
FINITE = Real("finite double", "<d", finite=True)
FLOAT = Real("float", "<f")
INT = Integer("int", "<i", -(2**31), 2**31 - 1)
LONG = Integer("long", "<q", -(2**63), 2**63 - 1)
FLAG = Choice("flag", ("false", "true"))


def small(low: int, high: int) -> Integer:
    """An integer that is packed in one byte."""
    return Integer(f"{low} to {high}", "<B", low, high)


def record(name: str, /, **fields: Type) -> Record:
    return Record(name, fields)


def signature(of: Record) -> str:
    return ", ".join(f"{name}: {kind.name}" for name, kind in of.fields.items())


def unpack(kind: Type, packed: bytes, registry: object) -> Value:
    source = io.BytesIO(packed)
    value = _read(kind, source, registry)
    if source.read():
        raise ValueError(f"a generator packed more than {kind.name} declares")
    return value


def _read(kind: Type, source: io.BytesIO, registry: object) -> Value:
    def number(code: str) -> Value:
        return struct.unpack(code, source.read(struct.calcsize(code)))[0]

    match kind:
        case Real() | Integer():
            return number(kind.code)
        case Choice():
            return kind.words[number("<B")]
        case Named():
            return kind.by_id(registry, number("<i"))
        case Record():
            return tuple(_read(each, source, registry) for each in kind.fields.values())
        case ListOf():
            return [_read(kind.item, source, registry) for _ in range(number("<B"))]
        case Variant():
            case = list(kind.cases.values())[number("<B")]
            return case.name, _read(case, source, registry)


def pack(kind: Type, value: Value) -> bytes:
    match kind:
        case Real():
            return struct.pack(kind.code, math.nan if math.isnan(value) else value)
        case Integer():
            return struct.pack(kind.code, value)
        case Choice():
            return bytes([kind.words.index(value)])
        case Named():
            return struct.pack("<i", value.id)
        case Record():
            return b"".join(map(pack, kind.fields.values(), value))
        case ListOf():
            return bytes([len(value)]) + b"".join(pack(kind.item, each) for each in value)
        case Variant():
            word, fields = value
            return bytes([list(kind.cases).index(word)]) + pack(kind.cases[word], fields)


def show(kind: Type, value: Value) -> str:
    """The text form. Decimals are the shortest that give the same bits back."""
    match kind:
        case Real():
            return show_float(value) if kind.code == FLOAT.code else repr(value)
        case Integer() | Choice() | Named():
            return str(value)
        case Record():
            return f"({' '.join(map(show, kind.fields.values(), value))})"
        case ListOf():
            return f"[{' '.join(show(kind.item, each) for each in value)}]"
        case Variant():
            word, fields = value
            return f"{word}{show(kind.cases[word], fields) if fields else ''}"


def show_float(value: float) -> str:
    for digits in range(1, 10):
        decimal = float(f"{value:.{digits}g}")
        if narrow(decimal) == value:
            return repr(decimal)
    return repr(value)


def narrow(value: float) -> float:
    """The nearest float. The harness does not borrow this from the library that it judges."""
    try:
        return float(struct.unpack("<f", struct.pack("<f", value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)


def walk(kind: Type, value: Value) -> Iterator[tuple[Type, Value]]:
    """The value and everything inside it, each with its type, outermost first."""
    yield kind, value
    match kind:
        case Record():
            for each, inner in zip(kind.fields.values(), value, strict=True):
                yield from walk(each, inner)
        case ListOf():
            for inner in value:
                yield from walk(kind.item, inner)
        case Variant():
            yield from walk(kind.cases[value[0]], value[1])
