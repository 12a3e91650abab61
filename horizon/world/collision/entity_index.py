"""A level's entities: an ordinary list to its user, and a grid for finding those in the way."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from horizon.geometry.aabb import Aabb
from horizon.geometry.scalars import EPSILON
from horizon.world.collision.columns import MOST_SCANNED, ColumnGrid
from horizon.world.collision.entity_list import EntityList
from horizon.world.entities import Entity

_COLUMN_WIDTH: Final = 4.0
_SCANS_AFTER_AN_EDIT: Final = 16
"""Filling the grid again costs as much as many scans, so it waits for the edits to pause."""


@final
@mypyc_attr(serializable=True)
class EntityIndex:
    """The grid catches up at each search, with the list and with the entities that have moved."""

    def __init__(self) -> None:
        self.entities: list[Entity] = EntityList()
        self._edits = 0
        self._scans_left = 0
        self._entered: list[Entity] = []
        self._changed: set[int] = set()
        self._grid = ColumnGrid(_COLUMN_WIDTH)

    def use(self, entities: list[Entity]) -> None:
        """Follows that very list from now on."""
        if entities is not self.entities:
            self.entities = entities
            self._start_over()

    def in_the_way(self, mover: Entity | None, region: Aabb) -> list[Entity]:
        """`getEntityCollisions` gives those that stop the mover, in the order of the list."""
        if region.mean_size < EPSILON:
            return []
        around = region.grown_by(EPSILON)
        return [
            each
            for each in self._candidates(around)
            if each.collidable
            and not (each.spectator or each.removed)
            and each.box.intersects(around)
            and (mover is None or not mover.rides_with(each))
        ]

    def _candidates(self, region: Aabb) -> list[Entity]:
        if len(self.entities) <= MOST_SCANNED:
            return self.entities
        self._notice_edits()
        if self._scans_left:
            self._scans_left -= 1
            return self.entities
        for number in range(len(self._entered), len(self.entities)):
            self._entered.append(self.entities[number])
            self._changed.add(number)
        while self._changed:
            number = self._changed.pop()
            if number < len(self._entered):  # else it comes from one that has left the list
                entity = self._entered[number]
                entity.watch(self._changed, number)
                self._grid.put(number, entity.box if entity.collidable else None)
        met = [each for each in self._grid.near_in_any_order(region) if self._meets(each, region)]
        return [self._entered[number] for number in (sorted(set(met)) if len(met) > 1 else met)]

    def _meets(self, number: int, region: Aabb) -> bool:
        return self._entered[number].box.intersects(region)

    def _notice_edits(self) -> None:
        """A list of the user's own cannot tell of its edits, so it is compared every time."""
        entities = self.entities
        if isinstance(entities, EntityList):
            if entities.edits != self._edits:
                self._edits = entities.edits
                self._start_over()
        elif entities != self._entered and entities[: len(self._entered)] != self._entered:
            self._start_over()

    def _start_over(self) -> None:
        self._entered, self._grid = [], ColumnGrid(_COLUMN_WIDTH)
        self._changed.clear()
        self._scans_left = _SCANS_AFTER_AN_EDIT
