"""`Player.maybeBackOffFromEdge`: one who sneaks does not walk off a drop deeper than a step."""

from typing import Final

from horizon.geometry.aabb import Aabb
from horizon.geometry.scalars import EPSILON
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float
from horizon.world.entities import Entity
from horizon.world.errors import WorldError
from horizon.world.moving.surroundings import Surroundings

_STRIDE: Final = 0.05
_LONGEST: Final = 100_000.0


def back_off_from_edge(around: Surroundings, entity: Entity, wanted: Vec3) -> Vec3:
    """Shortens the movement until it ends over something: on x, on z, then on both."""
    if not entity.descending or entity.flying or wanted.y > 0.0:
        return wanted
    depth = to_float(entity.max_up_step)
    if not _is_above_ground(around, entity, depth):
        return wanted
    x, z = wanted.x, wanted.z
    while x != 0.0 and _can_fall(around, entity, x, 0.0, depth):
        x = _shortened(x)
    while z != 0.0 and _can_fall(around, entity, 0.0, z, depth):
        z = _shortened(z)
    while x != 0.0 and z != 0.0 and _can_fall(around, entity, x, z, depth):
        x, z = _shortened(x), _shortened(z)
    return Vec3(x, wanted.y, z)


def _shortened(distance: float) -> float:
    if not abs(distance) < _LONGEST:
        raise WorldError(
            f"one who sneaks cannot move {distance} blocks at once; take smaller steps"
        )
    if abs(distance) <= _STRIDE:
        return 0.0
    return distance - _STRIDE if distance > 0.0 else distance + _STRIDE


def _is_above_ground(around: Surroundings, entity: Entity, depth: float) -> bool:
    fallen = entity.fall_distance
    return entity.on_ground or (
        fallen < depth and not _can_fall(around, entity, 0.0, 0.0, depth - fallen)
    )


def _can_fall(around: Surroundings, entity: Entity, x: float, z: float, depth: float) -> bool:
    """`canFallAtLeast`: tells whether there is room that far under the feet, once moved."""
    box = entity.box
    below = Aabb(
        box.min_x + EPSILON + x,
        box.min_y - depth - EPSILON,
        box.min_z + EPSILON + z,
        box.max_x - EPSILON + x,
        box.min_y,
        box.max_z - EPSILON + z,
    )
    return around.no_collision(entity, below)
