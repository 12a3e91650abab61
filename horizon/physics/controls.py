"""`LocalPlayer.aiStep`: how keys start and end a sprint, a flight and a glide."""

from typing import Final

from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float
from horizon.physics.climbing import on_climbable
from horizon.physics.jumping import STROKE_DOWN, jump_from_ground
from horizon.physics.keys import Input
from horizon.physics.state import PlayerState
from horizon.world.moving.surroundings import Surroundings

_DOUBLE_TAP_TICKS: Final = 7


def update_sprint(player: PlayerState, before: Input, slow: bool) -> None:
    """A sprint starts by its key or by two taps forward, and it outlasts the key."""
    keys = player.keys
    player.sprint_window = max(player.sprint_window - 1, 0)
    if before.sneak or player.using_item or keys.forward < 0:
        player.sprint_window = 0
    if _can_start_sprinting(player, slow):
        tapped = before.forward <= 0
        player.sprinting = keys.sprint or (tapped and player.sprint_window > 0)
        if tapped and player.sprint_window == 0:
            player.sprint_window = _DOUBLE_TAP_TICKS
    if player.sprinting:
        player.sprinting = _can_swim_on(player) if player.swimming else _can_run_on(player)


def _can_start_sprinting(player: PlayerState, slow: bool) -> bool:
    if player.sprinting or player.using_item or not _can_run(player):
        return False
    return player.under_water or not (slow or player.gliding)


def _can_run(player: PlayerState) -> bool:
    wades = player.in_water and not player.under_water and not player.flying
    return player.keys.forward > 0 and not player.stats.blind and not wades


def _can_run_on(player: PlayerState) -> bool:
    crashed = player.horizontal_collision and not player.minor_horizontal_collision
    return _can_run(player) and not crashed


def _can_swim_on(player: PlayerState) -> bool:
    strokes = player.keys.forward > 0 or player.on_ground or player.keys.sneak
    return strokes and player.in_water and not player.stats.blind


def update_flight(around: Surroundings, player: PlayerState, before: Input) -> None:
    """Two taps of jump start or end a flight, and one in the air opens an elytra."""
    tapped = player.keys.jump and not before.jump
    if player.may_fly and _toggles_flight(player, tapped):
        player.flying = not player.flying
        if player.flying and player.on_ground:
            jump_from_ground(around, player)
    elif tapped and can_glide(player) and not player.in_water and not on_climbable(around, player):
        player.gliding = True
    player.flight_window = max(player.flight_window - 1, 0)


def _toggles_flight(player: PlayerState, tapped: bool) -> bool:
    if player.spectator:
        return not player.flying
    if tapped and player.flight_window == 0:
        player.flight_window = _DOUBLE_TAP_TICKS
    elif tapped and not player.swimming:
        player.flight_window = 0
        return True
    return False


def can_glide(player: PlayerState) -> bool:
    """`canGlide` says whether an elytra can open, or on a server stay open."""
    stats = player.stats
    return stats.elytra and not (player.on_ground or player.flying or stats.levitation > 0.0)


def rise_or_sink(player: PlayerState) -> None:
    """In flight, jump and sneak move it up and down. In water, sneak moves it down."""
    keys = player.keys
    if not player.flying:
        if keys.sneak and player.in_water:
            player.set_velocity(player.velocity + STROKE_DOWN)
    elif keys.jump != keys.sneak:
        lift = to_float(player.stats.flying_speed * 3.0)
        player.set_velocity(player.velocity + Vec3(0.0, lift if keys.jump else -lift, 0.0))
