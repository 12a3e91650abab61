"""The geometric argument types, which the block suites use too."""

from horizon.geometry import Axis, BooleanOp, Direction, Symmetry
from horizon.parity.model.arguments import (
    DOUBLE,
    FINITE,
    INT,
    LONG,
    Choice,
    ListOf,
    Variant,
    record,
    small,
)

AXIS = Choice("axis", tuple(each.name.lower() for each in Axis))
DIRECTION = Choice("direction", tuple(each.name.lower() for each in Direction))
OPERATOR = Choice("operator", tuple(each.name.lower() for each in BooleanOp))

SYMMETRY = Choice("symmetry", tuple(each.name.lower() for each in Symmetry))
VECTOR = record("vector", x=DOUBLE, y=DOUBLE, z=DOUBLE)
POINT = record("finite vector", x=FINITE, y=FINITE, z=FINITE)
POSITION = record("position", x=INT, y=INT, z=INT)
BOX = record("box", x0=DOUBLE, y0=DOUBLE, z0=DOUBLE, x1=DOUBLE, y1=DOUBLE, z1=DOUBLE)
VISITS = small(1, 255)

_CELLS = small(1, 32)
_BOUNDARIES = Variant("boundaries").case("even", cells=_CELLS).case("at", values=ListOf(DOUBLE))

# In `cube` and `array`, cell i is filled if bit i mod 64 of `pattern` is set.
SHAPE = Variant("shape")
SHAPE.case("empty")
SHAPE.case("block")
SHAPE.case("create", **BOX.fields)
SHAPE.case("cube", x=_CELLS, y=_CELLS, z=_CELLS, pattern=LONG)
SHAPE.case("array", x=_BOUNDARIES, y=_BOUNDARIES, z=_BOUNDARIES, pattern=LONG)
SHAPE.case("move", of=SHAPE, by=VECTOR)
SHAPE.case("join", op=OPERATOR, a=SHAPE, b=SHAPE)
SHAPE.case("join_unoptimized", op=OPERATOR, a=SHAPE, b=SHAPE)
SHAPE.case("face", of=SHAPE, side=DIRECTION)
SHAPES = ListOf(SHAPE)
