"""Builds a site as a world, and writes what changed on it. `Site.java` is the twin."""

from collections.abc import Callable
from itertools import count

from mypy_extensions import i64

from horizon.blocks.behaviour.level_access import Reason
from horizon.blocks.registry.states import BlockState, Registry
from horizon.geometry.positions import BlockPos
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import put_position
from horizon.world.building.changes import Changes, ScheduledTick
from horizon.world.collision.border import Border
from horizon.world.world import World


def dice(roll: i64) -> Callable[[int], int]:
    """Each number that the game draws is the roll, shifted a bit further, modulo the bound."""
    thrown = count(1)
    return lambda bound: ((roll & 0x7FFFFFFF) >> (next(thrown) & 15)) % bound


def site(
    registry: Registry,
    boxes: list[tuple[BlockPos, BlockPos, BlockState]],
    blocks: list[tuple[BlockPos, BlockState]],
    light: int,
    border: float,
) -> World:
    """Builds the world that a site describes."""
    world = World(registry, light)
    terrain = world.terrain
    for corner, opposite, state in boxes:
        terrain.fill(corner, opposite, state)
    for pos, state in blocks:
        terrain.set_block(pos.x, pos.y, pos.z, state)
    world.border = Border(0.0, 0.0, border)
    return world


def put_ticks(out: Lines, ticks: list[ScheduledTick]) -> None:
    """Writes a line for each tick that was scheduled."""
    for tick in ticks:
        label = b"fluid_tick" if tick.is_fluid else b"tick"
        put_position(out.line(label), tick.pos).word(tick.name.encode()).integer(tick.delay)


def put_changes(out: Lines, changes: Changes) -> None:
    """Writes the changes, the blocks that fell and the ticks, each in their order."""
    for change in changes:
        put_position(out.line(b"change"), change.pos).word(change.after.name.encode())
    for change in changes:
        if change.reason is Reason.FELL:
            put_position(out.line(b"fell"), change.pos)
    put_ticks(out, changes.ticks)
