"""One world's solids, and the search for those near a place."""

import math
from collections.abc import Iterable, Iterator, KeysView
from itertools import count, product

from horizon.geometry import Aabb
from horizon.world.collision.level import Level
from horizon.world.entities import Entity
from horizon.world.errors import WorldError
from horizon.world.solids.solid import Column, Solid

MOST_SCANNED = 12
COLUMN_WIDTH = 8
PADDING = 2.0
"""How far a solid may move after the grid is built and still be found."""
MOST_COLUMNS = 64
_NEAR_MARGIN = 0.25
_HUGE_COLUMNS = 4096


class SolidIndex:
    """A few solids are scanned. More go into a grid of columns, built at most once a tick."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.rebuilds = 0
        self._order: dict[Solid, int] = {}
        self._serials = count()
        self._grid: dict[Column | None, set[Solid]] | None = None
        """Under None are those too large to enter column by column."""
        self._tops: dict[Column, float] = {}

    @property
    def all(self) -> KeysView[Solid]:
        """A view, in the order of registration. It may hold some that report themselves removed."""
        return self._order.keys()

    def __bool__(self) -> bool:
        return bool(self._order)

    def add(self, solid: Solid) -> None:
        if solid.index is not None:
            raise WorldError(f"{solid} is in a world already; remove it from there first")
        if not (solid.bounds.low.is_finite() and solid.bounds.high.is_finite()):
            raise WorldError(f"{solid} has the bounds {solid.bounds}; they must be finite")
        solid.index, self._order[solid] = self, next(self._serials)
        self.moved(solid)

    def remove(self, solid: Solid) -> None:
        """Removing one that is not here does nothing."""
        if self._order.pop(solid, None) is not None:
            solid.index = None
            self._tops.clear()

    def moved(self, solid: Solid) -> None:
        """Makes a solid that jumped be found at once, instead of from the next tick."""
        self._tops.clear()
        if self._grid is not None:
            for column in _columns(solid.bounds.inflate(PADDING), _HUGE_COLUMNS) or [None]:
                self._grid.setdefault(column, set()).add(solid)

    def next_tick(self) -> None:
        self._grid = None
        self._tops.clear()

    def near(self, area: Aabb) -> list[Solid]:
        """The live solids whose bounds meet or touch the area, in the order of registration."""
        found = []
        for solid in list(self._candidates(area)):
            if solid.removed:
                self.remove(solid)
            elif _meet(solid.bounds, area):
                found.append(solid)
        return found

    def _candidates(self, area: Aabb) -> Iterable[Solid]:
        columns = _columns(area, MOST_COLUMNS) if len(self._order) > MOST_SCANNED else None
        if columns is None:
            return self._order
        if self._grid is None:
            self._grid = {}
            self.rebuilds += 1
            for solid in self._order:
                self.moved(solid)
        entered = set().union(*(self._grid.get(column, ()) for column in (*columns, None)))
        return sorted(filter(self._order.__contains__, entered), key=self._order.__getitem__)

    def stopping(self, entity: Entity | None, area: Aabb) -> list[Solid]:
        return [solid for solid in self.near(area) if solid.stops(entity)]

    def touches(self, area: Aabb, entity: Entity | None = None) -> bool:
        """Only the solids that the entity collides with count."""
        return any(solid.touches(area) for solid in self.stopping(entity, area))

    def standing_on(self, entity: Entity) -> Solid | None:
        solids = self.stopping(entity, entity.box.inflate(_NEAR_MARGIN))
        return next((solid for solid in solids if solid.supports(entity)), None)

    def is_near(self, entity: Entity) -> bool:
        """Whether it is on or beside a solid."""
        return self.touches(entity.box.inflate(_NEAR_MARGIN), entity)

    def over(self, x: int, z: int) -> list[Solid]:
        return self.near(Aabb(x, -math.inf, z, x + 1, math.inf, z + 1))

    def cover_top(self, x: int, z: int) -> float:
        """The highest top over a block column, or NaN. It is kept for the tick."""
        solids = self.over(x, z)
        if solids and (x, z) not in self._tops:
            tops = (solid.cover_top(x, z) for solid in solids)
            self._tops[x, z] = max((top for top in tops if not math.isnan(top)), default=math.nan)
        return self._tops[x, z] if solids else math.nan


def _columns(area: Aabb, most: int) -> Iterator[Column] | None:
    """None if there are more than that."""
    ends = (area.min_x, area.max_x, area.min_z, area.max_z)
    if not all(map(math.isfinite, ends)):
        return None
    x0, x1, z0, z1 = (math.floor(end) // COLUMN_WIDTH for end in ends)
    if (x1 - x0 + 1) * (z1 - z0 + 1) > most:
        return None
    return product(range(x0, x1 + 1), range(z0, z1 + 1))


def _meet(a: Aabb, b: Aabb) -> bool:
    return all(a.min(axis) <= b.max(axis) and b.min(axis) <= a.max(axis) for axis in range(3))
