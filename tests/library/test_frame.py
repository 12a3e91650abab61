"""A frame's geometry, against a model in exact arithmetic that knows nothing of separating axes.

The model takes the Minkowski sum of the two boxes from its corners and edges, as half-spaces.
"""

import math
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from horizon.geometry import Aabb, Vec3
from horizon.world import WorldError
from horizon.world.solids import EPS, SHALLOW, Frame, Part, turn

CLOSE = 1e-9
UNITS = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]


def dot(a, b):
    return sum(x * y for x, y in zip(a, b, strict=True))


def cross(a, b):
    return tuple(a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3))


def rotated(quaternion, v):
    """q v q* / |q|^2."""
    *u, w = quaternion
    parts = zip(v, u, cross(u, v), strict=True)
    norm = dot(quaternion, quaternion)
    return tuple(
        Fraction((w * w - dot(u, u)) * a + 2 * dot(u, v) * b + 2 * w * c, norm) for a, b, c in parts
    )


class Model:
    """The places where the centre of an upright box of half size `reach` is in the part."""

    def __init__(self, quaternion, half, reach=(0, 0, 0)):
        axes = [rotated(quaternion, unit) for unit in UNITS]
        edges = [
            [h * n for n in axis] for h, axis in zip((*half, *reach), axes + UNITS, strict=True)
        ]
        self.corners = [
            [dot(signs, column) for column in zip(*edges, strict=True)]
            for signs in product((-1, 1), repeat=6)
        ]
        normals = {n for a, b in combinations(axes + UNITS, 2) if any(n := cross(a, b))}
        limits = [(n, max(dot(n, corner) for corner in self.corners)) for n in normals]
        self.faces = limits + [(tuple(-x for x in n), limit) for n, limit in limits]

    def depth(self, point):
        return min((limit - dot(n, point)) / math.sqrt(dot(n, n)) for n, limit in self.faces)

    def span(self, point, heading):
        """The times at which a line is inside, or None."""
        low, high = -math.inf, math.inf
        for n, limit in self.faces:
            room, speed = limit - dot(n, point), dot(n, heading)
            if speed:
                low, high = (
                    (low, min(high, room / speed)) if speed > 0 else (max(low, room / speed), high)
                )
            elif room < 0:
                return None
        return (low, high) if low <= high else None


def sixteenths(low, high):
    return st.tuples(*[st.integers(low, high).map(lambda n: Fraction(n, 16))] * 3)


def vec(values):
    return Vec3(*map(float, values))


quaternions = st.tuples(*[st.integers(-4, 4)] * 4).filter(any)
halves, places = sixteenths(1, 32), sixteenths(-48, 48)
headings = st.sampled_from(
    [(0, -1, 0), (1, 0, 0), (0, 0, -1), (Fraction(3, 5), Fraction(-4, 5), 0)]
)
CENTER = Vec3(100.0, -7.0, 3.5)


def made(quaternion, half):
    return Frame(tuple(map(float, quaternion))), Part(CENTER, vec(half))


@given(quaternions, halves, halves, places, headings)
def test_boxes(quaternion, half, reach, at, heading):
    model, (frame, part) = Model(quaternion, half, reach), made(quaternion, half)
    box = Aabb.of_size(CENTER + vec(at), vec(reach) * 2)
    depth, span = model.depth(at), model.span(at, heading)
    found, normal = frame.escape(part, box)
    assert found == frame.depth(part, box) == pytest.approx(depth, abs=CLOSE)
    assert frame.depth(part, box.move(normal * found)) == pytest.approx(0, abs=CLOSE) or depth < 0
    assert frame.exit_along(part, box, vec(heading)) == pytest.approx(
        span[1] if depth > EPS else 0, abs=CLOSE
    )
    met = frame.contact(part, box, vec(heading))
    if depth > SHALLOW or span is None or span[1] <= 0:
        assert met is None
    elif depth <= 0:
        middle = [a + sum(span) / 2 * h for a, h in zip(at, heading, strict=True)]
        assume(model.depth(middle) > CLOSE)  # a graze may round either way
        assert met[0] == pytest.approx(span[0], abs=CLOSE)
        touching = [a + span[0] * h for a, h in zip(at, heading, strict=True)]
        assert dot(met[1], touching) == pytest.approx(
            max(dot(met[1], c) for c in model.corners), abs=CLOSE
        )


@given(quaternions, halves, sixteenths(-24, 24), places)
def test_points_and_lines(quaternion, half, at, travel):
    model, (frame, part) = Model(quaternion, half), made(quaternion, half)
    point, span, column = CENTER + vec(at), model.span(at, travel), model.span(at, (0, 1, 0))
    assume(any(travel) and abs(model.depth(at)) > CLOSE)
    for line, heading in ((span, travel), (column, (0, 1, 0))):
        if line:
            assume(
                model.depth([a + sum(line) / 2 * h for a, h in zip(at, heading, strict=True)])
                > CLOSE
            )
    assume(not span or span[0] != 1)
    assert frame.contains(part, point) == (model.depth(at) > 0)
    hit = frame.ray_hit(part, point, vec(travel))
    assert (
        hit[0] == pytest.approx(max(span[0], 0), abs=CLOSE)
        if span and span[1] >= 0 and span[0] <= 1
        else hit is None
    )
    found = frame.column_span(part, point.x, point.z)
    assert found == (column and pytest.approx([point.y + float(t) for t in column], abs=CLOSE))
    for axis in range(3):
        assert frame.half_extent(part, axis) == pytest.approx(
            max(c[axis] for c in model.corners), abs=CLOSE
        )
    assert list(frame.to_world(CENTER, vec(at)) - CENTER) == pytest.approx(
        rotated(quaternion, at), abs=CLOSE
    )


PLATFORM = Part(Vec3(0, 0, 0), Vec3(2, 0.25, 2))


def test_the_platform():
    assert Frame().ray_hit(PLATFORM, Vec3(0, 1.25, 0), Vec3(0, -2, 0))[0] == 0.5
    assert Frame().column_span(PLATFORM, 0, 0) == (-0.25, 0.25)
    assert Frame().contains(PLATFORM, Vec3(2, 0.25, 0))
    assert Frame(turn(Vec3(0, 1, 0), 45)).half_extent(PLATFORM, 0) == pytest.approx(
        2 * math.sqrt(2)
    )


def test_of_tied_normals_the_higher_wins():
    box, heading = Aabb(3, 1.25, 0, 4, 2, 1), Vec3(-1, -1, 0).normalize()
    assert Frame().contact(PLATFORM, box, heading)[1].y == 1


@pytest.mark.parametrize(
    "make",
    [
        lambda: Frame((0.0, 0.0, 0.0, 0.0)),
        lambda: Frame((0.0, math.nan, 0.0, 1.0)),
        lambda: Part(Vec3(0, 0, 0), Vec3(1, -1, 1)),
        lambda: Part(Vec3(math.inf, 0, 0), Vec3(1, 1, 1)),
        lambda: turn(Vec3(0, 0, 0), 10),
    ],
)
def test_refusals(make):
    with pytest.raises(WorldError):
        make()
