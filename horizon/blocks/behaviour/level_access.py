"""What a block's rule may do to the level that it stands in."""

from enum import Enum, auto
from typing import Final

from mypy_extensions import mypyc_attr

from horizon.blocks.behaviour.site import Site
from horizon.blocks.context import CollisionContext
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import Direction, opposite

MAX_DEPTH: Final = 512
"""A shape update leads to others, and those to more, no further than this."""
SHAPE_ORDER: Final = [
    Direction.WEST,
    Direction.EAST,
    Direction.NORTH,
    Direction.SOUTH,
    Direction.DOWN,
    Direction.UP,
]


class Reason(Enum):
    """This says why a block changed."""

    SET = "set"
    PLACED = "placed"
    REMOVED = "was removed"
    ADAPTED = "adapted"
    """It took another state, or became another block, to fit its neighbours."""
    BROKE = "broke"
    FELL = "fell"


class Spread(Enum):
    """This says what the neighbours get of a change: notices, shape updates, or both.

    It stands for the two flags of `setBlock` that bear on blocks.
    """

    EVERYTHING = auto()
    NO_NOTICES = auto()
    NO_SHAPES = auto()
    NOTHING = auto()


@mypyc_attr(allow_interpreted_subclasses=True)
class LevelAccess:
    """`LevelAccessor` is the writing side of a server's level. Rules read through a `Site`.

    `horizon.world.building.Editor` is the implementation that acts as a server does.
    """

    def __init__(self, heights: range) -> None:
        self.min_y = heights.start
        self.max_y = heights.stop - 1

    def random(self, bound: int) -> int:
        """`nextInt` gives a number from 0 up to the bound, which is left out."""
        raise NotImplementedError

    def holds(self, site: Site) -> bool:
        """`isInValidBounds` says whether a block can be built there."""
        raise NotImplementedError

    def is_inside_border(self, site: Site) -> bool:
        """`WorldBorder.isWithinBounds` says whether the cell's corner is inside the border."""
        raise NotImplementedError

    def is_unobstructed(self, state: BlockState, site: Site, who: CollisionContext | None) -> bool:
        """`isUnobstructed` says whether the state's collision shape is clear of every entity."""
        raise NotImplementedError

    def schedule(self, site: Site, block: Block, delay: int) -> None:
        """`scheduleTick` has the block ticked later, unless such a tick is waiting already."""
        raise NotImplementedError

    def schedule_fluid(self, site: Site, fluid: str, delay: int) -> None:
        """`scheduleTick` does the same for a type of fluid."""
        raise NotImplementedError

    def is_scheduled(self, site: Site, block: Block) -> bool:
        """`hasScheduledTick` says whether a tick of that block is waiting there."""
        raise NotImplementedError

    def set_block(
        self, site: Site, state: BlockState, reason: Reason, spread: Spread = Spread.EVERYTHING
    ) -> bool:
        """`setBlock` stores a state and tells the neighbours. It is false if nothing changed."""
        raise NotImplementedError

    def remove(self, site: Site, reason: Reason) -> None:
        """`removeBlock` takes the block away, and leaves any fluid that it held."""
        raise NotImplementedError

    def notify(self, site: Site, source: Block, state: BlockState | None = None) -> None:
        """`neighborChanged` tells the block there, or the given state, that `source` changed."""
        raise NotImplementedError

    def notify_around(self, site: Site, source: Block, skip: Direction | None = None) -> None:
        """`updateNeighborsAt` notifies the six neighbours, or all but one."""
        raise NotImplementedError

    def reshape(self, site: Site, side: Direction, neighbour: BlockState, depth: int) -> None:
        """`neighborShapeChanged` has the block there adapt to its neighbour on that side."""
        raise NotImplementedError


def reshape_around(level: LevelAccess, site: Site, state: BlockState, depth: int) -> None:
    """`updateNeighbourShapes` has the six neighbours adapt to a state at the site."""
    for side in SHAPE_ORDER:
        level.reshape(site.beside(side), opposite(side), state, depth)
