"""`Level.setBlock` and all that it sets off on a server, worked out in a draft over any view."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.building import (
    ARRIVALS,
    DEPARTURES,
    DIAGONAL_UPDATES,
    REACTIONS,
    TICKS,
    update_shape,
)
from horizon.blocks.behaviour.building_rules.terms import default_of, state_at
from horizon.blocks.behaviour.click import Placer
from horizon.blocks.behaviour.items import BlockItem, Refusal
from horizon.blocks.behaviour.level_access import (
    MAX_DEPTH,
    SHAPE_ORDER,
    LevelAccess,
    Reason,
    Spread,
    reshape_around,
)
from horizon.blocks.behaviour.shapes import collision_for
from horizon.blocks.behaviour.site import Site
from horizon.blocks.context import CollisionContext
from horizon.blocks.registry.properties import LEVEL
from horizon.blocks.registry.states import Block, BlockState, Registry
from horizon.blocks.view import BlockView
from horizon.geometry.directions import Direction
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.world.building.changes import Change, Changes, ScheduledTick
from horizon.world.building.draft import Draft
from horizon.world.building.update_queue import Task, UpdateQueue
from horizon.world.collision.border import Border
from horizon.world.entities import Entity, is_unobstructed
from horizon.world.errors import WorldError

OVERWORLD: Final = range(-64, 320)
LAST_CHUNK: Final = 2_097_061
"""The game stores blocks up to this chunk each way, which is well beyond the widest border."""

TickKey = tuple[int, int, int, str, bool]
"""A place, a name and whether that is of a fluid. No two waiting ticks have the same."""

_NOTICE_ORDER: Final = [
    Direction.WEST,
    Direction.EAST,
    Direction.DOWN,
    Direction.UP,
    Direction.NORTH,
    Direction.SOUTH,
]
_FALLING_LEVEL: Final = 8
_WIDEST_BORDER: Final = Border()


def lowest(_bound: int) -> int:
    """Stands in for the game's random numbers by always drawing zero."""
    return 0


