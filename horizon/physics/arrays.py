"""`tick_many`: many players and many ticks in one call, from NumPy arrays and into them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from horizon.geometry.arrays import packed, unpacked
from horizon.geometry.errors import ArrayError
from horizon.physics.batches import can_affect_each_other, tick_rows
from horizon.physics.player import Player
from horizon.world.world import World

MAX_PLAYER_TICKS = 1 << 24
"""One call may make this many, for which it needs about 3 GB."""

_ROW = np.dtype(
    [("position", "<f8", 3), ("velocity", "<f8", 3), ("on_ground", "?"), ("pose", "u1")]
)


class Ticks(NamedTuple):
    """This is the state after each tick, in arrays that are indexed as the keys were.

    `pose` has the numbers of `Pose`. `players` are as the last tick left them.
    """

    position: NDArray[np.float64]
    velocity: NDArray[np.float64]
    on_ground: NDArray[np.bool_]
    pose: NDArray[np.uint8]
    players: list[Player]


def tick_many(
    world: World,
    players: Sequence[Player] | ArrayLike,
    *,
    forward: ArrayLike = 0,
    strafe: ArrayLike = 0,
    jump: ArrayLike = False,
    sneak: ArrayLike = False,
    sprint: ArrayLike = False,
    yaw: ArrayLike = 0.0,
    pitch: ArrayLike = 0.0,
) -> Ticks:
    """Does `Player.tick` for n players, or for new ones at (n, 3) positions, with the same bits.

    The keys are those of `Input`, and broadcast to (n,) for one tick or to (ticks, n) for several.
    All of them are checked before any player moves. If a tick raises, some players may have made
    all of their ticks and others none.
    """
    crowd = _players(players)
    named = {"forward": forward, "strafe": strafe, "jump": jump, "sneak": sneak, "sprint": sprint}
    keys = _keys({**named, "yaw": yaw, "pitch": pitch}, len(crowd))
    if keys.ndim == 2 or can_affect_each_other(world, crowd):
        rows = _rows(world, crowd, keys, 1)
    else:  # one player's ticks are much alike, so the processor foresees them better in a row
        rows = _rows(world, crowd, keys.swapaxes(0, 1), len(keys)).T
    position, velocity, on_ground, pose = (rows[name].copy() for name in _ROW.names or ())
    return Ticks(position, velocity, on_ground, pose, crowd)


def _rows(world: World, crowd: list[Player], keys: NDArray[np.float64], turn: int) -> NDArray[Any]:
    states = tick_rows(world, crowd, keys.tobytes(), turn)
    return np.frombuffer(states, _ROW).reshape(keys.shape[:-1])


def _players(given: Sequence[Player] | ArrayLike) -> list[Player]:
    if isinstance(given, Sequence):
        crowd = [each for each in given if isinstance(each, Player)]
        if len(set(crowd)) < len(crowd):
            raise ArrayError("players holds the same player twice; give each its own `copy()`")
        if len(crowd) == len(given):
            return crowd
    starts = unpacked(packed("players", np.asarray(given), "<f8", 3), "<f8", 3)
    return [Player(each) for each in starts.tolist()]


def _keys(named: dict[str, ArrayLike], count: int) -> NDArray[np.float64]:
    """Returns the keys as one array, whose last axis has the arguments of `Input`."""
    columns = {name: _column(name, values) for name, values in named.items()}
    try:
        shape = np.broadcast_shapes((count,), *(each.shape for each in columns.values()))
    except ValueError:
        shape = ()
    if shape[-1:] != (count,) or len(shape) > 2:
        given = ", ".join(f"{name} {each.shape}" for name, each in columns.items() if each.ndim)
        raise ArrayError(f"the keys have the shapes {given}; give ({count},) or (ticks, {count})")
    if np.prod(shape) > MAX_PLAYER_TICKS:
        raise ArrayError(f"{shape} is over {MAX_PLAYER_TICKS:,} player ticks; make several calls")
    return np.stack([np.broadcast_to(each, shape) for each in columns.values()], axis=-1)


def _column(name: str, values: ArrayLike) -> NDArray[np.float64]:
    try:
        column = np.asarray(values).astype("<f8", casting="same_kind", copy=False)
    except (TypeError, ValueError) as error:
        raise ArrayError(f"{name} is not an array of numbers: {error}") from error
    if name in ("forward", "strafe") and not np.isin(column, (1, 0, -1)).all():
        raise ArrayError(f"{name} holds a number other than 1, 0 and -1, which keys cannot make")
    if not (np.abs(column) <= np.finfo(np.float32).max).all():
        raise ArrayError(f"{name} holds a number that is not finite as a float; give finite ones")
    return column
