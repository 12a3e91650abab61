"""`tick_many` beside prismarine-physics, the engine of Mineflayer, on the same ticks."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

from horizon.blocks import bundled_registry
from horizon.parity.errors import UnavailableError
from tools.bench import grounds
from tools.bench.ticks import PLAYERS, TICKS, Play
from tools.bench.timing import clock, in_turns, row
from tools.markdown import table
from tools.peers.installing import NODE_PACKAGES, node_modules

_WARM_UP_ROUNDS = 5
_ROUNDS = 7


def _described(play: Play) -> str:
    registry = play.world.registry
    terrain = grounds.terrain(registry)
    used, cells = np.unique(terrain.ravel(), return_inverse=True)
    work = {
        "minecraft": registry.minecraft,
        "size": terrain.shape,
        "palette": [str(registry.by_id(each)) for each in used.tolist()],
        "cells": cells.tolist(),
        "starts": play.starts.tolist(),
        "keys": np.stack(list(play.keys.values()), axis=-1).swapaxes(0, 1).tolist(),
    }
    return json.dumps(work)


def against_prismarine() -> None:
    """Print the ratio. Its answers are not the game's, so they are not compared."""
    try:
        environment = os.environ | {"NODE_PATH": str(node_modules())}
    except UnavailableError as error:
        print(f"\nprismarine-physics was not measured: {error}.")
        return
    play, command = Play(bundled_registry()), ["node", str(Path(__file__).with_suffix(".js"))]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment) as node:

        def ask(line: str = "") -> float:
            assert node.stdout is not None
            print(line, file=node.stdin, flush=True)
            return float(node.stdout.readline() or sys.exit("node stopped; its message is above"))

        ask(_described(play))
        for _ in range(_WARM_UP_ROUNDS):
            ask()
        turns = in_turns(clock(play.run), ask, _ROUNDS)
    peer = f"prismarine-physics {NODE_PACKAGES['prismarine-physics']}, ns"
    rows = [row("`tick_many`", turns, PLAYERS * TICKS / 1e9)]
    table("A player's tick, beside Mineflayer's", ("Work", "Horizon, ns", peer, "Ratio"), rows)
