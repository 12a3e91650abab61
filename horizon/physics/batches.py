"""The loop behind `tick_many`, which takes and gives packed bytes."""

from typing import Final

from librt.strings import BytesWriter, read_f64_le
from mypy_extensions import i64, u8

from horizon.geometry.packing import write_vector
from horizon.physics.keys import Input
from horizon.physics.player import Player
from horizon.physics.tick import tick_player
from horizon.world.world import World

_KEY_BYTES: Final = 7 * 8
"""A row of keys has a double for each argument of `Input`."""


def can_affect_each_other(world: World, players: list[Player]) -> bool:
    """Says whether it could matter in which order the players take their ticks."""
    level = world.level
    watched = level.listener is not None or level.obstacles is not None
    return watched or any(player.collidable for player in players)


def tick_rows(world: World, players: list[Player], keys: bytes, turn: i64) -> bytes:
    """Gives the players `turn` rows of keys each, in rounds, and writes the state after each."""
    out, around = BytesWriter(), world.simulation
    count: i64 = len(players)
    for row in range(i64(len(keys)) // _KEY_BYTES):
        player = players[row // turn % count]
        tick_player(around, player, _read_keys(keys, row * _KEY_BYTES))
        write_vector(out, player.position)
        write_vector(out, player.velocity)
        pose: i64 = player.current_pose
        out.append(1 if player.on_ground else 0)
        out.append(u8(pose))
    return out.getvalue()


def _read_keys(keys: bytes, at: i64) -> Input:
    return Input(
        read_f64_le(keys, at),
        read_f64_le(keys, at + 8),
        read_f64_le(keys, at + 16) != 0.0,
        read_f64_le(keys, at + 24) != 0.0,
        read_f64_le(keys, at + 32) != 0.0,
        read_f64_le(keys, at + 40),
        read_f64_le(keys, at + 48),
    )
