"""`applyEffectsFromBlocks`: which blocks an entity passed through in a tick, and in what order."""

from typing import Final, final

from mypy_extensions import i64

from horizon.geometry.movement import z_before_x
from horizon.geometry.positions import BlockPos
from horizon.geometry.scalars import FLOAT_EPSILON
from horizon.geometry.sweeps import sweep_intersected_blocks
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import to_float
from horizon.physics.block_effects import INSIDE, NO_EFFECT, UNDERFOOT, Passage
from horizon.physics.mover import Mover
from horizon.world.momentum import Leg
from horizon.world.moving.footing import TREAD_DEPTH, block_under
from horizon.world.moving.surroundings import Surroundings
from horizon.world.storage.kinds import ACTING

_STILL_SQR: Final = to_float(FLOAT_EPSILON * FLOAT_EPSILON)
_FAR_SQR: Final = (1.0 - FLOAT_EPSILON) * (1.0 - FLOAT_EPSILON)
_MOST_STEPS: Final = 16
_WORTH_A_LOOK_SQR: Final = 64.0
"""Over a longer leg than this, looking for blocks first would cost more than the sweep."""


def apply_block_effects(around: Surroundings, mover: Mover) -> None:
    """Lets blocks act along the path of this tick's moves, which then starts afresh."""
    path, feet = mover.path, mover.position
    if not path:
        path.append(Leg(feet, feet, None))
    elif path[-1].end.distance_to_sqr(feet) > _STILL_SQR:
        path.append(Leg(path[-1].end, feet, None))
    mover.last_path, mover.path = path, []
    repeat_block_effects(around, mover)


def repeat_block_effects(around: Surroundings, mover: Mover) -> None:
    """`applyEffectsFromBlocksForLastMovements` follows the latest path once more."""
    if mover.no_physics or mover.removed:
        return
    if mover.on_ground:
        UNDERFOOT.of(block_under(around, mover, TREAD_DEPTH).state).act(mover)
    for leg in mover.last_path:
        if _may_meet_an_effect(around, mover, leg):
            _Sweep(around, mover).follow(mover.last_path)
            break


def _may_meet_an_effect(around: Surroundings, mover: Mover, leg: Leg) -> bool:
    """Spares most ticks the sweep, which stays inside the box around both ends of a leg."""
    if leg.start.distance_to_sqr(leg.end) > _WORTH_A_LOOK_SQR:
        return True
    hull = mover.box_at(leg.start) | mover.box_at(leg.end)
    return around.has_any(ACTING, hull.grown_by(FLOAT_EPSILON))


@final
class _Sweep:
    """`checkInsideBlocks` lets each block act once, however often the path meets it."""

    def __init__(self, around: Surroundings, mover: Mover) -> None:
        self.around: Final = around
        self.mover: Final = mover
        self.entered: Final[set[BlockPos]] = set()

    def follow(self, path: list[Leg]) -> None:
        """A leg gets sixteen steps. If those run out, only the blocks at its end still count."""
        for leg in path:
            steps: i64 = _MOST_STEPS
            start = leg.start
            for end in _corners(leg):
                steps -= self._straight(start, end, steps)
                start = end
            if steps <= 0:
                self._straight(leg.end, leg.end, 1)

    def _straight(self, start: Vec3, end: Vec3, most_steps: i64) -> i64:
        """Visits the blocks between two points, and returns how many steps that took."""
        box = self.mover.box_at(end).deflate(FLOAT_EPSILON)
        far, view = start.distance_to_sqr(end) > _FAR_SQR, self.around.level.view
        latest: i64 = 0
        for pos, step in sweep_intersected_blocks(start, end, box):
            if step >= most_steps:
                break
            latest = step
            effect = INSIDE.of(view.block_state(pos.x, pos.y, pos.z))
            if effect is NO_EFFECT or pos in self.entered:
                continue
            precise = far or box.intersects_block(pos)
            passage = Passage(self.around, self.mover, pos, start, end, precise)
            if effect.is_entered(passage):
                self.entered.add(pos)
                effect.act(passage)
        return latest + 1


def _corners(leg: Leg) -> list[Vec3]:
    """Returns where each straight part of a leg ends. A move went along one axis at a time."""
    way = leg.end - leg.start
    if leg.wanted is None or way.length_sqr() == 0.0:
        return [leg.end]
    x, y, z = Vec3(way.x, 0.0, 0.0), Vec3(0.0, way.y, 0.0), Vec3(0.0, 0.0, way.z)
    corners, reached = [], leg.start
    for part in [y, z, x] if z_before_x(leg.wanted) else [y, x, z]:
        if part.x != 0.0 or part.y != 0.0 or part.z != 0.0:
            reached += part
            corners.append(reached)
    return corners
