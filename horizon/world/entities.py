"""Entities as collision sees them, and whether they are in a shape's way."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Final

from mypy_extensions import mypyc_attr

from horizon.blocks.context import CollisionContext
from horizon.blocks.errors import ViewError
from horizon.geometry.aabb import Aabb
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.shape import VoxelShape, shape_of
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.flags import Flag
from horizon.java.floats import to_float
from horizon.world.errors import WorldError
from horizon.world.momentum import Momentum

_FLAGS: Final = {
    *("on_ground", "descending", "falling_block", "walks_on_powder_snow", "walks_on_lava"),
    *("collidable", "no_physics", "spectator", "removed", "blocks_building", "flying", "gliding"),
    *("horizontal_collision", "may_fly", "using_item", "sprinting", "swimming"),
}
_NUMBERS: Final = frozenset(["width", "height", "max_up_step", "fall_distance", "yaw", "pitch"])


@mypyc_attr(serializable=True)
class Entity(Momentum):
    """This is the part of an entity that collision reads. The defaults are a standing player's.

    `position` is the middle of its feet. Sizes and the step are floats, as in the game. Given a
    `box`, it has exactly that box at `position`, in place of one made from a width and a height.
    Any attribute may be changed between calls. Two entities are never equal.
    """

    def __init__(
        self,
        position: VecLike,
        width: float = 0.6,
        height: float = 1.8,
        *,
        box: Aabb | None = None,
        max_up_step: float = 0.6,
        on_ground: Flag = False,
        descending: Flag = False,
        fall_distance: float = 0.0,
        falling_block: Flag = False,
        walks_on_powder_snow: Flag = False,
        walks_on_lava: Flag = False,
        held_item: str = "air",
        collidable: Flag = False,
        no_physics: Flag = False,
        spectator: Flag = False,
        removed: Flag = False,
        blocks_building: Flag = True,
        vehicle: Entity | None = None,
        yaw: float = 0.0,
        pitch: float = 0.0,
    ) -> None:
        super().__init__()
        feet = _finite(position)
        self._width = to_float(float(width) if box is None else max(box.size.x, box.size.z))
        self._height = to_float(float(height) if box is None else box.size.y)
        self._position = feet
        self._box = _around(feet, self._width, self._height) if box is None else box
        self._given_box, self._given_at = box, feet
        self._shaped: tuple[Aabb, VoxelShape] | None = None  # the latest answer of `box_shape`
        self._collidable = bool(collidable)
        self._watchers: list[tuple[set[int], int]] = []
        self.max_up_step = float(max_up_step)
        self.on_ground = bool(on_ground)
        self.descending = bool(descending)  # for a player, sneaking
        self.fall_distance = float(fall_distance)
        self.falling_block = bool(falling_block)
        self.walks_on_powder_snow = bool(walks_on_powder_snow)  # by its kind, or in leather boots
        self.walks_on_lava = bool(walks_on_lava)  # as a strider does
        self.held_item = held_item
        self.no_physics = bool(no_physics)  # as in the game, `move` reads it and `collide` does not
        self.spectator = bool(spectator)
        self.removed = bool(removed)
        self.blocks_building = bool(blocks_building)
        self.vehicle = vehicle
        self.yaw = float(yaw)  # in degrees, as is the pitch
        self.pitch = float(pitch)

    def __repr__(self) -> str:
        return f"<Entity at {self._position!r}>"

    @property
    def position(self) -> Vec3:
        """This is the middle of its feet. Setting it is `move_to`."""
        return self._position

    @position.setter
    def position(self, position: VecLike) -> None:
        self.move_to(position)

    @property
    def box(self) -> Aabb:
        """This is its bounding box. One that is set lasts until it moves, as in the game."""
        return self._box

    @box.setter
    def box(self, box: Aabb) -> None:
        self.put(self._position, box)

    @property
    def width(self) -> float:
        """This is its size on x and on z. Setting it makes the box afresh."""
        return self._width

    @width.setter
    def width(self, width: float) -> None:
        self._width, self._given_box = to_float(width), None
        self.move_to(self._position)

    @property
    def height(self) -> float:
        """This is its size on y. Setting it makes the box afresh."""
        return self._height

    @height.setter
    def height(self, height: float) -> None:
        self._height, self._given_box = to_float(height), None
        self.move_to(self._position)

    @property
    def collidable(self) -> bool:
        """This says whether others stop at it, as at a boat or a shulker."""
        return self._collidable

    @collidable.setter
    def collidable(self, collidable: bool) -> None:
        self._collidable = collidable
        self._tell_watchers()

    def move_to(self, position: VecLike) -> None:
        """`setPos` puts it there, with a box that is made afresh and not moved."""
        feet = _finite(position)
        self.put(feet, self.box_at(feet))

    def box_at(self, feet: Vec3) -> Aabb:
        """`makeBoundingBox` gives the box that it would have at that position."""
        given = self._given_box
        if given is None:
            return _around(feet, self._width, self._height)
        return given if feet == self._given_at else given.move(feet - self._given_at)

    def put(self, feet: Vec3, box: Aabb) -> None:
        """Stores a position and a box as they are, without a check."""
        self._position, self._box = feet, box
        if self._collidable:
            self._tell_watchers()

    def watch(self, changed: set[int], number: int) -> None:
        """Has `number` added to `changed` once, when it next stops others at another place."""
        others = [each for each in self._watchers if each[0] is not changed]
        self._watchers = [*others, (changed, number)]

    def _tell_watchers(self) -> None:
        for changed, number in self._watchers:
            changed.add(number)
        self._watchers = []  # a new list, since a copy of this entity shares the old one

    def take_state(self, other: Entity) -> None:
        """Becomes like another entity in everything but its identity."""
        self.take_momentum(other)
        self._width, self._height = other._width, other._height
        self._given_box, self._given_at = other._given_box, other._given_at
        self.collidable, self._shaped = other._collidable, other._shaped
        self.put(other._position, other._box)
        self.max_up_step, self.fall_distance = other.max_up_step, other.fall_distance
        self.on_ground, self.descending = other.on_ground, other.descending
        self.falling_block, self.held_item = other.falling_block, other.held_item
        self.walks_on_powder_snow = other.walks_on_powder_snow
        self.walks_on_lava, self.no_physics = other.walks_on_lava, other.no_physics
        self.yaw, self.pitch = other.yaw, other.pitch
        self.spectator, self.removed = other.spectator, other.removed
        self.blocks_building, self.vehicle = other.blocks_building, other.vehicle

    def collision_context(self) -> CollisionContext:
        """`CollisionContext.of` gives what a block may ask about this entity, as it is now."""
        return CollisionContext(
            self._position.y,
            descending=self.descending,
            fall_distance=self.fall_distance,
            falling_block=self.falling_block,
            walks_on_powder_snow=self.walks_on_powder_snow,
            walks_on_lava=self.walks_on_lava,
            held_item=self.held_item,
        )

    def root_vehicle(self) -> Entity:
        """`getRootVehicle` gives what it rides in the end, or itself."""
        root, ridden = self, []
        while root.vehicle is not None:
            ridden.append(root)
            root = root.vehicle
            if root in ridden:
                raise ViewError(f"{self} rides in a circle of vehicles; dismount one of them")
        return root

    def rides_with(self, other: Entity) -> bool:
        """`isPassengerOfSameVehicle` says whether both have the same root vehicle."""
        if self.vehicle is None and other.vehicle is None:
            return self is other
        return self.root_vehicle() is other.root_vehicle()


def _set_converted(entity: Entity, name: str, value: Any) -> None:
    """Converts flags and numbers, such as NumPy's, so that both forms store the same."""
    given = bool(value) if name in _FLAGS else float(value) if name in _NUMBERS else value
    object.__setattr__(entity, name, given)


