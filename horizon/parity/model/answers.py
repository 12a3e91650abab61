"""Declares the lines of an answer, and reads an answer's text as named, typed fields.

A line is declared as a record whose name is the label. A label may have several forms. A list takes
the rest of its line.
"""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass

from horizon.parity.model.arguments import (
    FLOAT,
    Choice,
    Integer,
    ListOf,
    Meaning,
    Named,
    Real,
    Record,
    Type,
    Value,
)

WORD = Choice("word", ())
"""Any one word."""

LEFT_OUT = "_"
"""This stands for a whole field that a candidate leaves out."""

_NONE = Choice("none", ("none",))
_DOUBLE_BITS = re.compile(r"[0-9a-f]{16}")
_FLOAT_BITS = re.compile(r"[0-9a-f]{8}")
_INTEGER = re.compile(r"[+-][0-9]{1,19}")


def line(label: str, /, **fields: Type) -> Record:
    """Declare one line, with its fields in the order in which they are written."""
    return Record(label, fields)


def lines(**fields: Type) -> list[Record]:
    """Declare several lines of one field each, which is named as its line is."""
    return [Record(label, {label: kind}) for label, kind in fields.items()]


def or_none(label: str, /, **fields: Type) -> list[Record]:
    """Declare a line that says `none` if there is nothing to give."""
    return [Record(label, fields), Record(label, {next(iter(fields)): _NONE})]


ERROR = line("error", exception=WORD)


@dataclass(frozen=True)
class Field:
    """One named value of a line. A state is given as its name, and a flag as its word."""

    name: str
    kind: Type
    value: Value
    tokens: tuple[str, ...]
    """The exact text from which it was read."""

    @property
    def meaning(self) -> Meaning:
        return self.kind.meaning


@dataclass(frozen=True)
class Line:
    """One line of an answer. One that fits no declaration has its words as fields `1`, `2`..."""

    label: str
    fields: tuple[Field, ...]
    declared: Record | None

    @property
    def is_read(self) -> bool:
        """This is true if the line shows a read of the world, and so is no result."""
        return self.declared is not None and self.declared.meaning is Meaning.READ

    @property
    def values(self) -> dict[str, Value]:
        return {each.name: each.value for each in self.fields}


def parse(declared: list[Record], text: str) -> list[Line]:
    """Read one fixture's answer. Any text is accepted, since a candidate may write anything."""
    return [_line([*declared, ERROR], *each.split(" ")) for each in text.split("\n")]


def _line(declared: list[Record], label: str, *tokens: str) -> Line:
    for form in (each for each in declared if each.name == label):
        rest = list(tokens)
        try:
            fields = tuple(_fields(form, rest))
        except ValueError:
            continue
        if not rest:
            return Line(label, fields, form)
    words = (Field(str(place), WORD, word, (word,)) for place, word in enumerate(tokens, 1))
    return Line(label, tuple(words), None)


def _fields(form: Record, rest: list[str]) -> Iterator[Field]:
    for name, kind in form.fields.items():
        before = tuple(rest)
        actual = WORD if rest[:1] == [LEFT_OUT] else kind
        value = _take(actual, rest)
        yield Field(name, actual, value, before[: len(before) - len(rest)])


def _take(kind: Type, rest: list[str]) -> Value:
    """Remove one value's tokens from the front, or raise `ValueError` if they do not fit."""
    if isinstance(kind, Record):
        return tuple([_take(each, rest) for each in kind.fields.values()])
    if isinstance(kind, ListOf):
        items = []
        while rest:
            items.append(_take(kind.item, rest))
        return items
    token = rest.pop(0) if rest else ""
    match kind:
        case Real() if kind.code == FLOAT.code and _FLOAT_BITS.fullmatch(token):
            return struct.unpack(">f", bytes.fromhex(token))[0]
        case Real() if kind.code != FLOAT.code and _DOUBLE_BITS.fullmatch(token):
            return struct.unpack(">d", bytes.fromhex(token))[0]
        case Integer() if _INTEGER.fullmatch(token) and kind.low <= int(token) <= kind.high:
            return int(token)
        case Choice() if token and (token in kind.words or not kind.words):
            return token
        case Named() if token:
            return token
    raise ValueError(f"{token!r} is no {kind.name}")
