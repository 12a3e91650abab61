"""The column of replacing: whether a click puts its block into a cell that is not empty."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import StateRule
from horizon.blocks.behaviour.building_rules.terms import SLAB_TYPE, SlabType, is_vertical, state_at
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.column import Column
from horizon.blocks.registry.properties import HAS_FACE, LAYERS, Property, number
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS, Direction

PILE_SIZES: Final = {
    "CandleBlock": number("candles"),
    "FlowerBedBlock": number("flower_amount"),
    "LeafLitterBlock": number("segment_amount"),
    "SeaPickleBlock": number("pickles"),
    "TurtleEggBlock": number("eggs"),
}
"""These blocks hold up to four of their item, and count them in this property."""
FULL_PILE: Final = 4
FULL_SNOW: Final = 8


class Replacement(StateRule):
    """This is one version of `canBeReplaced`."""

    def gives_way(self, click: Click) -> bool:
        """Says whether the click may use the state's cell. Nothing gives way to its own item."""
        return self.state.is_replaceable and click.held is not self.block


@final
class Pile(Replacement):
    """It takes one more of its own item, unless it is full or the player sneaks."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.has_room: Final = state.get(pile_size(state)) < FULL_PILE

    def gives_way(self, click: Click) -> bool:
        if click.held is self.block:
            return self.has_room and not click.placer.sneaking
        return self.state.is_replaceable


def pile_size(state: BlockState) -> Property[int]:
    """Returns the property in which a pile counts its items."""
    return PILE_SIZES[state.block.declaring_class(["canBeReplaced"])]


@final
class Slab(Replacement):
    """It takes a second slab of its kind, if a click on it points at the empty half."""

    def gives_way(self, click: Click) -> bool:
        kind = self.state.get(SLAB_TYPE)
        if kind is SlabType.DOUBLE or click.held is not self.block:
            return False
        if not click.replacing:
            return True
        upper = click.face is Direction.UP if is_vertical(click.face) else click.is_high()
        return upper == (kind is SlabType.BOTTOM)


@final
class Snow(Replacement):
    """It takes another layer from above, and a single layer gives way to anything."""

    def gives_way(self, click: Click) -> bool:
        layers = self.state.get(LAYERS)
        if click.held is self.block and layers < FULL_SNOW:
            return not click.replacing or click.face is Direction.UP
        return layers == 1


@final
class Scaffolding(Replacement):
    """It gives way to its own item, which then looks for a place further on."""

    def gives_way(self, click: Click) -> bool:
        return click.held is self.block


@final
class Multiface(Replacement):
    """It gives way to any other item, and to its own while a face is free."""

    def gives_way(self, click: Click) -> bool:
        return click.held is not self.block or _has_free_face(self.state)


@final
class Vine(Replacement):
    """It gives way while a face is free, and that is asked of whatever is at the click's site."""

    def gives_way(self, click: Click) -> bool:
        there = state_at(click.site)
        return _has_free_face(there) if there.block is self.block else super().gives_way(click)


def _has_free_face(state: BlockState) -> bool:
    return not all(state.get_or(HAS_FACE[side], True) for side in DIRECTIONS)


REPLACEMENTS: Final = Column[Replacement](
    ["canBeReplaced"],
    dict.fromkeys(PILE_SIZES, Pile),
    {
        "BlockBehaviour": Replacement,
        # These two only refuse more, and are never replaceable in the first place.
        "GrowingPlantBodyBlock": Replacement,
        "PitcherCropBlock": Replacement,
        "MultifaceBlock": Multiface,
        "ScaffoldingBlock": Scaffolding,
        "SlabBlock": Slab,
        "SnowLayerBlock": Snow,
        "VineBlock": Vine,
    },
)


def gives_way(state: BlockState, click: Click) -> bool:
    """`canBeReplaced` says whether the click may put its block where that state is."""
    return REPLACEMENTS.of(state).gives_way(click)
