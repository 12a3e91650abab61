"""The ready-made solid: boxes, or a group of blocks, under one pose."""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from typing import Self

from horizon.blocks import BlockState
from horizon.geometry import Aabb, Axis, BlockPos, Vec3
from horizon.geometry.vec3 import ZERO
from horizon.world.collision.level import Level
from horizon.world.entities import Entity
from horizon.world.errors import WorldError
from horizon.world.solids.frame import (
    EPS,
    SHALLOW,
    UNTURNED,
    UP,
    WORLD_AXES,
    Frame,
    Part,
    Rotation,
    require_near,
)
from horizon.world.solids.motion import clear_of_blocks
from horizon.world.solids.solid import Solid
from horizon.world.storage.terrain import Place, as_pos

_LONGEST_PUSH = 3.0
_EASY_LIFT = 0.6
_SIDEWAYS = [Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)]


class _Pose:
    """The parts as they stand in the world."""

    def __init__(self, local: list[Part], position: Vec3, rotation: Rotation) -> None:
        require_near("a solid's position", position)
        self.position, self.frame = position, Frame(rotation)
        placed = [
            Part(self.frame.to_world(position, p.center), p.half, p.resistance) for p in local
        ]
        self._parts = [(part, self.frame.bounds(part).inflate(EPS)) for part in placed]
        self.bounds: Aabb = reduce(operator.or_, map(self.frame.bounds, placed))

    def near(self, area: Aabb) -> Iterator[Part]:
        return (part for part, bounds in self._parts if bounds.intersects(area))

    def depth(self, box: Aabb) -> float:
        return max((self.frame.depth(part, box) for part in self.near(box)), default=0.0)


