"""The argument types for states, block entities and scripted worlds."""

from horizon.blocks import ViewError
from horizon.blocks.block_entities import SHULKER_STATUSES
from horizon.parity.model.arguments import (
    FLAG,
    FLOAT,
    Choice,
    ListOf,
    Named,
    Variant,
    record,
    small,
)
from horizon.parity.suites.geometry import answer_values
from horizon.parity.suites.geometry.types import DIRECTION

ERROR_KINDS = answer_values.ERROR_KINDS | {ViewError: "OutOfScopeError"}

STATE = Named(
    "state",
    by_id=lambda registry, number: registry.by_id(number),
    by_name=lambda registry, name: registry[name],
    every=lambda registry: registry.states,
)
CACHED_STATE = Named(
    "cached state",
    STATE.by_id,
    STATE.by_name,
    every=lambda registry: [each for each in registry.states if each.cached_collision is not None],
)
FLUID = Named(
    "fluid",
    by_id=lambda registry, number: registry.fluids[number],
    by_name=lambda registry, name: registry.fluid(name),
    every=lambda registry: registry.fluids,
)

PISTON = record(
    "piston",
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
    .case("other")
    .case(
        "shulker", status=Choice("status", tuple(SHULKER_STATUSES)), progress=FLOAT, previous=FLOAT
    )
    .case("piston", **PISTON.fields)
)

# The read that throws, counted from 0 among those of its kind.
_FAILURE = Variant("failure").case("none")
for _kind in ("block", "fluid", "light", "block_entity"):
    _FAILURE.case(_kind, read=small(0, 255))

# Each list answers its kind of read in turn, over and over. An empty one answers air or nothing.
SCRIPT = record(
    "script",
    blocks=ListOf(STATE),
    fluids=ListOf(FLUID),
    light=small(0, 15),
    block_entities=ListOf(BLOCK_ENTITY),
    piston_exclusion=Choice("direction or none", ("none", *DIRECTION.words)),
    failure=_FAILURE,
)