@final
class Editor(LevelAccess):
    """An editor changes its own `draft` of a view, and notes the `changes` and the new `ticks`.

    The view is only read. `earlier` holds the ticks that were waiting before, and is only read too.
    """

    def __init__(
        self,
        registry: Registry,
        view: BlockView,
        heights: range = OVERWORLD,
        draw: Callable[[int], int] = lowest,
    ) -> None:
        super().__init__(heights)
        self.registry: Final = registry
        self.draft: Final = Draft(view)
        self.changes: Final[list[Change]] = []
        self.ticks: Final[list[ScheduledTick]] = []
        self.border = _WIDEST_BORDER
        self.entities: list[Entity] = []
        self.earlier: dict[TickKey, ScheduledTick] = {}
        self.waiting: dict[TickKey, ScheduledTick] = {}
        self.cause: Change | None = None
        self._draw: Final = draw
        self._queue: Final = UpdateQueue()

    def site(self, pos: BlockPos) -> Site:
        """Returns a position in the draft."""
        return Site(self.registry, self.draft, pos.x, pos.y, pos.z)

    def outcome(self, refusal: Refusal | None = None) -> Changes:
        """Returns all that has happened so far."""
        return Changes(self.changes, self.ticks, refusal)

    # What a caller starts.

    def place(self, item: BlockItem, hit: BlockHit, placer: Placer) -> Refusal | None:
        """Uses the item on what the player's crosshair hit, or says why that places nothing."""
        aimed = item.aimed(hit)
        return item.place(item.click(self, placer, aimed, self.site(aimed.pos)))

    def refresh(self, site: Site) -> None:
        """Updates a block as if each of its neighbours had just changed."""
        self.notify(site, state_at(site).block)
        for side in SHAPE_ORDER:
            self.reshape(site, side, site.block(side), MAX_DEPTH)

    def settle(self) -> None:
        """Lets time pass until no tick is waiting. Only those with a rule in `TICKS` act."""
        self.waiting, self.earlier = self.earlier | self.waiting, {}
        timetable: dict[int, list[ScheduledTick]] = {}
        now, unlisted = 0, list(self.waiting.values())
        while self.waiting:
            for tick in unlisted:
                timetable.setdefault(now + tick.delay, []).append(tick)
            now, listed = min(timetable), len(self.ticks)
            self._run(timetable.pop(now))
            unlisted = self.ticks[listed:]
        self.cause = None

    def _run(self, due: list[ScheduledTick]) -> None:
        """None of one game tick's ticks counts as waiting while the first of them runs."""
        for tick in due:
            del self.waiting[tick.pos.x, tick.pos.y, tick.pos.z, tick.name, tick.is_fluid]
        for tick in due:
            site = self.site(tick.pos)
            if not tick.is_fluid and state_at(site).block.name == tick.name:
                self.cause = tick.cause
                TICKS.of(state_at(site)).run(self, site)

    # What rules ask.

    def random(self, bound: int) -> int:
        drawn = self._draw(bound)
        if not 0 <= drawn < bound:
            raise WorldError(f"`random({bound})` gave {drawn}; let it draw from 0 to {bound - 1}")
        return drawn

    def holds(self, site: Site) -> bool:
        across = max(abs(site.x >> 4), abs(site.z >> 4)) <= LAST_CHUNK
        return across and self.min_y <= site.y <= self.max_y

    def is_inside_border(self, site: Site) -> bool:
        border, x, z = self.border, float(site.x), float(site.z)
        return border.min_x <= x < border.max_x and border.min_z <= z < border.max_z

    def is_unobstructed(self, state: BlockState, site: Site, who: CollisionContext | None) -> bool:
        shape = collision_for(who, state, site.view, site.x, site.y, site.z)
        return is_unobstructed(shape.move(_pos_of(site).corner()), self.entities)

    def schedule(self, site: Site, block: Block, delay: int) -> None:
        self._schedule(site, block.name, False, delay)

    def schedule_fluid(self, site: Site, fluid: str, delay: int) -> None:
        self._schedule(site, fluid, True, delay)

    def _schedule(self, site: Site, name: str, is_fluid: bool, delay: int) -> None:
        key: TickKey = (site.x, site.y, site.z, name, is_fluid)
        if key not in self.waiting and key not in self.earlier:
            tick = ScheduledTick(_pos_of(site), name, is_fluid, delay, self.cause)
            self.waiting[key] = tick
            self.ticks.append(tick)

    def is_scheduled(self, site: Site, block: Block) -> bool:
        key: TickKey = (site.x, site.y, site.z, block.name, False)
        return key in self.waiting or key in self.earlier

    def set_block(
        self, site: Site, state: BlockState, reason: Reason, spread: Spread = Spread.EVERYTHING
    ) -> bool:
        return self._set(site, state, reason, spread, MAX_DEPTH)

    def remove(self, site: Site, reason: Reason) -> None:
        self._set(site, _what_remains(state_at(site)), reason, Spread.EVERYTHING, MAX_DEPTH)

    def notify(self, site: Site, source: Block, state: BlockState | None = None) -> None:
        self._queue.add(_Notice(self, site, source, state))

    def notify_around(self, site: Site, source: Block, skip: Direction | None = None) -> None:
        self._queue.add(_Notices(self, site, source, skip))

    def reshape(self, site: Site, side: Direction, neighbour: BlockState, depth: int) -> None:
        self._queue.add(_ShapeUpdate(self, site, side, neighbour, depth))

    # How a change spreads.

    def adapt(self, site: Site, side: Direction, neighbour: BlockState, depth: int) -> None:
        """`updateOrDestroy` gives a block the state that `updateShape` asks for."""
        before = state_at(site)
        after = update_shape(before, self, site, side, neighbour)
        if after is before:
            return
        if after.is_air:
            self._set(site, _what_remains(before), Reason.BROKE, Spread.EVERYTHING, depth)
        else:
            self._set(site, after, Reason.ADAPTED, Spread.NO_NOTICES, depth)

    def _set(
        self, site: Site, state: BlockState, reason: Reason, spread: Spread, depth: int
    ) -> bool:
        before = state_at(site)
        if state is before or not self.holds(site):
            return False
        cause = self.cause
        self.cause = change = Change(_pos_of(site), before, state, reason, cause)
        self.changes.append(change)
        self.draft.states[site.x, site.y, site.z] = state
        notifies = spread is Spread.EVERYTHING or spread is Spread.NO_SHAPES
        if notifies and (before.block is not state.block or state.block.is_a("BaseRailBlock")):
            DEPARTURES.of(before).depart(self, site)
        stayed = state_at(site).block is state.block
        if stayed:
            ARRIVALS.of(state).arrive(self, site, before)
        if state_at(site) is state:  # or else whatever replaced it has told the neighbours
            if notifies:
                self.notify_around(site, before.block)
            if depth > 0 and (spread is Spread.EVERYTHING or spread is Spread.NO_NOTICES):
                left = depth - 1
                DIAGONAL_UPDATES.of(before).spread(self, site, left)
                reshape_around(self, site, state, left)
                DIAGONAL_UPDATES.of(state).spread(self, site, left)
        self.cause = cause
        return stayed


