"""What a block may ask about the entity that meets it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.scalars import FLOAT_EPSILON


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class CollisionContext:
    """`EntityCollisionContext`: a snapshot of an entity whose feet are at the height `bottom`.

    `placing` is true while the game tests whether a block that is being placed has room.
    """

    def __init__(
        self,
        bottom: float,
        *,
        descending: bool = False,
        fall_distance: float = 0.0,
        falling_block: bool = False,
        walks_on_powder_snow: bool = False,
        walks_on_lava: bool = False,
        held_item: str = "air",
        placing: bool = False,
    ) -> None:
        self.bottom: Final = bottom
        self.descending: Final = descending
        self.fall_distance: Final = fall_distance
        self.falling_block: Final = falling_block
        self.walks_on_powder_snow: Final = walks_on_powder_snow
        self.walks_on_lava: Final = walks_on_lava
        self.held_item: Final = held_item
        self.placing: Final = placing

    def is_above(self, y: i64, top: float) -> bool:
        """`isAbove`: whether the feet are over a shape with that top, in the cell at height `y`."""
        return self.bottom > float(y) + top - FLOAT_EPSILON
