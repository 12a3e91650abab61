"""The types of an operation's arguments, and of the fields of its answer.

A declaration made of these fixes a fixture's packed layout (little-endian), how both sides read it,
its text form and its documentation. Values are plain Python: numbers, words, tuples, lists, and
`(word, fields)` for a variant. A `build` turns them into the objects that the library takes.
"""

import math
import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from functools import cache
from inspect import signature as parameters_of
from typing import Any, TypeVar

from librt.strings import BytesWriter

from horizon.blocks.registry.states import Registry
from horizon.parity.stream import codecs
from horizon.parity.stream.errors import LayoutError
from horizon.parity.stream.reader import Reader

MAX_ITEMS = 255
"""A list's length is packed in one byte."""

_LIBRARY = ("horizon.geometry", "horizon.blocks", "horizon.world", "horizon.physics")

Value = Any
Builder = Callable[..., Any]


class Meaning(StrEnum):
    """What a value stands for, which says how to show, compare and draw it."""

    OTHER = auto()
    NUMBER = auto()
    DISTANCE = auto()
    """A length or a coordinate, in blocks."""
    ANGLE = auto()
    FLAG = auto()
    WORD = auto()
    VECTOR = auto()
    """Three numbers that are no place and no movement, such as a normal or a size."""
    POINT = auto()
    MOVEMENT = auto()
    BOX = auto()
    POSITION = auto()
    """A block's position."""
    SHAPE = auto()
    STATE = auto()
    READ = auto()
    """A line that shows a read of the world, at the moment when it was made."""


@dataclass(frozen=True)
class Real:
    """A double or a float. `code` is its format for `struct`."""

    name: str
    code: str
    finite: bool = False
    meaning: Meaning = field(default=Meaning.NUMBER, compare=False)


@dataclass(frozen=True)
class Integer:
    """A whole number within limits. `code` is its format for `struct`."""

    name: str
    code: str
    low: int
    high: int
    meaning: Meaning = field(default=Meaning.NUMBER, compare=False)


@dataclass(frozen=True, eq=False)
class Choice:
    """One of a few words, packed as its position. Each stands for one of `objects`, or itself."""

    name: str
    words: tuple[str, ...]
    objects: Sequence[object] = ()
    meaning: Meaning = Meaning.WORD


@dataclass(frozen=True, eq=False)
class Named:
    """Something from the registry: packed as the game's id, written by its name."""

    name: str
    by_id: Callable[[Registry, int], Any]
    by_name: Callable[[Any, str], Any]
    every: Callable[[Any], list[Any]]
    meaning: Meaning = Meaning.OTHER


@dataclass(frozen=True, eq=False)
class Record:
    """Named fields. With no `build`, none give `None`, one gives itself, and more give a tuple."""

    name: str
    fields: dict[str, "Type"]
    build: Builder | None = None
    meaning: Meaning = Meaning.OTHER


@dataclass(frozen=True, eq=False)
class ListOf:
    """Up to `MAX_ITEMS` values of one type."""

    item: "Type"
    meaning: Meaning = Meaning.OTHER

    @property
    def name(self) -> str:
        return f"list of {self.item.name}"


@dataclass(frozen=True, eq=False)
class Variant:
    """One of several named records. It may contain itself, so its cases are added afterwards."""

    name: str
    cases: dict[str, Record] = field(default_factory=dict, repr=False)
    meaning: Meaning = Meaning.OTHER

    def case(self, word: str, build: Builder | None = None, /, **fields: "Type") -> "Variant":
        """Add a case, and return the variant."""
        self.cases[word] = Record(word, fields, build)
        return self


Type = Real | Integer | Choice | Named | Record | ListOf | Variant
_T = TypeVar("_T", Real, Integer, Choice, Record)

DOUBLE = Real("double", "<d")
FINITE = Real("finite double", "<d", finite=True)
FLOAT = Real("float", "<f")
INT = Integer("int", "<i", -(2**31), 2**31 - 1)
LONG = Integer("long", "<q", -(2**63), 2**63 - 1)
FLAG = Choice("flag", ("false", "true"), (False, True), Meaning.FLAG)


def small(low: int, high: int) -> Integer:
    """Declare an integer that is packed in one byte."""
    return Integer(f"{low} to {high}", "<B", low, high)


