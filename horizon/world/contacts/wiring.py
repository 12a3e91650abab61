"""Feeds a tracker from a world's moves. Time is `world.ticks`, so that ages are exact."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from horizon.geometry import Aabb, Axis, BlockPos, BooleanOp, Vec3, shape_of
from horizon.geometry.movement import z_before_x
from horizon.geometry.vec3 import ZERO
from horizon.world.collision.colliders import entities_in_the_way
from horizon.world.contacts.bodies import Body, Flags
from horizon.world.contacts.placement import Placement, Result
from horizon.world.contacts.tracker import Tracker
from horizon.world.entities import Entity
from horizon.world.solids.motion import TICKS_A_SECOND, Motion
from horizon.world.solids.solid import Solid

if TYPE_CHECKING:
    from horizon.world.world import World

_PROBE = 1e-4
"""Whatever is this near a face that was stopped is what stopped it."""
_INSET = 1e-6


@dataclass
class Hits:
    """What one move or placement met. Blocks and the border are its environment."""

    blocks: list[BlockPos] = field(default_factory=list)
    border: bool = False
    things: list[Entity | Solid] = field(default_factory=list)


class WorldContacts(Tracker):
    """Only tracked entities report their moves. What they hit is tracked for them, silently."""

    def __init__(self, world: "World") -> None:
        super().__init__(lifetime=TICKS_A_SECOND)
        self._world = world
        self._tracked: dict[Entity | Solid, Body] = {}
        self.latest = Hits()
        """What the move being reported hit, block by block."""

    def track(
        self, thing: Entity | Solid, name: Hashable = None, flags: Flags = Flags.REPORT
    ) -> Body:
        """A new incarnation of it. Reports call it by `name`, or else by the thing itself.

        A name is unique, so whatever had it before is deleted.
        """
        if old := self.body_of(thing):
            self.delete(old)
        body = self._tracked[thing] = self.spawn(thing if name is None else name, flags)
        return body

    def body_of(self, thing: Entity | Solid) -> Body | None:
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
        self.latest = Hits()

    def report_move(self, entity: Entity, wanted: Vec3, moved: Motion) -> bool:
        """Commits and reports the move, if the entity is tracked."""
        if (body := self.body_of(entity)) is None:
            return False
        hits, floor = Hits(), Hits()
        for probe, axis in _probes(entity.box, wanted, moved):
            self._gather(floor if axis is Axis.Y and wanted.y < 0.0 else hits, entity, probe)
        walls = bool(hits.blocks or hits.border)
        self.latest = Hits(
            list(dict.fromkeys(floor.blocks + hits.blocks)),
            hits.border,
            list(dict.fromkeys(floor.things + hits.things)),
        )
        move = _Move(self, body, entity, wanted, moved, on_blocks=bool(floor.blocks))
        move.succeed(self._world.ticks, self._bodies_of(self.latest), hit_environment=walls)
        return True

    def place(self, entity: Entity, position: Vec3) -> Result:
        """Teleports the entity if it fits there. If not, what is in the way is reported."""
        hits, box = Hits(), Entity(position, entity.width, entity.height).box
        self._gather(hits, entity, box)
        body = self.body_of(entity) or self.track(entity)
        self.latest = hits
        if hits != Hits():
            environment = bool(hits.blocks or hits.border)
            return Placement(self, body).fail(
                self._world.ticks, self._bodies_of(hits), hit_environment=environment
            )
        self.teleport(body)
        entity.move_to(position)
        entity.on_ground = body.contact = body.walkable = False
        return Result.PLACED

    def _bodies_of(self, hits: Hits) -> list[Body]:
        return [self.body_of(each) or self.track(each, flags=Flags.NONE) for each in hits.things]

    def _gather(self, hits: Hits, entity: Entity, area: Aabb) -> None:
        world = self._world
        hits.blocks += world.blocks_met(area, entity)
        outside = world.border.holds(entity.position, area) and world.border.shape()
        hits.border |= bool(outside and outside.join_is_not_empty(shape_of(area), BooleanOp.AND))
        hits.things += entities_in_the_way(world.entities, entity, area)
        hits.things += [each for each in world.solids_stopping(entity, area) if each.touches(area)]


def _probes(box: Aabb, wanted: Vec3, moved: Motion) -> Iterator[tuple[Aabb, Axis]]:
    """A sliver beyond each face that was stopped, where it was then; and one under the feet."""
    done = ZERO
    for axis in (Axis.Y, Axis.Z, Axis.X) if z_before_x(wanted) else (Axis.Y, Axis.X, Axis.Z):
        done = done.with_axis(axis, moved.allowed[axis])
        if wanted[axis] and done[axis] != wanted[axis]:
            yield _sliver(box.move(done), axis, wanted[axis] > 0.0), axis
    if moved.on_ground:
        yield _sliver(box.move(done), Axis.Y, False), Axis.Y


def _sliver(box: Aabb, axis: Axis, positive: bool) -> Aabb:
    inner, face = box.deflate(_INSET), box.max(axis) if positive else box.min(axis)
    beyond = face + _PROBE if positive else face - _PROBE
    return Aabb.between(inner.low.with_axis(axis, face), inner.high.with_axis(axis, beyond))


class _Move(Placement):
    def __init__(
        self,
        tracker: Tracker,
        body: Body,
        entity: Entity,
        wanted: Vec3,
        moved: Motion,
        *,
        on_blocks: bool,
    ) -> None:
        super().__init__(tracker, body)
        self.entity, self.wanted, self.moved, self.on_blocks = entity, wanted, moved, on_blocks

    def commit(self) -> None:
        """Coming to stand on blocks is meeting the environment; on anything else, a start."""
        self.moved.commit(self.entity, self.wanted)
        self.body.contact = self.moved.on_ground
        self.body.walkable = self.moved.on_ground and self.on_blocks

    def respond(self) -> None:
        """The velocity loses each part that was stopped."""
        kept = (float(self.moved.allowed[axis] == self.wanted[axis]) for axis in Axis)
        self.body.velocity = self.body.velocity.multiply(Vec3(*kept))
