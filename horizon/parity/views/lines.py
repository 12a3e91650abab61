"""An answer's lines as a person reads them: named fields, decimals, and what each read gave."""

import operator
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from horizon.geometry import Direction
from horizon.parity.model import arguments
from horizon.parity.model.answers import Line
from horizon.parity.model.arguments import ListOf, Record, Type, Value
from horizon.parity.model.fixture import Fixture

_SCRIPT_LISTS = {
    "block": ("blocks", "air"),
    "fluid": ("fluids", "empty"),
    "block_entity": ("block_entities", "none"),
}
"""For each kind of read, the script's list that answers it, and what an empty one answers."""

_SIDES: dict[tuple[int, ...], str] = {side.step: side.name.lower() for side in Direction}
_SIDES[0, 0, 0] = "here"


class Read(NamedTuple):
    """One question to a scripted world."""

    kind: str
    pos: tuple[int, int, int]
    where: str
    """The position, with the side on which it lies."""
    value: Any
    """What the script answered, as a plain value, or None if its list is empty."""
    shown: str


def reads_of(fixture: Fixture, lines: list[Line]) -> dict[int, Read]:
    """What a fixture's scripted world gave at each line that is a read, by the line's place."""
    declared = fixture.operation.arguments.fields
    given = dict(zip(declared, fixture.values, strict=True))
    name = script_argument(fixture)
    if name is None or not isinstance(kind := declared[name], Record):
        return {}
    script = dict(zip(kind.fields, given[name], strict=True))
    reads, made = {}, Counter[str]()
    for place, line in enumerate(lines):
        if not (line.is_read and "pos" in line.values):
            continue
        pos, turn = line.values["pos"], made[line.label]
        made[line.label] += 1
        side = _SIDES.get(tuple(map(operator.sub, pos, given.get("pos") or pos)))
        where = f"{' '.join(map(str, pos))} ({side})" if side else " ".join(map(str, pos))
        value, shown = None, str(script["light"])
        if script["failure"] == (line.label, (turn,)):
            shown = "the read fails"
        elif line.label in _SCRIPT_LISTS:
            field, shown = _SCRIPT_LISTS[line.label]
            if (items := script[field]) and isinstance(listed := kind.fields[field], ListOf):
                value = items[turn % len(items)]
                shown = arguments.show(listed.item, value)
        reads[place] = Read(line.label, pos, where, value, shown)
    return reads


def script_argument(fixture: Fixture) -> str | None:
    """The name of the argument that is a scripted world, if the fixture has one."""
    declared = fixture.operation.arguments.fields
    return next((name for name, kind in declared.items() if kind.name == "script"), None)


def readable(line: Line | None, read: Read | None = None, marked: Collection[str] = ()) -> str:
    """One line. The values with the `marked` names are put between angle brackets."""
    if line is None:
        return "(no more lines)"
    if read:
        return f"{read.kind} at {read.where}: {read.shown}"
    parts = [line.label]
    for field in line.fields:
        value = _shown(field.name, field.kind, field.value, marked)
        is_nameless = field.name == line.label or line.declared is None
        parts.append(value if is_nameless else f"{field.name}={value}")
    return " ".join(parts)


def _shown(name: str, kind: Type, value: Value, marked: Collection[str]) -> str:
    if isinstance(kind, Record):
        parts = zip(kind.fields.items(), value, strict=True)
        return f"({' '.join(_shown(f'{name}.{n}', k, each, marked) for (n, k), each in parts)})"
    if isinstance(kind, ListOf):
        items = (_shown(f"{name}[{i}]", kind.item, each, marked) for i, each in enumerate(value))
        return f"[{' '.join(items)}]"
    text = arguments.show(kind, value)
    return f"<{text}>" if name in marked else text


def numbered(lines: list[Line], place: int) -> str:
    """A line's label, with its number among those of that label if there are several."""
    label = lines[place].label
    places = [each for each, line in enumerate(lines) if line.label == label]
    return f"`{label}`" + f" {places.index(place) + 1} of {len(places)}" * (len(places) > 1)


def inputs(fixture: Fixture) -> Iterator[tuple[str, str]]:
    """Each argument by name. A large record is taken apart, so that its fields have names too."""
    declared = fixture.operation.arguments.fields.items()
    for (name, kind), whole in zip(declared, fixture.values, strict=True):
        inner, value = kind, whole
        if isinstance(kind, arguments.Variant) and kind.meaning is arguments.Meaning.OTHER:
            inner, value = (kind.cases[value[0]], value[1]) if value[1] else (kind, value)
        if isinstance(inner, Record) and inner.meaning is arguments.Meaning.OTHER:
            for (part, each), held in zip(inner.fields.items(), value, strict=True):
                if held != []:
                    yield f"{name}.{part}", arguments.show(each, held)
        else:
            yield name, arguments.show(inner, value)
