"""Entities as collision sees them, and whether they are in a shape's way."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import final

from horizon.blocks.errors import ViewError
from horizon.geometry.aabb import Aabb
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.shape import VoxelShape, shape_of
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float


@final
class Entity:
    """The part of an entity's state that collision reads. The defaults are a standing player's.

    `position` is the middle of its feet. Sizes and the step are floats, as in the game. Change any
    attribute between calls, but the position through `move_to`. Two entities are never equal.
    """

    def __init__(
        self,
        position: Vec3,
        width: float = 0.6,
        height: float = 1.8,
        *,
        max_up_step: float = 0.6,
        on_ground: bool = False,
        descending: bool = False,
        fall_distance: float = 0.0,
        falling_block: bool = False,
        walks_on_powder_snow: bool = False,
        walks_on_lava: bool = False,
        held_item: str = "air",
        collidable: bool = False,
        no_physics: bool = False,
        spectator: bool = False,
        removed: bool = False,
        blocks_building: bool = True,
        vehicle: Entity | None = None,
    ) -> None:
        self._width = to_float(float(width))
        self._height = to_float(float(height))
        self.position = position
        self.box = _around(position, self._width, self._height)
        self.max_up_step = float(max_up_step)
        self.on_ground = on_ground
        self.descending = descending  # for a player, sneaking
        self.fall_distance = float(fall_distance)
        self.falling_block = falling_block
        self.walks_on_powder_snow = walks_on_powder_snow  # by its kind, or in leather boots
        self.walks_on_lava = walks_on_lava  # as a strider does
        self.held_item = held_item
        self.collidable = collidable  # whether others stop at it, as at a boat or a shulker
        self.no_physics = no_physics  # as in the game, `collide` does not read it; `move` does
        self.spectator = spectator
        self.removed = removed
        self.blocks_building = blocks_building
        self.vehicle = vehicle

    def __repr__(self) -> str:
        return f"<Entity at {self.position!r}>"

    @property
    def width(self) -> float:
        return self._width

    @width.setter
    def width(self, width: float) -> None:
        self._width = to_float(float(width))
        self.move_to(self.position)

    @property
    def height(self) -> float:
        return self._height

    @height.setter
    def height(self, height: float) -> None:
        self._height = to_float(float(height))
        self.move_to(self.position)

    def move_to(self, position: Vec3) -> None:
        """`setPos`: the box is made afresh, not moved."""
        self.position, self.box = position, _around(position, self._width, self._height)

    def root_vehicle(self) -> Entity:
        """`getRootVehicle`: what it rides in the end, or itself."""
        root, ridden = self, []
        while root.vehicle is not None:
            ridden.append(root)
            root = root.vehicle
            if root in ridden:
                raise ViewError(f"{self} rides in a circle of vehicles; dismount one of them")
        return root

    def rides_with(self, other: Entity) -> bool:
        """`isPassengerOfSameVehicle`."""
        return self.root_vehicle() is other.root_vehicle()


def _around(feet: Vec3, width: float, height: float) -> Aabb:
    """`EntityDimensions.makeBoundingBox`. The width is halved as a float."""
    half, top = to_float(width / 2.0), feet.y + height
    return Aabb(feet.x - half, feet.y, feet.z - half, feet.x + half, top, feet.z + half)


def is_unobstructed(
    shape: VoxelShape, entities: Callable[[Aabb], Iterable[Entity]], *, source: Entity | None = None
) -> bool:
    """`EntityGetter.isUnobstructed`: whether no entity would stop the shape from being built.

    `entities` gives those in a region. It is not asked about an empty shape, and is read to its
    end before any is tested. `source` and whatever shares its vehicle never obstruct.
    """
    if shape.is_empty:
        return True
    candidates = [
        each for each in entities(shape.bounds()) if each is not source and not each.spectator
    ]
    for each in candidates:
        counts = each.blocks_building and not each.removed
        if not counts or (source is not None and each.rides_with(source)):
            continue
        if shape.join_is_not_empty(shape_of(each.box), BooleanOp.AND):
            return False
    return True
