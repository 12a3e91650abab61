"""One world's solids, the search for those near a place, and their part in its collision."""

import math
from collections.abc import KeysView

from horizon.geometry import Aabb, BlockHit, BlockPos, Vec3
from horizon.world.collision.columns import MOST_SCANNED, ColumnGrid
from horizon.world.collision.level import Level, Move
from horizon.world.entities import Entity
from horizon.world.errors import WorldError
from horizon.world.solids import motion, riding
from horizon.world.solids.solid import Column, Solid, meet

COLUMN_WIDTH = 8.0
PADDING = 2.0
"""A solid may move this far after the grid is brought up to date, and still be found."""
JUST_INSIDE = 1e-6
_NEAR_MARGIN = 0.25


class SolidIndex:
    """A few solids are scanned. More go into a grid of columns, updated at most once a tick."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.rebuilds = 0
        self._numbers: dict[Solid, int] = {}
        self._solids: dict[int, Solid] = {}
        self._added = 0
        self._grid = ColumnGrid(COLUMN_WIDTH)
        self._entered: dict[Solid, Aabb] = {}
        self._grid_is_current = False
        self._tops: dict[Column, float] = {}

    @property
    def all(self) -> KeysView[Solid]:
        """This view is in the order of registration. It may hold some that are marked removed."""
        return self._numbers.keys()

    def __bool__(self) -> bool:
        return bool(self._numbers)

    def add(self, solid: Solid) -> None:
        """Puts a solid into this world. It is found at once."""
        if solid.index is not None:
            raise WorldError(f"{solid} is in a world already; remove it from there first")
        if not (solid.bounds.low.is_finite() and solid.bounds.high.is_finite()):
            raise WorldError(f"{solid} has the bounds {solid.bounds}; they must be finite")
        self._added += 1
        self._numbers[solid], self._solids[self._added] = self._added, solid
        solid.index = self.level.obstacles = self
        self.moved(solid)

    def remove(self, solid: Solid) -> None:
        """Takes a solid out of this world. Removing one that is not here does nothing."""
        if number := self._numbers.pop(solid, None):
            del self._solids[number], self._entered[solid]
            self._grid.put(number, None)
            self._tops.clear()
            solid.index = None
            self.level.obstacles = self or None

    def moved(self, solid: Solid) -> None:
        """Makes a solid that jumped be found at once, instead of from the next tick."""
        self._tops.clear()
        if solid in self._numbers and self._entered.get(solid) != solid.bounds:
            self._entered[solid] = solid.bounds
            self._grid.put(self._numbers[solid], solid.bounds.inflate(PADDING))

    def next_tick(self) -> None:
        """Forgets what was worked out from the poses of the last tick."""
        self._grid_is_current = False
        self._tops.clear()

    def tick(self) -> None:
        """Finds the riders, takes the new poses, and then moves the entities along."""
        for solid in [each for each in self.all if each.removed]:
            self.remove(solid)
        entities = [each for each in self.level.index.entities if self and not each.removed]
        mounts = {each: self.standing_on(each) for each in entities}
        before = {solid: solid.bounds for solid in self.all}
        for solid in before:
            solid.advance()
        self.next_tick()
        riding.move_along(self.level, mounts, before)

    def near(self, area: Aabb) -> list[Solid]:
        """Returns the live solids whose bounds meet or touch the area, in registration order."""
        found = []
        for solid in self._candidates(area):
            if solid.removed:
                self.remove(solid)
            elif meet(solid.bounds, area):
                found.append(solid)
        return found

    def _candidates(self, area: Aabb) -> list[Solid]:
        if len(self._numbers) <= MOST_SCANNED or self._grid.is_wide(area):
            return list(self._numbers)
        if not self._grid_is_current:
            self._grid_is_current = True
            self.rebuilds += 1
            for solid, bounds in self._entered.items():
                if solid.bounds is not bounds:
                    self.moved(solid)
        return [self._solids[number] for number in self._grid.near(area)]

    def stopping(self, entity: Entity | None, area: Aabb) -> list[Solid]:
        """Returns those near the area that the entity collides with."""
        return [solid for solid in self.near(area) if solid.stops(entity)]

    def touches(self, area: Aabb, entity: Entity | None = None) -> bool:
        """Says whether a solid that the entity collides with is in the area."""
        return any(solid.touches(area) for solid in self.stopping(entity, area))

    def standing_on(self, entity: Entity) -> Solid | None:
        """Returns the first solid that supports the entity, or None."""
        solids = self.stopping(entity, entity.box.inflate(_NEAR_MARGIN))
        return next((solid for solid in solids if solid.supports(entity)), None)

    def is_near(self, entity: Entity) -> bool:
        """Says whether the entity is on or beside a solid."""
        return self.touches(entity.box.inflate(_NEAR_MARGIN), entity)

    def over(self, x: int, z: int) -> list[Solid]:
        """Returns those whose bounds meet or touch a block column."""
        return self.near(Aabb(x, -math.inf, z, x + 1, math.inf, z + 1))

    def cover_top(self, x: int, z: int) -> float:
        """Returns the highest top over a block column, or NaN. It is kept for the tick."""
        solids = self.over(x, z)
        if solids and (x, z) not in self._tops:
            tops = (solid.cover_top(x, z) for solid in solids)
            self._tops[x, z] = max((top for top in tops if not math.isnan(top)), default=math.nan)
        return self._tops[x, z] if solids else math.nan

    def adjust(self, move: Move) -> Move:
        """Returns the move among solids too, which is the game's own if it meets none."""
        solids = self.stopping(move.entity, motion.reach(move))
        return motion.among(self.level, solids, move) if solids else move

    def clip(self, start: Vec3, end: Vec3, block_hit: BlockHit | None) -> BlockHit | None:
        """Returns whichever a ray hits first, the block on a tie."""
        first = block_hit
        for solid in self.near(Aabb.between(start, end)):
            fraction, normal = solid.clip(start, end)
            point = start.lerp(end, fraction)
            if not math.isnan(fraction) and (
                first is None
                or start.distance_to_sqr(point) < start.distance_to_sqr(first.location)
            ):
                pos = BlockPos.containing(point - normal * JUST_INSIDE)
                first = BlockHit(point, normal.nearest_direction(), pos, fraction == 0.0)
        return first
