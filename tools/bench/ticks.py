"""`tick_many` beside the game's own warmed tick, on the same terrain and with the same keys."""

import struct
import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from horizon.blocks import Registry, bundled_registry, load_registry
from horizon.parity.game.jvm.bridge import Side
from horizon.parity.run.session import Session
from horizon.parity.stream import batch
from horizon.parity.workers.state import WorkerState
from horizon.physics import Input, Player, Ticks, tick_many
from tools.bench import grounds
from tools.bench.goals import Ratios
from tools.bench.timing import clock, in_turns, median, row
from tools.markdown import table

PLAYERS = 100
TICKS = 200
_HELD_TICKS = 10
_WARM_UP_ROUNDS = 10


class Play:
    """Players start near the middle of the terrain, and change their keys twice a second."""

    def __init__(self, registry: Registry) -> None:
        rng, middle = np.random.default_rng(3), grounds.WIDTH / 2
        holds = (TICKS // _HELD_TICKS, PLAYERS)
        held: dict[str, NDArray[Any]] = {
            "forward": rng.choice([1, 0, -1], holds, p=[0.8, 0.1, 0.1]),
            "strafe": rng.choice([1, 0, -1], holds, p=[0.1, 0.8, 0.1]),
            "jump": rng.random(holds) < 0.4,
            "sneak": rng.random(holds) < 0.1,
            "sprint": rng.random(holds) < 0.5,
            "yaw": rng.uniform(-180, 180, holds),
        }
        self.keys = {name: np.repeat(each, _HELD_TICKS, axis=0) for name, each in held.items()}
        self.starts = rng.uniform(middle - 8, middle + 8, (PLAYERS, 3))
        self.starts[:, 1] = grounds.GROUND + 2
        self.world = grounds.dry(registry).world

    def run(self) -> Ticks:
        """Makes all the ticks, from the arrays and into arrays."""
        return tick_many(self.world, self.starts, **self.keys)

    def packed(self) -> bytes:
        """Gives the same work as the game's adapter reads it."""
        by_player = np.stack(list(self.keys.values()), axis=-1).swapaxes(0, 1).reshape(PLAYERS, -1)
        rows = np.hstack([self.starts, by_player]).astype("<f8")
        return struct.pack("<ii", PLAYERS, TICKS) + rows.tobytes()


def _ask(side: Side, name: str, packed: bytes) -> list[list[str]]:
    side.submit(f"ticks/{name}", batch.join([packed]))
    return [line.split()[1:] for line in bytes(side.collect()[0]).decode()[:-2].split("\n")]


def against_the_game(session: Session) -> Ratios:
    """Prints the ratio, once both sides have ended every run at the same bits."""
    build = next((each for each in session.oracle.builds if each.has_client), None)
    if build is None:
        alone()
        return {}
    registry = load_registry(session.registries.exported)
    (side,) = WorkerState().sides(session.toolchain.jvm, [session.toolchain.side(build)])
    classes = session.toolchain.compiled("horizon.bench.client", build).folder
    side.install("ticks", classes, "horizon.bench.client.TickAdapter")
    terrain, play = grounds.terrain(registry), Play(registry)
    _ask(side, "terrain", struct.pack("<3i", *terrain.shape) + terrain.astype("<i4").tobytes())

    packed, ends = play.packed(), play.run().position[-1].astype(">f8").tobytes()
    for _ in range(_WARM_UP_ROUNDS):
        if bytes.fromhex("".join(_ask(side, "ticks", packed)[0])) != ends:
            sys.exit("the players end at different places, so the times would mean nothing")
    turns = in_turns(clock(play.run), lambda: int(_ask(side, "ticks", packed)[1][0]) / 1e9)
    table(
        "A player's tick, with equal answers",
        ("Work", "Horizon, ns", "Game, ns", "Throughput ratio"),
        [row("tick_many", turns, PLAYERS * TICKS / 1e9)],
    )
    return {"tick_many": turns.ratio}


def alone() -> None:
    """Prints what the calls of a search cost, which needs no game."""
    play, keys = Play(bundled_registry()), Input(forward=1, sprint=True, jump=True)
    players: list[Player] = play.run().players * 20

    def copy_and_tick() -> None:
        for each in players:
            each.copy().tick(play.world, keys)

    costs = {
        "tick_many": median(clock(play.run), 5) / (PLAYERS * TICKS),
        "copy": median(clock(lambda: [each.copy() for each in players]), 5) / len(players),
        "copy and tick": median(clock(copy_and_tick), 5) / len(players),
    }
    rows = [(title, f"{seconds * 1e9:,.0f}") for title, seconds in costs.items()]
    table("A player's tick, with no client to compare", ("Call", "Horizon, ns"), rows)
