"""Entities as collision sees them, and whether they are in a shape's way."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import final

from horizon.blocks.errors import ViewError
from horizon.geometry.aabb import Aabb
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.shape import VoxelShape, shape_of


@final
class Entity:
    """The part of an entity's state that matters here. Two entities are never equal."""

    def __init__(
        self,
        box: Aabb,
        *,
        spectator: bool = False,
        removed: bool = False,
        blocks_building: bool = True,
        vehicle: Entity | None = None,
    ) -> None:
        self.box = box
        self.spectator = spectator
        self.removed = removed
        self.blocks_building = blocks_building
        self.vehicle = vehicle

    def __repr__(self) -> str:
        return f"<Entity {self.box!r}>"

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
