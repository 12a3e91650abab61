"""Blocks that grow by one when their own item is used on them."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.replacing import FULL_PILE, FULL_SNOW, pile_size
from horizon.blocks.behaviour.building_rules.rule import Family, Placement
from horizon.blocks.behaviour.building_rules.shared import (
    Breaking,
    Waterlogging,
    facing_the_player,
    only_leaking,
)
from horizon.blocks.behaviour.building_rules.terms import state_at
from horizon.blocks.behaviour.click import Click
from horizon.blocks.registry.properties import LAYERS, Property
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS


@final
class Piling(Placement):
    """It adds one to a pile of its kind, and otherwise starts a pile by another rule."""

    def __init__(self, first: Placement, size: Property[int], full: int) -> None:
        super().__init__(first.state)
        self.first: Final = first
        self.size: Final = size
        self.full: Final = full

    def choose(self, click: Click) -> BlockState | None:
        pile = state_at(click.site)
        if pile.block is not self.block:
            return self.first.choose(click)
        size = pile.get(self.size)
        if size == self.full and self.block.is_a("CandleBlock"):
            size = 0  # candles count in a circle, though no click gets as far as this
        return pile.with_value(self.size, min(size + 1, self.full))


def _of_four(first: Placement) -> Placement:
    return Piling(first, pile_size(first.state), FULL_PILE)


FAMILY: Final[Family] = Family(
    placements={
        "CandleBlock": lambda s: _of_four(Waterlogging(Placement(s))),
        "FlowerBedBlock": lambda s: _of_four(facing_the_player(s)),
        "LeafLitterBlock": lambda s: _of_four(facing_the_player(s)),
        "SeaPickleBlock": lambda s: _of_four(Waterlogging(Placement(s))),
        "SnowLayerBlock": lambda s: Piling(Placement(s), LAYERS, FULL_SNOW),
        "TurtleEggBlock": lambda s: _of_four(Placement(s)),
    },
    updates={
        "CandleBlock": only_leaking,
        "SeaPickleBlock": lambda s: Breaking(DIRECTIONS, only_leaking(s)),
    },
)
