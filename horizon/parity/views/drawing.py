"""What a mismatch looks like: its input and both answers as outlines, seen from one corner."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

from horizon.parity.model import arguments
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.mismatch import Mismatch, decimal, first_difference

SIZE = 360
_PADDING = 28
_MOST_FIGURES = 80
_CELL_LABELS = ("block", "fluid", "light", "block_entity", "visit", "closed", "directed")
_FARTHEST = 1e12

Point = tuple[float, ...]


@dataclass(frozen=True)
class Figure:
    """A point, a segment, or with `solid` the box between two corners."""

    layer: str
    points: tuple[Point, ...]
    solid: bool = False
    label: str = ""

    def segments(self) -> list[tuple[Point, Point]]:
        if not self.solid:
            return [(self.points[0], self.points[-1])]
        corners = list(product(*zip(*self.points, strict=True)))
        pairs = combinations(range(8), 2)
        return [(corners[a], corners[b]) for a, b in pairs if (a ^ b).bit_count() == 1]


@dataclass(frozen=True)
class Stroke:
    """A figure on the page. Its layer is `input`, `left` or `right`."""

    layer: str
    path: str
    dot: bool
    label: str
    x: float
    y: float


def draw(fixture: Fixture, mismatch: Mismatch) -> list[Stroke]:
    """Empty if there is nothing finite to show."""
    (_, left), (_, right) = mismatch.rival
    found = first_difference(left, right)
    line = found.line if found else 0
    layers = (
        _input(fixture),
        _answer(fixture, "right", right, line),
        _answer(fixture, "left", left, line),
    )
    figures = [each for layer in layers for each in _showable(layer)]
    flat = [_flat(end) for each in figures for segment in each.segments() for end in segment]
    if not flat:
        return []
    (x0, x1), (y0, y1) = ((min(axis), max(axis)) for axis in zip(*flat, strict=True))
    scale = (SIZE - 2 * _PADDING) / max(x1 - x0, y1 - y0, 1e-6)

    def place(point: Point) -> tuple[float, float]:
        x, y = _flat(point)
        return (
            round(SIZE / 2 + (x - (x0 + x1) / 2) * scale, 1),
            round(SIZE / 2 + (y - (y0 + y1) / 2) * scale, 1),
        )

    return [
        Stroke(
            each.layer,
            "".join("M{} {}L{} {}".format(*place(a), *place(b)) for a, b in each.segments()),
            len(each.points) == 1,
            each.label,
            *place(tuple(sum(axis) / len(axis) for axis in zip(*each.points, strict=True))),
        )
        for each in figures
    ]


def _flat(point: Point) -> tuple[float, float]:
    """Not quite isometric, so that a cube's corners do not hide each other."""
    x, y, z = point
    return 0.92 * x - 0.5 * z, 0.2 * x + 0.38 * z - 0.92 * y


def _showable(figures: Iterator[Figure]) -> list[Figure]:
    finite = (f for f in figures if all(abs(n) < _FARTHEST for point in f.points for n in point))
    return list(dict.fromkeys(finite))[:_MOST_FIGURES]


def _cell(layer: str, pos: Point, label: str = "") -> Figure:
    return Figure(layer, (tuple(pos), tuple(n + 1 for n in pos)), True, label)


def _input(fixture: Fixture) -> Iterator[Figure]:
    declared = fixture.operation.arguments
    given = dict(zip(declared.fields, fixture.values, strict=True))
    at = given.get("pos", (0, 0, 0))
    if "state" in given:
        yield _cell("input", at, str(given["state"].block))
    if "start" in given and "end" in given:
        yield Figure("input", (given["start"], given["end"]), label="ray")
    inside: list[object] = []
    for kind, value in arguments.walk(declared, fixture.values):
        if kind.meaning is arguments.Meaning.BOX:
            yield Figure("input", (value[:3], value[3:]), True)
        elif kind.name == "shape" and not any(value is each for each in inside):
            inside += [part for _, part in arguments.walk(kind, value)]
            for box in _boxes(kind, value, fixture):
                corners = (tuple(a + b for a, b in zip(c, at, strict=True)) for c in box)
                yield Figure("input", tuple(corners), True)
        elif kind.name == "placed block":
            pos = tuple(a + b for a, b in zip(given["scene"][0], value[0], strict=True))
            yield _cell("input", pos, str(value[1].block))


def _boxes(kind: arguments.Type, recipe: object, fixture: Fixture) -> list[tuple[Point, Point]]:
    try:
        boxes = arguments.build(kind, recipe, fixture.registry).boxes()
    except Exception:  # the library under test may be what is broken
        return []
    return [(tuple(box.low), tuple(box.high)) for box in boxes]


def _answer(fixture: Fixture, layer: str, text: str, differing: int) -> Iterator[Figure]:
    """Every box and cell in the lines; and of the differing line, any point."""
    given = dict(zip(fixture.operation.arguments.fields, fixture.values, strict=True))
    at = given.get("pos", (0, 0, 0))
    neighbours, reads = fixture.states[1:], 0
    for place, line in enumerate(text.split("\n")):
        label, *fields = line.split(" ")
        n = _numbers(fields)
        if label in _CELL_LABELS and len(n) >= 3:
            named = label == "block" and neighbours and "world" in given
            script = given["world"][0] if named else []
            yield _cell(layer, n[:3], str(script[reads % len(script)].block) if script else "")
            reads += label == "block"
        elif label == "box" and len(n) == 6:
            moved = tuple(a + b for a, b in zip(n, (*at, *at), strict=True))
            yield Figure(layer, (moved[:3], moved[3:]), True)
        elif place == differing and label == "allowed" and "box" in given:
            moved = tuple(a + b for a, b in zip(given["box"], n[:3] * 2, strict=False))
            yield from [Figure(layer, (moved[:3], moved[3:]), True)] if len(moved) == 6 else []
        elif place == differing and len(n) == 6 and label != "hit":
            yield Figure(layer, (n[:3], n[3:]), True)
        elif place == differing and len(n) >= 3:
            yield Figure(layer, (n[:3],))


def _numbers(fields: list[str]) -> Point:
    """Those at the start of a line."""
    numbers = []
    for field in fields:
        try:
            numbers.append(float(decimal(field)))
        except ValueError:
            break
    return tuple(n if math.isfinite(n) else math.inf for n in numbers)
