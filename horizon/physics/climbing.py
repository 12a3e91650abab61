"""Ladders, vines, scaffolding, and the trapdoors that carry a ladder on."""

from typing import Final

from horizon.blocks.registry.properties import FACING
from horizon.geometry.scalars import clamp
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import maximum, to_float
from horizon.java.integers import floor_int
from horizon.world.entities import Entity
from horizon.world.moving.footing import block_at_feet
from horizon.world.moving.surroundings import Surroundings

CLIMBING_SPEED: Final = 0.2
_FASTEST: Final = to_float(0.15)


def on_climbable(around: Surroundings, player: Entity) -> bool:
    """`onClimbable` says whether the block that its feet are in can be climbed."""
    if player.flying or player.spectator:
        return False
    block = block_at_feet(around, player)
    if player.gliding and block.lets_gliders_through:
        return False
    if not block.is_open_trapdoor:
        return block.climbable
    feet = player.position
    below = around.motion_at(floor_int(feet.x), floor_int(feet.y) - 1, floor_int(feet.z))
    return below.is_ladder and below.state.get(FACING) is block.state.get(FACING)


def hold_on(around: Surroundings, player: Entity) -> None:
    """`handleOnClimbable` limits a climber's speed. Sneaking holds it, except in scaffolding."""
    if not on_climbable(around, player):
        return
    velocity, player.fall_distance = player.velocity, 0.0
    y = maximum(velocity.y, -_FASTEST)
    if y < 0.0 and player.descending and not block_at_feet(around, player).is_scaffolding:
        y = 0.0
    x, z = clamp(velocity.x, -_FASTEST, _FASTEST), clamp(velocity.z, -_FASTEST, _FASTEST)
    player.set_velocity(Vec3(x, y, z))
