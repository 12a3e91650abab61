"""Finds keys that make a jump: python examples/solve_jump.py GAP [--rise N] [--run-up N]"""

import argparse
import sys
from itertools import groupby

from horizon.blocks import bundled_registry
from horizon.physics import Input, Player
from horizon.world import World

MOVES = {
    "sprint": Input(forward=1, sprint=True),
    "sprint and jump": Input(forward=1, sprint=True, jump=True),
    "let go": Input(),
}
MOST_TICKS = 60


def solve(world: World, start: Player, goal: tuple[int, int, int]) -> list[str] | None:
    """Searches breadth first for the moves, one a tick, that land the player on that block."""
    frontier: list[tuple[Player, list[str]]] = [(start, [])]
    seen, lowest = set(), min(start.position.y, goal[1] + 1)
    for _ in range(MOST_TICKS):
        reached = []
        for player, moves in frontier:
            for name, keys in MOVES.items():
                after = player.copy()
                after.tick(world, keys)
                if after.supporting_block and tuple(after.supporting_block) == goal:
                    return [*moves, name]
                # Players that are nearly alike are tried once. Each path itself stays exact.
                rough = (
                    *(round(16 * v) for v in (*after.position, *after.velocity)),
                    after.on_ground,
                )
                if rough not in seen and after.position.y >= lowest:
                    seen.add(rough)
                    reached.append((after, [*moves, name]))
        frontier = reached
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gap", type=int, choices=range(1, 13), metavar="GAP", help="blocks of air")
    parser.add_argument("--rise", type=int, choices=range(-20, 3), metavar="N", default=0)
    parser.add_argument("--run-up", type=int, choices=range(1, 9), metavar="N", default=3)
    jump = parser.parse_args()

    world, goal = World(bundled_registry()), (0, jump.rise, jump.gap)
    world.fill((0, 0, -jump.run_up), (0, 0, -1), "stone")
    world[goal] = "stone"
    moves = solve(world, Player((0.5, 1, 0.5 - jump.run_up), on_ground=True), goal)
    if moves is None:
        sys.exit("These moves do not make that jump; try a longer run-up or a shorter gap.")
    for name, ticks in groupby(moves):
        print(f"{len(list(ticks)):2} x {name}")


if __name__ == "__main__":
    main()
