"""`EntityFluidInteraction`: how deep an entity is in water and lava, and how they push it."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.blocks.behaviour.motion import BlockMotion
from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Direction
from horizon.geometry.scalars import FLOAT_EPSILON
from horizon.geometry.vec3 import ZERO, Vec3
from horizon.java.floats import maximum
from horizon.java.integers import floor_int
from horizon.world.entities import Entity
from horizon.world.momentum import DRY, Immersion
from horizon.world.moving.currents import current_at, fluid_height
from horizon.world.moving.surroundings import Surroundings
from horizon.world.storage.kinds import WET

_MARGIN: Final = 0.001
_SHALLOW: Final = 0.4
_WATER_PUSH: Final = 0.014
_FAST_LAVA_PUSH: Final = 0.007
_LAVA_PUSH: Final = 0.0023333333333333335
_AT_REST: Final = 0.003
_LEAST_PUSH: Final = 0.0045000000000000005


@final
@mypyc_attr(acyclic=True)
class _Pool:
    """What has been found of one fluid among the cells that an entity is in."""

    def __init__(self) -> None:
        self.height = 0.0
        self.covers_eyes = False
        self.current = ZERO
        self.cells = 0.0

    def add_current(self, current: Vec3) -> None:
        self.current += current * self.height if self.height < _SHALLOW else current
        self.cells += 1.0

    def push(self, entity: Entity, strength: float) -> None:
        """A player feels the mean current, and anything else its direction at full strength."""
        if self.current.length_sqr() < FLOAT_EPSILON:
            return
        living, velocity = entity.traits.living, entity.velocity
        push = (
            self.current * (1.0 / self.cells) if living else self.current.normalize()
        ) * strength
        if (
            abs(velocity.x) < _AT_REST
            and abs(velocity.z) < _AT_REST
            and push.length() < _LEAST_PUSH
        ):
            push = push.normalize() * _LEAST_PUSH
        entity.set_velocity(velocity + push)


def update_fluids(around: Surroundings, entity: Entity) -> None:
    """`updateFluidInteraction`: sets `immersion`, ends a fall in water, and applies currents."""
    entity.immersion = DRY
    box = entity.box.grown_by(-_MARGIN)
    if not (around.has_any(WET, box) and around.is_loaded_around(box)):
        return
    water, lava = _Pool(), _Pool()
    for x in range(floor_int(box.min_x), _ceiling(box.max_x)):
        for y in range(floor_int(box.min_y), _ceiling(box.max_y)):
            for z in range(floor_int(box.min_z), _ceiling(box.max_z)):
                block = around.motion_at(x, y, z)
                if block.has_fluid:
                    _sample(around, entity, box, water if block.is_water else lava, block, x, y, z)
    entity.immersion = Immersion(water.height, lava.height, water.covers_eyes)
    if entity.in_water:
        entity.fall_distance = 0.0
    water.push(entity, _WATER_PUSH)
    lava.push(entity, _FAST_LAVA_PUSH if around.fast_lava else _LAVA_PUSH)


def _sample(
    around: Surroundings,
    entity: Entity,
    box: Aabb,
    pool: _Pool,
    block: BlockMotion,
    x: i64,
    y: i64,
    z: i64,
) -> None:
    """Adds one cell of fluid to its pool, unless its surface is under the box."""
    top, feet = float(y) + fluid_height(around, block, x, y, z), entity.position
    if top < box.min_y:
        return
    eyes = feet.y + entity.eye_height
    if x == floor_int(feet.x) and z == floor_int(feet.z) and float(y) <= eyes:
        pool.covers_eyes |= eyes <= top or (
            around.edition.floods_to_ceiling and _floods(around, block, eyes, x, y, z)
        )
    pool.height = maximum(top - entity.box.min_y, pool.height)
    if entity.traits.ticked and not entity.flying:
        pool.add_current(current_at(around, block, x, y, z))


def _floods(around: Surroundings, block: BlockMotion, eyes: float, x: i64, y: i64, z: i64) -> bool:
    """Tells whether `getHeightForCamera` reaches the eyes, although the fluid is lower."""
    if eyes > float(y + 1) or not block.is_source:
        return False
    return around.is_face_sturdy(x, y + 1, z, Direction.DOWN)


def has_fluid(around: Surroundings, box: Aabb, touching: bool) -> bool:
    """`containsAnyLiquid`. With `touching`, a cell counts that only meets a high face."""
    for x in range(floor_int(box.min_x), _end(box.max_x, touching)):
        for y in range(floor_int(box.min_y), _end(box.max_y, touching)):
            for z in range(floor_int(box.min_z), _end(box.max_z, touching)):
                if around.motion_at(x, y, z).has_fluid:
                    return True
    return False


def _end(face: float, touching: bool) -> i64:
    if touching:
        return floor_int(face) + 1
    return _ceiling(face)


def _ceiling(value: float) -> i64:
    return -floor_int(-value)
