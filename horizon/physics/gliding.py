"""`travelFallFlying`: flight with an elytra."""

from typing import Final

from horizon.geometry.scalars import sin
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float
from horizon.physics.angles import look_direction, radians
from horizon.physics.climbing import on_climbable
from horizon.physics.cosine import cosine
from horizon.physics.state import PlayerState
from horizon.physics.walking import travel_in_air
from horizon.world.moving.bouncing import effective_gravity
from horizon.world.moving.move import Simulation

_DRAG: Final = Vec3(to_float(0.99), to_float(0.98), to_float(0.99))


def travel_gliding(around: Simulation, player: PlayerState, wish: Vec3) -> None:
    """Moves it by its gaze alone. A ladder ends the glide."""
    if on_climbable(around, player):
        travel_in_air(around, player, wish)
        player.gliding = False
    else:
        player.set_velocity(_glide(player).multiply(_DRAG))
        around.move(player, player.velocity)


def _glide(player: PlayerState) -> Vec3:
    """`updateFallFlyingMovement` trades height for speed in a dive, and back in a climb."""
    speed = player.velocity.horizontal_distance()
    look, tilt = look_direction(player.yaw, player.pitch), radians(player.pitch)
    level = cosine(tilt)
    lift, reach = level * level, look.horizontal_distance()
    velocity = player.velocity + Vec3(0.0, effective_gravity(player) * (-1.0 + lift * 0.75), 0.0)
    if reach == 0.0:
        return velocity
    if velocity.y < 0.0:
        gained = velocity.y * -0.1 * lift
        velocity += Vec3(look.x * gained / reach, gained, look.z * gained / reach)
    if tilt < 0.0:
        spent = speed * -sin(tilt) * 0.04
        velocity += Vec3(-look.x * spent / reach, spent * 3.2, -look.z * spent / reach)
    ahead_x, ahead_z = look.x / reach * speed, look.z / reach * speed
    return velocity + Vec3((ahead_x - velocity.x) * 0.1, 0.0, (ahead_z - velocity.z) * 0.1)
