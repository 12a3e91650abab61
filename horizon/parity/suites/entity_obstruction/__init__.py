"""Whether entities keep a shape from being built."""

from horizon.parity.model.answers import line, lines
from horizon.parity.model.arguments import FLAG, ListOf, Meaning, meaning, record, small
from horizon.parity.model.suite import Operation, Scope, Suite, drawn
from horizon.parity.suites.entity_obstruction import answer, draw
from horizon.parity.suites.geometry.answer_values import ERROR_KINDS
from horizon.parity.suites.geometry.types import BOX, SHAPE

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
