"""Feeds a tracker from a world's moves. Time is `world.ticks`, so that ages are exact."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from horizon.geometry import Aabb, Axis, BlockPos, Vec3
from horizon.geometry.vec3 import ZERO, VecLike
from horizon.world.collision.level import TICKS_A_SECOND, Level, Move
from horizon.world.contacts.bodies import Body, Flags
from horizon.world.contacts.placement import Placement, Result
from horizon.world.contacts.tracker import Tracker
from horizon.world.entities import Entity
from horizon.world.solids.frame import legs
from horizon.world.solids.index import SolidIndex
from horizon.world.solids.solid import Solid

_PROBE = 1e-4
"""Whatever is this near a face that was stopped is what stopped it."""
_INSET = 1e-6


@dataclass
class Hits:
    """These are what one move or placement met. Blocks and the border are its environment."""

    blocks: list[BlockPos] = field(default_factory=list)
    border: bool = False
    things: list[Entity | Solid] = field(default_factory=list)


class WorldContacts(Tracker):
    """Only tracked entities report their moves. What they hit is tracked for them, silently."""

    def __init__(self, level: Level, solids: SolidIndex) -> None:
        super().__init__(lifetime=TICKS_A_SECOND)
        self._level, self._solids = level, solids
        self._tracked: dict[Entity | Solid, Body] = {}
        self.latest = Hits()
        """This is what the move being reported hit, block by block."""

    def track(
        self, thing: Entity | Solid, name: Hashable = None, flags: Flags = Flags.REPORT
    ) -> Body:
        """Makes a new incarnation of it. Reports call it by `name`, or else by the thing itself.

        A name is unique, so whatever had it before is deleted.
        """
        self._level.listener = self.report_move
        if old := self.body_of(thing):
            self.delete(old)
        body = self._tracked[thing] = self.spawn(thing if name is None else name, flags)
        return body

    def body_of(self, thing: Entity | Solid) -> Body | None:
        """Returns the body under which it is tracked, or None."""
        body = self._tracked.get(thing)
        return body if body and self.exists(body) else None

    def forget_removed(self) -> None:
        """Deletes the bodies of removed things, and of solids that have left the world."""
        for thing, body in list(self._tracked.items()):
            gone = thing.removed or (isinstance(thing, Solid) and thing.index is None)
            if gone or not self.exists(body):
                self._tracked.pop(thing, None)
                if self.exists(body):
                    self.delete(body)

    def dispose(self) -> None:
        """The world goes on without reports."""
        super().dispose()
        self._tracked.clear()
        self._level.listener = None
        self.latest = Hits()

    def report_move(self, move: Move) -> None:
        """Reports a move that was just made, if its entity is tracked."""
        if (body := self.body_of(move.entity)) is None:
            return
        hits, floor = Hits(), Hits()
        for box, axis, probe in _probes(move):
            falling = axis is Axis.Y and probe < 0.0
            self._gather(floor if falling else hits, move.entity, _sliver(box, axis, probe))
            border = self._level.border
            if border.holds(box.bottom_center, box):
                hits.border |= border.shape().collide(axis, box, probe) != probe
        walls = bool(hits.blocks or hits.border)
        self.latest = Hits(
            list(dict.fromkeys(floor.blocks + hits.blocks)),
            hits.border,
            list(dict.fromkeys(floor.things + hits.things)),
        )
        placement = _MovePlacement(self, body, move, on_blocks=bool(floor.blocks))
        placement.succeed(self._level.ticks, self._bodies_of(self.latest), hit_environment=walls)

    def place(self, entity: Entity, position: VecLike) -> Result:
        """Teleports the entity if it fits there. If not, what is in the way is reported."""
        hits, origin = Hits(), (entity.position, entity.box)
        entity.move_to(position)  # since the border and some blocks ask where it is
        feet = entity.position
        try:
            self._gather(hits, entity, entity.box)
            hits.border = self._level.meets_border(feet, entity.box)
        finally:
            entity.put(*origin)
        body = self.body_of(entity) or self.track(entity)
        self.latest = hits
        if hits != Hits():
            environment = bool(hits.blocks or hits.border)
            return Placement(self, body).fail(
                self._level.ticks, self._bodies_of(hits), hit_environment=environment
            )
        self.teleport(body)
        entity.move_to(feet)
        entity.on_ground = body.contact = body.walkable = False
        return Result.PLACED

    def _bodies_of(self, hits: Hits) -> list[Body]:
        return [self.body_of(each) or self.track(each, flags=Flags.NONE) for each in hits.things]

    def _gather(self, hits: Hits, entity: Entity, area: Aabb) -> None:
        hits.blocks += self._level.blocks_met(area, entity)
        hits.things += self._level.index.in_the_way(entity, area)
        hits.things += [each for each in self._solids.stopping(entity, area) if each.touches(area)]


def _probes(move: Move) -> Iterator[tuple[Aabb, Axis, float]]:
    """Yields the box wherever it was stopped, with the way it was going; and then its footing."""
    done, wanted = ZERO, move.wanted
    for axis in legs(wanted):
        done = done.with_axis(axis, move.allowed[axis])
        if wanted[axis] and done[axis] != wanted[axis]:
            yield move.start.move(done), axis, _PROBE if wanted[axis] > 0.0 else -_PROBE
    if move.on_ground:
        yield move.start.move(done), Axis.Y, -_PROBE


def _sliver(box: Aabb, axis: Axis, depth: float) -> Aabb:
    """Returns the thin space just beyond one face of the box."""
    inner, face = box.deflate(_INSET), box.max(axis) if depth > 0.0 else box.min(axis)
    return Aabb.between(inner.low.with_axis(axis, face), inner.high.with_axis(axis, face + depth))


class _MovePlacement(Placement):
    def __init__(self, tracker: Tracker, body: Body, move: Move, *, on_blocks: bool) -> None:
        super().__init__(tracker, body)
        self.move, self.on_blocks = move, on_blocks

    def commit(self) -> None:
        """Coming to stand on blocks is meeting the environment; on anything else, a start."""
        self.body.contact = self.move.on_ground
        self.body.walkable = self.move.on_ground and self.on_blocks

    def respond(self) -> None:
        """The velocity loses each part that was stopped."""
        kept = (float(self.move.allowed[axis] == self.move.wanted[axis]) for axis in Axis)
        self.body.velocity = self.body.velocity.multiply(Vec3(*kept))