# Inside the class it would slow every compiled assignment. Only a lambda binds in both forms.
setattr(Entity, "__setattr__", lambda *given: _set_converted(*given))  # noqa: B010, PLW0108


def box_shape(entity: Entity) -> VoxelShape:
    """Returns an entity's box as the shape at which others stop."""
    box, known = entity.box, entity._shaped
    if known is None or known[0] is not box:
        known = entity._shaped = box, shape_of(box)
    return known[1]


def context_of(entity: Entity | None) -> CollisionContext | None:
    """Returns the entity's collision context, or None for no entity."""
    return None if entity is None else entity.collision_context()


def _finite(position: VecLike) -> Vec3:
    feet = as_vec3(position)
    if not feet.is_finite():
        raise WorldError(f"an entity cannot be at {feet}; give a finite position")
    return feet


def _around(feet: Vec3, width: float, height: float) -> Aabb:
    """`EntityDimensions.makeBoundingBox` halves the width as a float."""
    half, top = to_float(width / 2.0), feet.y + height
    return Aabb(feet.x - half, feet.y, feet.z - half, feet.x + half, top, feet.z + half)


def is_unobstructed(
    shape: VoxelShape,
    entities: Iterable[Entity] | Callable[[Aabb], Iterable[Entity]],
    *,
    source: Entity | None = None,
) -> bool:
    """`EntityGetter.isUnobstructed` says whether no entity would stop the shape from being built.

    `entities` is a list, or a function that gives those in a region. A function is not asked about
    an empty shape, and is read to its end before any is tested. `source` and whatever shares its
    vehicle never obstruct.
    """
    if shape.is_empty:
        return True
    region = shape.bounds()
    if callable(entities):
        found = list(entities(region))
    else:
        found = [each for each in entities if each.box.intersects(region)]
    candidates = [each for each in found if each is not source and not each.spectator]
    for each in candidates:
        counts = each.blocks_building and not each.removed
        if not counts or (source is not None and each.rides_with(source)):
            continue
        if shape.join_is_not_empty(shape_of(each.box), BooleanOp.AND):
            return False
    return True
