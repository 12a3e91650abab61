"""Lays a mismatch's figures out as three plain projections, at one scale."""

import math
from dataclasses import dataclass

from horizon.geometry import Aabb, Vec3
from horizon.parity.views.scenery import Figure, Role

SIZE = 300
"""The side of each projection, in pixels."""

_SMALLEST_VIEW = 2.0
_LONGEST_ASKED = 12.0
_MOST_TICKS = 8
_ANSWERS = (Role.LEFT, Role.RIGHT)
_PLANES = [("From the south", 0, 1), ("From the west", 2, 1), ("From above", 0, 2)]
"""Each projection's name, the axis that runs to the right, and the one that runs up or down."""


@dataclass(frozen=True)
class Stroke:
    """One figure as an SVG path, whose `form` is `box`, `path` or `dot`."""

    role: Role
    form: str
    path: str
    title: str


@dataclass(frozen=True)
class Projection:
    """One view. A tick is the pixel at which a grid line stands, with its coordinate."""

    name: str
    across: str
    down: str
    strokes: list[Stroke]
    columns: list[tuple[float, str]]
    rows: list[tuple[float, str]]


def project(figures: list[Figure]) -> list[Projection]:
    """The three views of what matters, or none if there is nothing to see."""
    if not figures:
        return []
    focus = _focus(figures)
    side = 1.35 * max(*focus.size, _SMALLEST_VIEW)
    window = Aabb.of_size(focus.center, Vec3(side, side, side))
    seen = [each for each in figures if each.bounds.inflate(side / SIZE).intersects(window)]
    seen.sort(key=lambda each: (list(Role).index(each.role), each.bounds.max_y))
    return [_projection(seen, window, *plane) for plane in _PLANES]


def _focus(figures: list[Figure]) -> Aabb:
    """The answers, with as much of the question as can be shown without dwarfing them."""
    core = [each for each in figures if each.role in _ANSWERS] or [
        each for each in figures if each.role is not Role.SCENERY
    ]
    boxes = [each.bounds for each in core or figures]
    focus: Aabb = min(boxes, key=lambda box: box.mean_size)
    limit = max(_LONGEST_ASKED, 2 * max(focus.size))
    rest = [each.bounds for each in figures if each.role is not Role.SCENERY]
    for box in sorted(boxes, key=focus.distance_to_sqr) + sorted(rest, key=focus.distance_to_sqr):
        if max((focus | box).size) <= limit:
            focus |= box
    return focus


def _projection(figures: list[Figure], window: Aabb, name: str, across: int, up: int) -> Projection:
    side = window.size.x

    def pixel(value: float, axis: int) -> float:
        share = (value - window.low[axis]) / side
        return round(SIZE * (1 - share if axis == 1 else share), 1)

    def stroke(figure: Figure) -> Stroke:
        visible = window.inflate(side) & figure.bounds
        points = (visible.low, visible.high) if figure.is_box else figure.points
        flat = [(pixel(each[across], across), pixel(each[up], up)) for each in points]
        if figure.is_box:
            (x0, y0), (x1, y1) = flat
            return Stroke(figure.role, "box", f"M{x0} {y0}H{x1}V{y1}H{x0}Z", figure.title)
        path = "M" + "L".join(f"{x} {y}" for x, y in [flat[0], *flat])
        return Stroke(figure.role, "dot" if len(flat) == 1 else "path", path, figure.title)

    def ticks(axis: int) -> list[tuple[float, str]]:
        digits = len(f"{window.center[axis]:.0f}")
        most = _MOST_TICKS if digits < 5 or axis == up else 3
        step = 2 ** max(0, math.ceil(math.log2(side / most)))
        first = math.ceil(window.low[axis] / step) * step
        return [(pixel(n, axis), str(n)) for n in range(first, math.ceil(window.high[axis]), step)]

    strokes = list({(each.role, each.path): each for each in map(stroke, figures)}.values())
    return Projection(name, "xyz"[across], "xyz"[up], strokes, ticks(across), ticks(up))
