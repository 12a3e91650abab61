"""The geometric types of arguments and answers, which the block suites use too."""

from horizon.geometry import (
    BLOCK,
    EMPTY,
    Aabb,
    Axis,
    BooleanOp,
    Direction,
    Symmetry,
    Vec3,
    VoxelShape,
    create,
)
from horizon.parity.model.answers import WORD, line, or_none
from horizon.parity.model.arguments import (
    DOUBLE,
    FINITE,
    FLAG,
    FLOAT,
    INT,
    LONG,
    Choice,
    ListOf,
    Meaning,
    Variant,
    meaning,
    members,
    record,
    small,
)
from horizon.parity.suites.geometry import answer_values

AXIS = members("axis", Axis)
DIRECTION = members("direction", Direction)
OPERATOR = members("operator", BooleanOp)
SYMMETRY = members("symmetry", Symmetry)

DISTANCE = meaning(Meaning.DISTANCE, DOUBLE)
FLOAT_DISTANCE = meaning(Meaning.DISTANCE, FLOAT)
ANGLE = meaning(Meaning.ANGLE, FLOAT)
VISITS = small(1, 255)

VECTOR = meaning(Meaning.VECTOR, record("vector", Vec3, x=DOUBLE, y=DOUBLE, z=DOUBLE))
POINT = meaning(Meaning.POINT, VECTOR)
MOVEMENT = meaning(Meaning.MOVEMENT, VECTOR)
FINITE_POINT = meaning(Meaning.POINT, record("finite vector", Vec3, x=FINITE, y=FINITE, z=FINITE))
FINITE_MOVEMENT = meaning(Meaning.MOVEMENT, FINITE_POINT)
POSITION = meaning(
    Meaning.POSITION, record("position", answer_values.position, x=INT, y=INT, z=INT)
)

_CORNERS = dict.fromkeys(("x0", "y0", "z0", "x1", "y1", "z1"), DOUBLE)
BOX = meaning(Meaning.BOX, record("box", Aabb, **_CORNERS))
CORNERS = meaning(Meaning.BOX, record("corners", **_CORNERS))
"""A box's numbers as they were given, where `BOX` would put them in order."""

_CELLS = small(1, 32)
_BOUNDARIES = Variant("boundaries").case("even", cells=_CELLS).case("at", values=ListOf(DOUBLE))

# In `cube` and `array`, cell i is filled if bit i mod 64 of `pattern` is set.
SHAPE = Variant("shape", meaning=Meaning.SHAPE)
SHAPE.case("empty", lambda: EMPTY)
SHAPE.case("block", lambda: BLOCK)
SHAPE.case("create", create, **_CORNERS)
SHAPE.case("cube", answer_values.cube, x=_CELLS, y=_CELLS, z=_CELLS, pattern=LONG)
SHAPE.case("array", answer_values.array, x=_BOUNDARIES, y=_BOUNDARIES, z=_BOUNDARIES, pattern=LONG)
SHAPE.case("move", VoxelShape.move, of=SHAPE, by=MOVEMENT)
SHAPE.case("join", lambda op, a, b: a.join(b, op), op=OPERATOR, a=SHAPE, b=SHAPE)
SHAPE.case(
    "join_unoptimized", lambda op, a, b: a.join_unoptimized(b, op), op=OPERATOR, a=SHAPE, b=SHAPE
)
SHAPE.case("face", VoxelShape.face, of=SHAPE, side=DIRECTION)
SHAPES = ListOf(SHAPE)

SHAPE_LINES = [
    line("shape", kind=WORD, empty=FLAG, cells=WORD),
    line("axis", first=INT, last=INT, spacing=Choice("even", ("even",)), cells=INT),
    line("axis", first=INT, last=INT, boundaries=ListOf(DISTANCE)),
    line("box", box=BOX),
]
"""What `put_shape` writes: one `shape`, three `axis` lines, and a `box` for each of its boxes."""

HIT_LINES = or_none("hit", location=POINT, side=DIRECTION, pos=POSITION, inside=FLAG)
EXTENT_LINE = line(
    "extent", **{f"{end}_{axis}": DISTANCE for axis in AXIS.words for end in ("min", "max")}
)