class BoxSolid(Solid):
    """Boxes are given around the point that `position` places and `rotation` turns about."""

    def __init__(
        self, boxes: Iterable[Aabb | Part], position: Vec3 = ZERO, rotation: Rotation = UNTURNED
    ) -> None:
        self._local = [b if isinstance(b, Part) else Part(b.center, b.size * 0.5) for b in boxes]
        if not self._local:
            raise WorldError("a solid needs a box, or a block that has a collision shape")
        self._pose = self._before = self._next = _Pose(self._local, position, rotation)
        self._filled: list[Vec3] = []

    @classmethod
    def of_blocks(
        cls,
        blocks: Mapping[Place, BlockState],
        position: Vec3 = ZERO,
        rotation: Rotation = UNTURNED,
        *,
        pivot: Vec3 = ZERO,
        resistance: Callable[[BlockState], float] = lambda _state: 6.0,
    ) -> Self:
        """From the collision shapes of a group of blocks, with `pivot` among them at `position`."""
        parts, filled = [], []
        for place, state in blocks.items():
            if not isinstance(state, BlockState):
                raise WorldError(f"{state!r} is no state; look a name up with registry[name]")
            pos, alone = as_pos(place), Level(state.registry)
            alone[pos] = state
            for box in alone.collision_shape(pos).move(pos.corner() - pivot).boxes():
                parts.append(Part(box.center, box.size * 0.5, resistance(state)))
            filled += [pos.center() - pivot] if state.is_solid_render else []
        solid = cls(parts, position, rotation)
        solid._filled = filled
        return solid

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self._local)} boxes at {self.position!r}>"

    @property
    def position(self) -> Vec3:
        return self._pose.position

    @property
    def rotation(self) -> Rotation:
        return self._pose.frame.rotation

    @property
    def bounds(self) -> Aabb:
        return self._pose.bounds

    def move_to(self, position: Vec3, rotation: Rotation | None = None) -> None:
        """The pose that the next `world.tick()` takes, carrying riders and pushing others."""
        self._next = _Pose(
            self._local, position, self._next.frame.rotation if rotation is None else rotation
        )

    def teleport(self, position: Vec3, rotation: Rotation | None = None) -> None:
        """Takes a pose at once, leaving entities where they are."""
        self.move_to(position, rotation)
        self._pose = self._before = self._next
        if self.index is not None:
            self.index.moved(self)

    def advance(self) -> None:
        self._before, self._pose = self._pose, self._next

    def shift_at(self, point: Vec3) -> Vec3:
        before, now = self._before, self._pose
        if before is now:
            return ZERO
        return (
            now.frame.to_world(now.position, before.frame.to_local(before.position, point)) - point
        )

    def casts_shade(self) -> bool:
        before, now = self._before, self._pose
        return (before.position, before.frame.rotation) == (now.position, now.frame.rotation)

    def shade_cells(self) -> set[BlockPos]:
        frame = self._pose.frame
        return {BlockPos.containing(frame.to_world(self.position, each)) for each in self._filled}

    def sweep(self, box: Aabb, axis: Axis, move: float) -> tuple[float, Vec3]:
        heading = WORLD_AXES[axis] * math.copysign(1.0, move)
        stops = []
        for part in self._pose.near(box.expand_towards(heading * abs(move))):
            if met := self._pose.frame.contact(part, box, heading):
                stops.append(met)
        free = min([abs(move), *(distance for distance, _ in stops)])
        tied = (normal for distance, normal in stops if distance < min(free + EPS, abs(move)))
        return math.copysign(free, move), max(tied, key=lambda normal: normal.y, default=UP)

    def deepens(self, start: Aabb, end: Aabb) -> bool:
        depth = self._pose.frame.depth
        return any(depth(p, end) > max(depth(p, start), 0.0) + EPS for p in self._pose.near(end))

    def overlaps(self, area: Aabb) -> bool:
        return self._pose.depth(area) > EPS

    def clip(self, start: Vec3, end: Vec3) -> tuple[float, Vec3]:
        parts = self._pose.near(Aabb.between(start, end))
        hits = (self._pose.frame.ray_hit(part, start, end - start) for part in parts)
        return min(filter(None, hits), key=lambda hit: hit[0], default=(math.nan, UP))

    def resistance_at(self, point: Vec3) -> float:
        parts = self._pose.near(Aabb.between(point, point))
        return max(
            (p.resistance for p in parts if self._pose.frame.contains(p, point)), default=-1.0
        )

    def top_at(self, x: float, z: float) -> float:
        parts = self._pose.near(Aabb(x, -math.inf, z, x, math.inf, z))
        spans = (self._pose.frame.column_span(part, x, z) for part in parts)
        return max((span[1] for span in spans if span), default=math.nan)

    def cover_top(self, x: int, z: int) -> float:
        """Where a lid as wide as the column would come to rest."""
        above, fall = self.bounds.max_y + 1.0, self.bounds.size.y + 2.0
        dropped, _ = self.sweep(Aabb(x, above, z, x + 1, above + 1.0, z + 1), Axis.Y, -fall)
        return above + dropped if dropped > -fall else math.nan

    def push_out(self, entity: Entity, carried: Vec3) -> None:
        """The shortest way out that is clear of terrain wins; a low lift counts for half."""
        box, pose = entity.box, self._pose
        if pose.depth(box) <= EPS or self._before.depth(box.move(-carried)) > SHALLOW:
            return
        escapes = (pose.frame.escape(part, box) for part in pose.near(box))
        normals = [normal for depth, normal in escapes if depth > EPS]
        best, way_out = math.inf, None
        for heading in [UP, self.shift_at(box.center).normalize(), *normals, *_SIDEWAYS, -UP]:
            distance = self._exit(box, heading)
            score = distance / 2 if heading is UP and distance <= _EASY_LIFT else distance
            if score < best - EPS and self._is_free(entity, heading * distance):
                best, way_out = score, heading * distance
        if way_out is not None:
            entity.move_to(entity.position + way_out)

    def _is_free(self, entity: Entity, push: Vec3) -> bool:
        return self.index is None or clear_of_blocks(self.index.level, entity, push)

    def _exit(self, box: Aabb, heading: Vec3) -> float:
        """How far along `heading` the box is clear of every part; infinite if that is too far."""
        distance, frame = 0.0, self._pose.frame
        while distance <= _LONGEST_PUSH:
            moved = box.move(heading * distance)
            more = max(
                (frame.exit_along(p, moved, heading) for p in self._pose.near(moved)), default=0.0
            )
            if more == 0.0:
                return distance
            distance += more
        return math.inf
