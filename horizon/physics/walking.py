"""`travelInAir`: walking, falling, climbing and flying, which are one rule."""

from typing import Final

from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float
from horizon.physics.angles import thrust
from horizon.physics.climbing import CLIMBING_SPEED, hold_on, on_climbable
from horizon.physics.state import PlayerState
from horizon.physics.stats import modified_friction
from horizon.world.moving.bouncing import effective_gravity
from horizon.world.moving.footing import floor_block
from horizon.world.moving.move import Simulation
from horizon.world.moving.surroundings import Surroundings

_AIR_CONTROL: Final = to_float(0.02)
_SPRINTING_AIR_CONTROL: Final = to_float(0.025999999)
_STONE_FRICTION_CUBED: Final = to_float(0.21600002)


def travel_in_air(around: Simulation, player: PlayerState, wish: Vec3) -> None:
    """Speeds it up, moves it, and then applies gravity and friction for the next tick."""
    friction, stats = 1.0, player.stats
    if player.on_ground:
        friction = floor_block(around, player).material.friction
        if around.edition.has_friction_attributes:
            friction = modified_friction(friction, stats.friction_modifier)
    velocity = stride(around, player, wish, acceleration(around, player, friction))
    if stats.levitation > 0.0:
        y = velocity.y + (0.05 * stats.levitation - velocity.y) * 0.2
    else:
        y = velocity.y - effective_gravity(player)
    kept = to_float(friction * stats.air_friction)
    player.set_velocity(Vec3(velocity.x * kept, y * player.traits.air_drag, velocity.z * kept))


def acceleration(around: Surroundings, player: PlayerState, friction: float) -> float:
    """`getFrictionInfluencedSpeed` is less on slippery ground, so that the top speed is similar."""
    if not player.on_ground:
        return air_control(player)
    if around.edition.caps_grip and _grips_well(friction):
        return player.speed
    cubed = to_float(to_float(friction * friction) * friction)
    return to_float(player.speed * to_float(_STONE_FRICTION_CUBED / cubed))


def _grips_well(friction: float) -> bool:
    return not friction > 0.6


def air_control(player: PlayerState) -> float:
    """`getFlyingSpeed` gives its acceleration while it is off the ground."""
    if player.flying:
        speed = player.stats.flying_speed
        return to_float(speed * 2.0) if player.sprinting else speed
    return _SPRINTING_AIR_CONTROL if player.sprinting else _AIR_CONTROL


def stride(around: Simulation, player: PlayerState, wish: Vec3, speed: float) -> Vec3:
    """`handleRelativeFrictionAndCalculateMovement` moves it, and returns the velocity to slow."""
    player.set_velocity(player.velocity + thrust(wish, speed, player.yaw))
    hold_on(around, player)
    around.move(player, player.velocity)
    velocity = player.velocity
    if player.horizontal_collision or player.keys.jump:
        climbs_snow = player.was_in_powder_snow and player.walks_on_powder_snow
        if climbs_snow or on_climbable(around, player):
            return Vec3(velocity.x, CLIMBING_SPEED, velocity.z)
    return velocity
