"""The types of states, block entities and scripted worlds, and the lines of their reads."""

from dataclasses import replace
from functools import partial

from horizon.blocks import ViewError
from horizon.blocks.block_entities import SHULKER_STATUSES, ShulkerBox
from horizon.parity.model.answers import line
from horizon.parity.model.arguments import (
    FLAG,
    FLOAT,
    INT,
    Choice,
    ListOf,
    Meaning,
    Named,
    Variant,
    meaning,
    record,
    small,
)
from horizon.parity.suites.geometry import answer_values
from horizon.parity.suites.geometry.types import DIRECTION, POSITION
from horizon.parity.suites.scripts import answer

ERROR_KINDS = answer_values.ERROR_KINDS | {ViewError: "OutOfScopeError"}

STATE = Named(
    "state",
    by_id=answer.state,
    by_name=lambda registry, name: registry[name],
    every=lambda registry: registry.states,
    meaning=Meaning.STATE,
)
CACHED_STATE = replace(
    STATE,
    name="cached state",
    every=lambda registry: [each for each in registry.states if each.cached_collision is not None],
)
FLUID = Named(
    "fluid",
    by_id=answer.fluid,
    by_name=lambda registry, name: registry.fluid(name),
    every=lambda registry: registry.fluids,
)

PISTON = record(
    "piston",
    answer.piston,
    moved=STATE,
    direction=DIRECTION,
    extending=FLAG,
    source=FLAG,
    progress=FLOAT,
    previous=FLOAT,
)
BLOCK_ENTITY = (
    Variant("block entity")
    .case("none")
    .case("other", lambda: "another kind of block entity")
    .case(
        "shulker",
        ShulkerBox,
        status=Choice("status", tuple(SHULKER_STATUSES)),
        progress=FLOAT,
        previous=FLOAT,
    )
    .case("piston", answer.piston, **PISTON.fields)
)

# The read that throws, counted from 0 among those of its kind.
_FAILURE = Variant("failure").case("none")
for _kind in answer.READS:
    _FAILURE.case(_kind, partial(answer.failing, _kind), read=small(0, 255))

# Each list answers its kind of read in turn, over and over. An empty one answers air or nothing.
SCRIPT = record(
    "script",
    answer.Script,
    blocks=ListOf(STATE),
    fluids=ListOf(FLUID),
    light=small(0, 15),
    block_entities=ListOf(BLOCK_ENTITY),
    piston_exclusion=Choice(
        "direction or none", ("none", *DIRECTION.words), (None, *DIRECTION.objects)
    ),
    failure=_FAILURE,
)

READ_LINES = [
    *(meaning(Meaning.READ, line(kind, pos=POSITION)) for kind in answer.READS),
    meaning(Meaning.READ, line("light", pos=POSITION, darkening=INT)),
]
"""What a script writes. A read of the light has no `darkening` if it fails."""

SUPPORT_LINES = [line(side, full=FLAG, center=FLAG, rigid=FLAG) for side in DIRECTION.words]
