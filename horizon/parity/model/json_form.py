"""Fixtures and answers as plain JSON, for candidate protocol 2 and for `horizon vectors`.

A record is an object, a variant an object with its `case`, and a state its name. A number is the
shortest decimal that gives its bits back; what JSON's numbers cannot hold is a string.
"""

import json
import math
import re
import struct
from contextlib import suppress
from itertools import pairwise
from typing import Any

from horizon.parity.model import answers, partial
from horizon.parity.model.answers import Line
from horizon.parity.model.arguments import (
    FLAG,
    FLOAT,
    LONG,
    Choice,
    Integer,
    ListOf,
    Named,
    Real,
    Record,
    Type,
    Value,
    narrow,
    signature,
)
from horizon.parity.model.fixture import Fixture
from horizon.world import World

_WORD = re.compile(r"[!-:<-~]+")


def world_in(thing: object) -> World | None:
    """The world that an argument is, or that it holds."""
    held = (getattr(thing, name, None) for name in ("world", "level"))
    return next((each for each in (thing, *held) if isinstance(each, World)), None)


def request(fixture: Fixture, minecraft: str) -> dict[str, Any]:
    """A fixture with its arguments by name, and with every block of its scene if it has one."""
    document = {
        "operation": f"{fixture.suite.name}/{fixture.operation.name}",
        "minecraft": minecraft,
        "arguments": plain(fixture.operation.arguments, fixture.values),
    }
    if fixture.suite.needs_registry:
        for world in filter(None, map(world_in, fixture.objects(minecraft).values())):
            document["blocks"] = [
                {"x": pos.x, "y": pos.y, "z": pos.z, "state": state.name}
                for pos, state in world.non_air_blocks()
            ]
    return document


def reply(lines: list[Line]) -> list[dict[str, Any]]:
    """An answer's lines, each as its label and its fields by name."""
    return [
        {"line": line.label, **{each.name: plain(each.kind, each.value) for each in line.fields}}
        for line in lines
    ]


def plain(kind: Type, value: Value) -> Any:
    """One value as JSON has it."""
    match kind:
        case Real():
            return value if math.isfinite(value) else json.dumps(value)
        case Integer():
            return str(value) if kind.code == LONG.code else value
        case Choice():
            return value == "true" if kind is FLAG else value
        case Named():
            return getattr(value, "name", value)
        case Record():
            return dict(zip(kind.fields, map(plain, kind.fields.values(), value), strict=True))
        case ListOf():
            return [plain(kind.item, each) for each in value]
        case _:
            return {"case": value[0], **plain(kind.cases[value[0]], value[1])}


def answer_text(declared: list[Record], document: Any, left_out: list[str]) -> str:
    """A candidate's reply as the text that is compared. A `ValueError` says what is wrong in it."""
    match document:
        case {"unsupported": str(reason)}:
            return partial.UNSUPPORTED + " ".join(reason.replace(";", ",").split())[:200]
        case {"lines": list(lines)}:
            heading = [partial.LEAVES_OUT + " ".join(left_out)] * bool(left_out)
            known = [*declared, answers.ERROR]
            given = (
                _line(known, each, left_out, is_cut_short=_label(after) == answers.ERROR.name)
                for each, after in pairwise([*lines, None])
            )
            return "\n".join([*heading, *filter(None, given)])
    raise ValueError('it is neither {"lines": [...]} nor {"unsupported": "..."}')


def _label(given: Any) -> Any:
    return given.get("line") if isinstance(given, dict) else None


def _line(declared: list[Record], given: Any, left_out: list[str], *, is_cut_short: bool) -> str:
    """An exception may cut the line before it short, after its label."""
    label = _label(given)
    forms = [each for each in declared if each.name == label]
    if not forms:
        labels = ", ".join(dict.fromkeys(each.name for each in declared))
        raise ValueError(f'each line is an object whose "line" is one of {labels}')
    if label in left_out:
        return ""
    if given.keys() == {"line"} and is_cut_short:
        return forms[0].name
    for form in forms:
        with suppress(KeyError, TypeError, ValueError, OverflowError):
            tokens = [form.name]
            for name, kind in form.fields.items():
                is_left_out = f"{label}.{name}" in left_out
                tokens += [answers.LEFT_OUT] if is_left_out else _tokens(kind, given[name])
            if given.keys() <= {"line", *form.fields}:
                return " ".join(tokens)
    expected = "; or ".join(map(signature, forms))
    raise ValueError(f"a line `{label}` has {expected}, unless they are left out")


def _tokens(kind: Type, given: Any) -> list[str]:
    """A record may be given as an array too, and `none` as null."""
    match kind, given:
        case Record(), dict():
            return [t for name, each in kind.fields.items() for t in _tokens(each, given[name])]
        case Record(), list():
            return _tokens(kind, dict(zip(kind.fields, given, strict=True)))
        case ListOf(), list():
            return [token for each in given for token in _tokens(kind.item, each)]
        case Choice(), bool() | None:
            return _tokens(kind, str(given).lower())
        case Choice(), str() if given in kind.words or (not kind.words and _WORD.fullmatch(given)):
            return [given]
        case Named(), str() if _WORD.fullmatch(given):
            return [given]
        case Real(), int() | float() | str() if not isinstance(given, bool):
            return [_bits(float(given), is_float=kind.code == FLOAT.code)]
        case Integer(), int() | float() | str() if not isinstance(given, bool):
            number = float(given) if given == "-0.0" else given
            if isinstance(number, str) or number == int(number):
                return [f"{int(number):+d}"]
    raise ValueError(kind.name)


def _bits(number: float, *, is_float: bool) -> str:
    """A number that should be a float and is none is kept as a double: narrowing would hide it."""
    if math.isnan(number):
        return "7fc00000" if is_float else "7ff8000000000000"
    return struct.pack(">f" if is_float and narrow(number) == number else ">d", number).hex()
