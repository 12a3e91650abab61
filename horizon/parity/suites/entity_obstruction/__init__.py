"""Whether entities keep a shape from being built."""

from horizon.parity.model.answers import WORD as WORD
from horizon.parity.model.answers import line, lines
from horizon.parity.model.answers import or_none as or_none
from horizon.parity.model.arguments import DOUBLE as DOUBLE
from horizon.parity.model.arguments import (
    FLAG,
    ListOf,
    Meaning,
    meaning,
    record,
    small,
)
from horizon.parity.model.arguments import FLOAT as FLOAT
from horizon.parity.model.arguments import INT as INT
from horizon.parity.model.arguments import LONG as LONG
from horizon.parity.model.arguments import Value as Value
from horizon.parity.model.arguments import Variant as Variant
from horizon.parity.model.suite import Operation, Scope, Suite, drawn
from horizon.parity.suites.entity_obstruction import answer, draw
from horizon.parity.suites.geometry.answer_values import ERROR_KINDS
from horizon.parity.suites.geometry.types import ANGLE as ANGLE
from horizon.parity.suites.geometry.types import AXIS as AXIS
from horizon.parity.suites.geometry.types import (
    BOX,
    SHAPE,
)
from horizon.parity.suites.geometry.types import CORNERS as CORNERS
from horizon.parity.suites.geometry.types import DIRECTION as DIRECTION
from horizon.parity.suites.geometry.types import DISTANCE as DISTANCE
from horizon.parity.suites.geometry.types import EXTENT_LINE as EXTENT_LINE
from horizon.parity.suites.geometry.types import FINITE_MOVEMENT as FINITE_MOVEMENT
from horizon.parity.suites.geometry.types import FINITE_POINT as FINITE_POINT
from horizon.parity.suites.geometry.types import FLOAT_DISTANCE as FLOAT_DISTANCE
from horizon.parity.suites.geometry.types import HIT_LINES as HIT_LINES
from horizon.parity.suites.geometry.types import MOVEMENT as MOVEMENT
from horizon.parity.suites.geometry.types import OPERATOR as OPERATOR
from horizon.parity.suites.geometry.types import POINT as POINT
from horizon.parity.suites.geometry.types import POSITION as POSITION
from horizon.parity.suites.geometry.types import SHAPE_LINES as SHAPE_LINES
from horizon.parity.suites.geometry.types import SHAPES as SHAPES
from horizon.parity.suites.geometry.types import SYMMETRY as SYMMETRY
from horizon.parity.suites.geometry.types import VECTOR as VECTOR
from horizon.parity.suites.geometry.types import VISITS as VISITS

# Entities are numbered from 1, and any other number means none. A vehicle comes before its rider.
_NUMBER = small(0, 255)
_ENTITY = record(
    "occupant",
    answer.occupant,
    box=BOX,
    spectator=FLAG,
    removed=FLAG,
    blocks_building=FLAG,
    vehicle=_NUMBER,
)

SUITE = Suite(
    "entity-obstruction",
    Scope(
        shows="Given the entities that a search finds, obstruction is decided as in the game: "
        "exclusion, spectators, removal, the building flag, shared vehicles and failed searches.",
        does_not_show="The entity index, entities' lives, or the ender dragon's parts.",
    ),
    [
        Operation(
            record(
                "obstruction",
                shape=SHAPE,
                entities=ListOf(_ENTITY),
                source=_NUMBER,
                fails_at=_NUMBER,
            ),
            "EntityGetter.isUnobstructed, Level.getEntities",
            "world.is_unobstructed",
            answer.obstruction,
            drawn(16_000, draw.obstruction),
            lines=[meaning(Meaning.READ, line("query", region=BOX)), *lines(unobstructed=FLAG)],
            batch_size=2048,
            quick_size=512,
        )
    ],
    error_kinds=ERROR_KINDS,
)
