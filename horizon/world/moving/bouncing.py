"""What hitting a wall, a floor or a ceiling leaves of an entity's velocity."""

from typing import Final

from horizon.blocks.behaviour.motion import BlockMotion
from horizon.geometry.scalars import lerp
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import divide, maximum, minimum, to_float
from horizon.world.entities import Entity

_LIFELESS_BOUNCE: Final = 0.8
_SLOW_FALLING_GRAVITY: Final = 0.01


def effective_gravity(entity: Entity) -> float:
    """`getEffectiveGravity`: slow falling does not make a jump any higher."""
    traits = entity.traits
    if traits.slow_falling and entity.velocity.y <= 0.0:
        return minimum(traits.gravity, _SLOW_FALLING_GRAVITY)
    return traits.gravity


def stop_or_bounce(entity: Entity, floor: BlockMotion, hit_x: bool, hit_z: bool) -> None:
    """Applies the rule before 26.3: walls stop it, and `updateEntityMovementAfterFallOn`."""
    velocity = entity.velocity
    y = velocity.y
    if entity.vertical_collision and y != 0.0:
        share = 0.0 if entity.descending else floor.material.bounce
        if share == 0.0:
            y *= 0.0  # which keeps its sign
        elif y < 0.0:
            y = -y * share * (1.0 if entity.traits.living else _LIFELESS_BOUNCE)
    entity.set_velocity(Vec3(0.0 if hit_x else velocity.x, y, 0.0 if hit_z else velocity.z))


def restitute(entity: Entity, floor: BlockMotion, hit_x: bool, hit_z: bool, moved: Vec3) -> None:
    """`restituteMovementAfterCollisions`: turns back a share of the velocity on each axis hit."""
    velocity = entity.velocity
    share = 0.0 if entity.descending else entity.traits.bounciness
    x = -velocity.x * share if hit_x else velocity.x
    z = -velocity.z * share if hit_z else velocity.z
    y = velocity.y
    if entity.vertical_collision:
        if entity.vertical_collision_below:
            share = _share_on_landing(entity, floor, share)
        # Gravity and drag are made good for the part of the tick before the hit.
        gravity, drag = 0.0, 1.0
        if share > 0.0:
            before_hit = divide(moved.y, y)
            gravity = before_hit * effective_gravity(entity)
            drag = lerp(before_hit, 1.0, entity.traits.air_drag)
        y = (gravity - y) * drag * share
    entity.set_velocity(Vec3(x, y, z))


def _share_on_landing(entity: Entity, floor: BlockMotion, own_share: float) -> float:
    resting = -entity.velocity.y <= effective_gravity(entity)
    if resting or entity.descending or floor.material.suppresses_bounce:
        return 0.0
    share = floor.material.bounce
    if not entity.traits.living:
        share = to_float(share * to_float(_LIFELESS_BOUNCE))
    return maximum(own_share, share)
