"""`travelInFluid`: wading and swimming, in water and in lava."""

from typing import Final

from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float
from horizon.java.integers import floor_int
from horizon.physics.angles import thrust
from horizon.physics.climbing import CLIMBING_SPEED, on_climbable
from horizon.physics.jumping import wading_depth
from horizon.physics.state import PlayerState
from horizon.world.moving.bouncing import effective_gravity
from horizon.world.moving.fluids import has_fluid
from horizon.world.moving.footing import block_at_feet
from horizon.world.moving.move import Simulation
from horizon.world.moving.surroundings import Surroundings

_STROKE: Final = to_float(0.02)
_WATER_DRAG: Final = to_float(0.8)
_SPRINTING_WATER_DRAG: Final = to_float(0.9)
_DOLPHIN_DRAG: Final = to_float(0.96)
_LAND_DRAG: Final = to_float(0.54600006)
_LAVA_DRAG: Final = 0.5
_BANK_HEIGHT: Final = to_float(0.6)
_HOP: Final = to_float(0.3)


def update_swimming(around: Surroundings, player: PlayerState) -> None:
    """`updateSwimming`: a sprint becomes a swim when both eyes and feet are in water."""
    if player.flying or player.spectator or not player.sprinting:
        player.swimming = False
    elif player.swimming:
        player.swimming = player.in_water
    else:
        player.swimming = player.under_water and block_at_feet(around, player).is_water


def steer_swimmer(around: Surroundings, player: PlayerState, look_y: float) -> None:
    """Turns a swimmer up or down with its gaze. Only the jump key takes it out of the water."""
    feet, velocity = player.position, player.velocity
    over = around.motion_at(floor_int(feet.x), floor_int(feet.y + 1.0 - 0.1), floor_int(feet.z))
    if look_y <= 0.0 or player.keys.jump or over.has_fluid:
        rate = 0.085 if look_y < -0.2 else 0.06
        player.set_velocity(velocity + Vec3(0.0, (look_y - velocity.y) * rate, 0.0))


def travel_in_fluid(around: Simulation, player: PlayerState, wish: Vec3) -> None:
    """Moves it through water, or else through lava."""
    falling, gravity = player.velocity.y <= 0.0, effective_gravity(player)
    if player.in_water:
        travel_in_water(around, player, wish, gravity, falling)
    else:
        travel_in_lava(around, player, wish, gravity, falling)


def travel_in_water(
    around: Simulation, player: PlayerState, wish: Vec3, gravity: float, falling: bool
) -> None:
    """`travelInWater`: depth strider brings speed and drag towards those on land."""
    stats, height_before = player.stats, player.position.y
    speed, drag = _STROKE, _SPRINTING_WATER_DRAG if player.sprinting else stats.water_drag
    efficiency = stats.water_efficiency
    if not player.on_ground:
        efficiency = to_float(efficiency * 0.5)
    if efficiency > 0.0:
        drag = _towards(drag, _LAND_DRAG, efficiency)
        speed = _towards(speed, player.speed, efficiency)
    if stats.dolphins_grace:
        drag = _DOLPHIN_DRAG
    player.set_velocity(player.velocity + thrust(wish, speed, player.yaw))
    around.move(player, player.velocity)
    velocity = player.velocity
    climbs = player.horizontal_collision and on_climbable(around, player)
    y = sunk(player, (CLIMBING_SPEED if climbs else velocity.y) * _WATER_DRAG, gravity, falling)
    player.set_velocity(Vec3(velocity.x * drag, y, velocity.z * drag))
    hop_onto_bank(around, player, height_before)


def _towards(start: float, end: float, share: float) -> float:
    return to_float(start + to_float(to_float(end - start) * share))


def travel_in_lava(
    around: Simulation, player: PlayerState, wish: Vec3, gravity: float, falling: bool
) -> None:
    """`travelInLava`: where it is shallow, it slows a fall only as much as water does."""
    height_before = player.position.y
    player.set_velocity(player.velocity + thrust(wish, _STROKE, player.yaw))
    around.move(player, player.velocity)
    slowed = player.velocity * _LAVA_DRAG
    if player.immersion.lava <= wading_depth(player):
        y = sunk(player, player.velocity.y * _WATER_DRAG, gravity, falling)
        slowed = Vec3(slowed.x, y, slowed.z)
    player.set_velocity(slowed)
    if gravity != 0.0:
        player.set_velocity(player.velocity + Vec3(0.0, -gravity / 4.0, 0.0))
    hop_onto_bank(around, player, height_before)


def sunk(player: PlayerState, y: float, gravity: float, falling: bool) -> float:
    """`getFluidFallingAdjustedMovement` gives the vertical speed after a sixteenth of gravity."""
    if gravity == 0.0 or player.sprinting:
        return y
    slower = y - gravity / 16.0
    return -0.003 if falling and abs(y - 0.005) >= 0.003 and abs(slower) < 0.003 else slower


def hop_onto_bank(around: Surroundings, player: PlayerState, height_before: float) -> None:
    """`jumpOutOfFluid` lifts one who swims into a wall, if there is dry room just above."""
    if not player.horizontal_collision:
        return
    velocity = player.velocity
    rise = velocity.y + _BANK_HEIGHT - player.position.y + height_before
    room = player.box.move(Vec3(velocity.x, rise, velocity.z))
    clear = around.no_collision(player, room)
    if clear and not has_fluid(around, room, around.edition.touches_liquid):
        player.set_velocity(Vec3(velocity.x, _HOP, velocity.z))