def _pos_of(site: Site) -> BlockPos:
    return BlockPos(site.x, site.y, site.z)


def _what_remains(state: BlockState) -> BlockState:
    """`createLegacyBlock` gives the block of the fluid that a state holds, or air."""
    fluid = state.fluid
    if fluid.is_empty or fluid.is_source:
        return default_of(fluid.type if fluid.is_source else "air", state)
    return state.with_value(LEVEL, min(state.get(LEVEL), _FALLING_LEVEL))


class _Errand(Task):
    """This task remembers the change that led to it."""

    def __init__(self, editor: Editor, site: Site) -> None:
        self.editor: Final = editor
        self.site: Final = site
        self.cause: Final = editor.cause

    def step(self) -> bool:
        editor = self.editor
        outer, editor.cause = editor.cause, self.cause
        more = self.act()
        editor.cause = outer
        return more

    def act(self) -> bool:
        """Takes the next step, and says whether another remains."""
        raise NotImplementedError


@final
class _ShapeUpdate(_Errand):
    """The neighbour is the state that it had when this was asked for, whatever it is by now."""

    def __init__(
        self, editor: Editor, site: Site, side: Direction, neighbour: BlockState, depth: int
    ) -> None:
        super().__init__(editor, site)
        self.side: Final = side
        self.neighbour: Final = neighbour
        self.depth: Final = depth

    def act(self) -> bool:
        self.editor.adapt(self.site, self.side, self.neighbour, self.depth)
        return False


@final
class _Notice(_Errand):
    """One block hears of a change."""

    def __init__(self, editor: Editor, site: Site, source: Block, state: BlockState | None) -> None:
        super().__init__(editor, site)
        self.source: Final = source
        self.state: Final = state

    def act(self) -> bool:
        state = state_at(self.site) if self.state is None else self.state
        REACTIONS.of(state).react(self.editor, self.site, self.source)
        return False


@final
class _Notices(_Errand):
    """The neighbours of a site hear of a change, one at each step."""

    def __init__(self, editor: Editor, site: Site, source: Block, skip: Direction | None) -> None:
        super().__init__(editor, site)
        self.source: Final = source
        self.skip: Final = skip
        self.told: i64 = 0

    def act(self) -> bool:
        side = _NOTICE_ORDER[self.told]
        self.told += 1
        if side is not self.skip:
            site = self.site.beside(side)
            REACTIONS.of(state_at(site)).react(self.editor, site, self.source)
        return self.told < len(_NOTICE_ORDER)
