"""Counts the ticks in which each mechanic was at work, and those in which it was not."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from horizon.parity.stream.lines import Lines
from horizon.physics.climbing import on_climbable
from horizon.physics.mover import Mover
from horizon.physics.player import Player
from horizon.physics.poses import is_crawling
from horizon.physics.state import Pose
from horizon.physics.stats import PLAIN
from horizon.world.momentum import AIR_DRAG
from horizon.world.moving.footing import TREAD_DEPTH, block_at_feet, block_under
from horizon.world.moving.surroundings import Surroundings

_OF_ANY: Final = [
    "on the ground",
    "against a wall",
    "bouncing",
    "stuck",
    "in powder snow",
    "in a bubble column",
    "on slippery ground",
    "on slowing ground",
    "far out",
]
_IN_FLUIDS: Final = ["in water", "in lava", "in flowing fluid"]
_OF_PLAYERS: Final = [
    "grazing a wall",
    "sprinting",
    "sprinting without the key",
    "waiting to jump",
    "crouching",
    "crawling",
    "sneaking over an edge",
    "inside a block",
    "climbing",
    "sliding on honey",
    "swimming",
    "gliding",
    "flying",
    "without physics",
    "using an item",
    "under an effect",
    "scaled",
]
_MECHANICS: Final = [*_OF_ANY, *_IN_FLUIDS, *_OF_PLAYERS]
_OF_KIND: Final = {
    "player": _MECHANICS,
    "item": [*_OF_ANY, *_IN_FLUIDS],
    "falling block": _OF_ANY,
}
_HONEY_SLIDE: Final = (-0.05 - 0.08) * AIR_DRAG

DEMANDED: Final = [
    f"{kind} {mechanic} {way}"
    for kind, mechanics in _OF_KIND.items()
    for mechanic in mechanics
    for way in ("true", "false")
]


@final
class Outcomes:
    """Each tick notes the mechanics in the order of the lists above."""

    def __init__(self, around: Surroundings) -> None:
        self._around: Final = around
        self._counts = vec[i64]([0] * len(_MECHANICS))
        self._next: i64 = 0
        self._ticks: i64 = 0

    def _count(self, happened: bool) -> None:
        if happened:
            self._counts[self._next] += 1
        self._next += 1

    def note(self, mover: Mover) -> None:
        """Counts a tick of any entity."""
        self._ticks, self._next = self._ticks + 1, 0
        here, grounded = block_at_feet(self._around, mover), mover.on_ground
        floor = block_under(self._around, mover, TREAD_DEPTH).material if grounded else None
        self._count(grounded)
        self._count(mover.horizontal_collision)
        self._count(floor is not None and floor.bounce > 0.0 and mover.velocity.y > 0.0)
        self._count(mover.stuck_multiplier.x != 0.0)
        self._count(mover.in_powder_snow)
        self._count(here.is_open_water and not here.state.block.is_a("LiquidBlock"))
        self._count(floor is not None and floor.friction > 0.7)
        self._count(floor is not None and floor.speed_factor < 1.0)
        self._count(abs(mover.position.x) > 1.0e6 or abs(mover.position.z) > 1.0e6)
        self._count(mover.in_water)
        self._count(mover.in_lava)
        self._count(here.has_fluid and not here.is_source)

    def note_player(self, player: Player) -> None:
        """Counts the rest of a player's tick."""
        around, feet, support = self._around, player.position, player.supporting_block
        overhangs = support is not None and abs(float(support.x) + 0.5 - feet.x) > 0.75
        self._count(player.minor_horizontal_collision)
        self._count(player.sprinting)
        self._count(player.sprinting and not player.keys.sprint)
        self._count(player.on_ground and player.jump_cooldown > 1)
        self._count(player.pose is Pose.CROUCHING)
        self._count(is_crawling(player))
        self._count(player.descending and overhangs)
        self._count(block_at_feet(around, player).material.suffocates and not player.on_ground)
        self._count(on_climbable(around, player))
        self._count(player.velocity.y == _HONEY_SLIDE)
        self._count(player.swimming)
        self._count(player.gliding)
        self._count(player.flying)
        self._count(player.no_physics)
        self._count(player.using_item)
        self._count(player.effects is not PLAIN.effects)
        self._count(player.box_scale != 1.0)

    def tally(self, out: Lines, kind: str) -> None:
        """Adds the run's counts to those of the report."""
        _add(out, f"{kind} ticks", self._ticks)
        for place, mechanic in enumerate(_OF_KIND[kind]):
            _add(out, f"{kind} {mechanic} true", self._counts[place])
            _add(out, f"{kind} {mechanic} false", self._ticks - self._counts[place])


def _add(out: Lines, outcome: str, count: int) -> None:
    if count:
        out.outcomes[outcome] = out.outcomes.get(outcome, 0) + count
