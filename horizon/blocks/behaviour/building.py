"""The columns of building: how a block is placed, and what it does when its neighbours change."""

from typing import Final

from horizon.blocks.behaviour.building_rules import (
    attached,
    chests,
    corals,
    falling,
    fences,
    fire,
    ground,
    left_out,
    liquids,
    pairs,
    piles,
    plain,
    plants,
    rails,
    redstone,
    signs,
    speleothems,
    stairs,
    trees,
    tripwire,
    vines,
    walls,
)
from horizon.blocks.behaviour.building_rules.rule import (
    Arrival,
    Completion,
    Departure,
    DiagonalUpdate,
    Placement,
    Reaction,
    Tick,
    Update,
)
from horizon.blocks.behaviour.building_rules.shared import Leaking
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.column import Column
from horizon.blocks.behaviour.level_access import LevelAccess
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import Direction

_FAMILIES: Final = [
    attached.FAMILY,
    chests.FAMILY,
    corals.FAMILY,
    falling.FAMILY,
    fences.FAMILY,
    fire.FAMILY,
    ground.FAMILY,
    left_out.FAMILY,
    liquids.FAMILY,
    pairs.FAMILY,
    piles.FAMILY,
    plain.FAMILY,
    plants.FAMILY,
    rails.FAMILY,
    redstone.FAMILY,
    signs.FAMILY,
    speleothems.FAMILY,
    stairs.FAMILY,
    trees.FAMILY,
    tripwire.FAMILY,
    vines.FAMILY,
    walls.FAMILY,
]

PLACEMENTS: Final = Column[Placement](["getStateForPlacement"], *[f.placements for f in _FAMILIES])
COMPLETIONS: Final = Column[Completion](["setPlacedBy"], *[f.completions for f in _FAMILIES])
UPDATES: Final = Column[Update](["updateShape"], *[f.updates for f in _FAMILIES])
DIAGONAL_UPDATES: Final = Column[DiagonalUpdate](
    ["updateIndirectNeighbourShapes"], *[f.diagonal_updates for f in _FAMILIES]
)
ARRIVALS: Final = Column[Arrival](["onPlace"], *[f.arrivals for f in _FAMILIES])
DEPARTURES: Final = Column[Departure](
    ["affectNeighborsAfterRemoval"], *[f.departures for f in _FAMILIES]
)
REACTIONS: Final = Column[Reaction](["neighborChanged"], *[f.reactions for f in _FAMILIES])
TICKS: Final = Column[Tick](["tick"], *[f.ticks for f in _FAMILIES])


def state_for_placement(block: Block, click: Click) -> BlockState | None:
    """`getStateForPlacement` gives the block's state for a click, or None if none fits."""
    return PLACEMENTS.of(block.default).choose(click)


def update_shape(
    state: BlockState, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
) -> BlockState:
    """`updateShape` gives what a state becomes beside a neighbour, which is air if it breaks."""
    return UPDATES.of(state).updated(level, site, side, neighbour)


def minds_neighbours(state: BlockState) -> bool:
    """Says whether any neighbour can make the state change, or ask for a tick of its block."""
    rule = UPDATES.of(state)
    if isinstance(rule, Leaking):
        rule = rule.rest
    return type(rule) is not Update or type(REACTIONS.of(state)) is not Reaction
