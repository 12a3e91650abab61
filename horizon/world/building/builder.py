"""A world's own building: it works each act out in a draft, and only then stores the result."""

from collections.abc import Callable
from typing import final

from mypy_extensions import mypyc_attr

from horizon.blocks.behaviour.building import minds_neighbours
from horizon.blocks.behaviour.building_rules.terms import state_at
from horizon.blocks.behaviour.click import Placer
from horizon.blocks.behaviour.items import BlockItem, Refusal
from horizon.blocks.behaviour.level_access import MAX_DEPTH, Reason
from horizon.blocks.behaviour.site import Site
from horizon.blocks.context import CollisionContext
from horizon.blocks.registry.states import BlockState, Registry
from horizon.geometry.directions import DIRECTIONS, opposite
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.java.floats import is_finite, to_float
from horizon.world.building.changes import Changes, ScheduledTick
from horizon.world.building.editor import LAST_CHUNK, OVERWORLD, Editor, TickKey, lowest
from horizon.world.collision.level import Level
from horizon.world.entities import Entity
from horizon.world.errors import WorldError
from horizon.world.storage.terrain import HEIGHT


@final
@mypyc_attr(serializable=True)
class Builder:
    """This is `world.building`, which holds what placement and updates need beyond the blocks.

    `heights` is the range of y in which blocks can be built. `random(bound)` is asked wherever the
    game draws a number from 0 up to a bound, and by default gives 0.
    """

    def __init__(self, registry: Registry, level: Level) -> None:
        self.heights = OVERWORLD
        self.random: Callable[[int], int] = lowest
        self._registry = registry
        self._level = level
        self._waiting: dict[TickKey, ScheduledTick] = {}

    @property
    def scheduled(self) -> list[ScheduledTick]:
        """These are the ticks that wait for `settle`, in the order in which they were asked for."""
        return list(self._waiting.values())

    def editor(self) -> Editor:
        """Starts a draft of the world as it is now."""
        heights = self.heights
        if heights.step != 1 or not -HEIGHT <= heights.start < heights.stop <= HEIGHT:
            raise WorldError(f"building.heights is {heights}; keep it within {HEIGHT:,} of zero")
        editor = Editor(self._registry, self._level.view, heights, self.random)
        editor.border, editor.earlier = self._level.border, self._waiting
        return editor

    def try_placing(
        self, item: BlockItem, hit: BlockHit, player: Entity, operator: bool
    ) -> tuple[Editor, Refusal | None]:
        """Drafts a click. The player is in its own way, even if it is not in the world."""
        editor = self.editor()
        editor.entities = [player, *self._level.index.entities]
        return editor, editor.place(item, hit, placer_of(player, item, operator))

    def place(
        self, item: BlockItem, hit: BlockHit, player: Entity, operator: bool, dry_run: bool
    ) -> Changes:
        """Has the player use the item."""
        editor, refusal = self.try_placing(item, hit, player, operator)
        return self._finish(editor, dry_run, refusal)

    def set(self, pos: BlockPos, state: BlockState, dry_run: bool) -> Changes:
        """Stores a state, and spreads the updates."""
        editor = self.editor()
        editor.set_block(_site_within(editor, pos), state, Reason.SET)
        return self._finish(editor, dry_run)

    def remove(self, pos: BlockPos, dry_run: bool) -> Changes:
        """Takes a block away, and spreads the updates."""
        editor = self.editor()
        editor.remove(_site_within(editor, pos), Reason.REMOVED)
        return self._finish(editor, dry_run)

    def settle(self) -> Changes:
        """Runs the waiting ticks, and those that they lead to."""
        editor = self.editor()
        editor.settle()
        changes = self._finish(editor, False)
        self._waiting = {}
        return changes

    def update_after(self, store: Callable[[], None], a: BlockPos, b: BlockPos) -> Changes:
        """Stores a box of blocks, then updates each from all sides, and those around the box."""
        low = BlockPos(min(a.x, b.x), min(a.y, b.y), min(a.z, b.z))
        high = BlockPos(max(a.x, b.x), max(a.y, b.y), max(a.z, b.z))
        editor = self.editor()
        _site_within(editor, low)
        _site_within(editor, high)
        store()
        for y in range(low.y, high.y + 1):
            for z in range(low.z, high.z + 1):
                for x in range(low.x, high.x + 1):
                    site = Site(self._registry, editor.draft, x, y, z)
                    if minds_neighbours(state_at(site)):
                        editor.refresh(site)
                    if x in (low.x, high.x) or y in (low.y, high.y) or z in (low.z, high.z):
                        _update_outside(editor, site, low, high)
        return self._finish(editor, False)

    def _finish(self, editor: Editor, dry_run: bool, refusal: Refusal | None = None) -> Changes:
        terrain = self._level.terrain
        if not dry_run:
            if terrain is None:
                raise WorldError(
                    "this world only reads your own blocks; pass dry_run=True and apply the result"
                )
            for change in editor.changes:
                terrain.set_block(change.pos.x, change.pos.y, change.pos.z, change.after)
            self._waiting.update(editor.waiting)
        return editor.outcome(refusal)


def placer_of(player: Entity, item: BlockItem, operator: bool) -> Placer:
    """Returns what placement asks about a player who holds that item."""
    if not (is_finite(to_float(player.yaw)) and is_finite(to_float(player.pitch))):
        raise WorldError(f"{player} looks at {player.yaw} {player.pitch}; give finite angles")
    body = CollisionContext(
        player.position.y, descending=player.descending, held_item=item.name, placing=True
    )
    return Placer(player.yaw, player.pitch, body, operator)


def _site_within(editor: Editor, pos: BlockPos) -> Site:
    site = editor.site(pos)
    if not editor.holds(site):
        raise WorldError(
            f"nothing can be built at {pos.x} {pos.y} {pos.z}; keep x and z within "
            f"{16 * LAST_CHUNK:,} of zero and y from {editor.min_y} to {editor.max_y}, "
            "or widen world.building.heights"
        )
    return site


def _update_outside(editor: Editor, site: Site, low: BlockPos, high: BlockPos) -> None:
    for side in DIRECTIONS:
        other = site.beside(side)
        inside = low.x <= other.x <= high.x and low.z <= other.z <= high.z
        if not (inside and low.y <= other.y <= high.y) and minds_neighbours(state_at(other)):
            editor.notify(other, state_at(site).block)
            editor.reshape(other, opposite(side), state_at(site), MAX_DEPTH)
