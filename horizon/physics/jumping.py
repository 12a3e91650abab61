"""What the jump key does on the ground and in a fluid."""

from typing import Final

from horizon.geometry.scalars import FLOAT_EPSILON, cos, sin
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import maximum, to_float
from horizon.physics.angles import radians
from horizon.physics.state import PlayerState
from horizon.world.entities import Entity
from horizon.world.moving.footing import jump_factor
from horizon.world.moving.surroundings import Surroundings

STROKE_UP: Final = Vec3(0.0, to_float(0.04), 0.0)
STROKE_DOWN: Final = Vec3(0.0, to_float(-0.04), 0.0)
_COOLDOWN: Final = 10
_SPRINT_BOOST: Final = 0.2
_WADING_DEPTH: Final = 0.4


def wading_depth(entity: Entity) -> float:
    """`getFluidJumpThreshold` gives the deepest fluid from whose bottom it can still jump."""
    return 0.0 if entity.eye_height < _WADING_DEPTH else _WADING_DEPTH


def jump_or_swim_up(around: Surroundings, player: PlayerState) -> None:
    """Acts on the jump key. Held down, it jumps again no sooner than after ten ticks."""
    player.jump_cooldown = max(player.jump_cooldown - 1, 0)
    if not player.keys.jump or player.flying:
        player.jump_cooldown = 0
        return
    depth = player.immersion.lava if player.in_lava else player.immersion.water
    if depth > 0.0 and (depth > wading_depth(player) or not player.on_ground):
        player.set_velocity(player.velocity + STROKE_UP)
    elif player.on_ground and player.jump_cooldown == 0:
        jump_from_ground(around, player)
        player.jump_cooldown = _COOLDOWN


def jump_power(around: Surroundings, player: PlayerState) -> float:
    """`getJumpPower` gives the upward speed at which a jump starts."""
    stats = player.stats
    return to_float(to_float(stats.jump_strength * jump_factor(around, player)) + stats.jump_bonus)


def jump_from_ground(around: Surroundings, player: PlayerState) -> None:
    """`jumpFromGround` sends it up, and if it sprints also forward."""
    power, velocity = jump_power(around, player), player.velocity
    if power <= FLOAT_EPSILON:
        return
    player.set_velocity(Vec3(velocity.x, maximum(power, velocity.y), velocity.z))
    if player.sprinting:
        angle = radians(player.yaw)
        boost = Vec3(-sin(angle) * _SPRINT_BOOST, 0.0, cos(angle) * _SPRINT_BOOST)
        player.set_velocity(player.velocity + boost)
