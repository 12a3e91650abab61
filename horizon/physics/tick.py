"""One tick of the client's own player, in the game's order."""

from typing import Final

from horizon.geometry.scalars import clamp
from horizon.geometry.vec3 import ZERO, Vec3
from horizon.java.floats import to_float
from horizon.physics.angles import look_direction, turned
from horizon.physics.controls import rise_or_sink, update_flight, update_sprint
from horizon.physics.errors import NotModelledError
from horizon.physics.gliding import travel_gliding
from horizon.physics.jumping import jump_or_swim_up
from horizon.physics.keys import Input, impulse_of, wish_from
from horizon.physics.mover import refuse_riding, sense_surroundings
from horizon.physics.passage import apply_block_effects
from horizon.physics.poses import is_crawling, is_crouching, update_pose
from horizon.physics.state import PlayerState
from horizon.physics.suffocation import push_out_of_blocks
from horizon.physics.swimming import steer_swimmer, travel_in_fluid, update_swimming
from horizon.physics.walking import travel_in_air
from horizon.world.moving.footing import find_support
from horizon.world.moving.move import Simulation

_ITEM_FACTOR: Final = to_float(0.2)
_FARTHEST: Final = 29_999_999.0


def tick_player(around: Simulation, player: PlayerState, keys: Input) -> None:
    """`LocalPlayer.tick` senses, acts on the keys, travels, and then takes a pose."""
    _refuse_what_is_not_modelled(around, player)
    player.no_physics = player.spectator
    if player.spectator:
        player.on_ground = False
        find_support(around, player, ZERO)
    player.under_water = player.immersion.eyes_in_water
    sense_surroundings(around, player)
    update_swimming(around, player)
    if not player.removed:
        _act(around, player, keys)
    if player.box_scale != player.stats.scale:
        player.resize(player.current_pose)
    feet = player.position
    if max(abs(feet.x), abs(feet.z)) > _FARTHEST:
        x, z = clamp(feet.x, -_FARTHEST, _FARTHEST), clamp(feet.z, -_FARTHEST, _FARTHEST)
        player.move_to(Vec3(x, feet.y, z))
    update_pose(around, player)


def _act(around: Simulation, player: PlayerState, keys: Input) -> None:
    """`aiStep` is the part of a tick that moves it."""
    wish = _take_keys(around, player, keys)
    _come_to_rest(player)
    jump_or_swim_up(around, player)
    _limit_fall(player)
    if player.swimming:
        steer_swimmer(around, player, look_direction(keys.yaw, keys.pitch).y)
    travel(around, player, wish)
    apply_block_effects(around, player)
    if player.on_ground:
        player.flying = False


def _refuse_what_is_not_modelled(around: Simulation, player: PlayerState) -> None:
    refuse_riding(player)
    if player.stats.uses_friction_attributes and not around.edition.has_friction_attributes:
        raise NotModelledError(
            f"Minecraft {around.edition.minecraft} has no bounciness, friction_modifier or "
            "air_drag_modifier; leave them out, or use a registry of 26.3"
        )


def _take_keys(around: Simulation, player: PlayerState, keys: Input) -> Vec3:
    """Does all that the client does before it travels, and returns the wish to move."""
    crouching, before = is_crouching(around, player), player.keys
    player.keys, player.descending = keys, keys.sneak
    player.yaw, player.pitch = keys.yaw, keys.pitch
    if not player.no_physics:
        push_out_of_blocks(around, player)
    update_sprint(player, before, crouching or is_crawling(player))
    update_flight(around, player, before)
    rise_or_sink(player)

    left, forward = impulse_of(keys)
    slow = crouching or is_crawling(player)  # asked again, since an elytra may just have opened
    item_factor = _ITEM_FACTOR if player.using_item else 1.0
    wish = wish_from(left, forward, item_factor, player.stats.sneak_factor if slow else 1.0)
    player.heading = turned(wish, keys.yaw)
    return wish


def _come_to_rest(player: PlayerState) -> None:
    """A speed under 0.003 becomes zero, horizontally and vertically."""
    velocity = player.velocity
    y = 0.0 if abs(velocity.y) < 0.003 else velocity.y
    if velocity.horizontal_distance_sqr() < 9.0e-6:
        player.set_velocity(Vec3(0.0, y, 0.0))
    else:
        player.set_velocity(Vec3(velocity.x, y, velocity.z))


def _limit_fall(player: PlayerState) -> None:
    """Flying and floating count as no fall, and a gentle glide as one of a block."""
    if player.flying or player.traits.slow_falling or player.stats.levitation > 0.0:
        player.fall_distance = 0.0
    elif player.gliding and player.velocity.y > -0.5 and player.fall_distance > 1.0:
        player.fall_distance = 1.0


def travel(around: Simulation, player: PlayerState, wish: Vec3) -> None:
    """`travel` moves it by the rule of its element. In flight, a climb or a dive soon fades."""
    rise = player.velocity.y
    if (player.in_water or player.in_lava) and not player.flying:
        travel_in_fluid(around, player, wish)
    elif player.gliding:
        travel_gliding(around, player, wish)
    else:
        travel_in_air(around, player, wish)
    if player.flying:
        player.set_velocity(Vec3(player.velocity.x, rise * 0.6, player.velocity.z))