def members(name: str, of: type[Enum]) -> Choice:
    """Declare a choice among an enum's members, by their names in lower case."""
    return Choice(name, tuple(each.name.lower() for each in of), list(of))


def record(name: str, build: Builder | None = None, /, **fields: Type) -> Record:
    """Declare fields in their packed order. `build` takes them in that order."""
    return Record(name, fields, build)


def meaning(of: Meaning, kind: _T) -> _T:
    """Give the same type another meaning."""
    return replace(kind, meaning=of)


def signature(of: Record) -> str:
    """List the fields with the names of their types."""
    return ", ".join(f"{name}: {kind.name}" for name, kind in of.fields.items())


def types_in(*kinds: Type) -> list[Type]:
    """List these types and all that they hold, each once. A variant's cases are part of it."""
    found = list(dict.fromkeys(kinds))
    for kind in found:
        records = kind.cases.values() if isinstance(kind, Variant) else [kind]
        inner = [each for r in records if isinstance(r, Record) for each in r.fields.values()]
        inner += [kind.item] if isinstance(kind, ListOf) else []
        found += [each for each in dict.fromkeys(inner) if each not in found]
    return found


def pack(kind: Type, value: Value) -> bytes:
    """Pack a plain value."""
    packed = BytesWriter()
    codec(kind, True).pack(packed, value)
    return packed.getvalue()


def unpack(kind: Type, packed: bytes, registry: Registry | None) -> Value:
    """Read the plain value that takes up exactly these bytes."""
    return codecs.read_whole(codec(kind, True), Reader(packed, "", registry))


def build(kind: Type, value: Value, registry: Registry | None, minecraft: str = "") -> Any:
    """Turn a plain value into the library's object, such as a recipe into its shape."""
    return codecs.read_whole(codec(kind, False), Reader(pack(kind, value), minecraft, registry))


@cache
def codec(kind: Type, plain: bool) -> codecs.Codec:
    """Make the packer and reader of a type. It reads plain values, or the library's objects."""
    match kind:
        case Real():
            return codecs.Single() if kind.code == FLOAT.code else codecs.Double()
        case Integer():
            return codecs.Whole(struct.calcsize(kind.code), kind.low, kind.high)
        case Choice():
            return codecs.Word(list(kind.words), list(() if plain else kind.objects))
        case Named():
            return codecs.Id(kind.by_id)
        case Record():
            build = kind.build or (codecs.only if len(kind.fields) < 2 else None)
            fields = {name: codec(each, plain) for name, each in kind.fields.items()}
            if plain:
                return codecs.Fields(fields, [], None)
            return codecs.Fields(fields, supplied(kind, kind.build), build)
        case ListOf():
            return codecs.Items(codec(kind.item, plain))
        case Variant():
            cases = kind.cases.values()
            return codecs.Cases(list(kind.cases), lambda: [codec(c, plain) for c in cases], plain)


def supplied(kind: Record, function: Builder | None) -> list[str]:
    """Name the leading parameters that the harness fills in, and check that the fields follow."""
    if function is None or getattr(function, "__module__", _LIBRARY[0]).startswith(_LIBRARY):
        return []  # the library's own callables name their parameters as they please
    names = list(parameters_of(function).parameters)
    leading = names[: len(names) - len(kind.fields)]
    if names != [*leading, *kind.fields] or not set(leading) <= set(codecs.SUPPLIED):
        raise LayoutError(
            f"{function} takes ({', '.join(names)}), but {kind.name} declares "
            f"({', '.join(kind.fields)}); only {', '.join(codecs.SUPPLIED)} may come before those"
        )
    return leading


def show(kind: Type, value: Value) -> str:
    """Give the text form. Decimals are the shortest that give the same bits back."""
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
    """Give the shortest decimal that rounds to this float."""
    for digits in range(1, 10):
        decimal = float(f"{value:.{digits}g}")
        if narrow(decimal) == value:
            return repr(decimal)
    return repr(value)


def narrow(value: float) -> float:
    """Round to the nearest float, without the library that the harness judges."""
    try:
        return float(struct.unpack("<f", struct.pack("<f", value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)


def walk(kind: Type, value: Value) -> Iterator[tuple[Type, Value]]:
    """Yield the value and all inside it, each with its type, outermost first."""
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
