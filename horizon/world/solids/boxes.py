"""The ready-made solid: boxes, or a group of blocks, under one pose."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Self

from horizon.blocks import BlockState, collision_shape
from horizon.geometry import Aabb, Axis, BlockPos, Vec3
from horizon.geometry.directions import as_axis
from horizon.geometry.positions import PosLike
from horizon.geometry.vec3 import ZERO, VecLike, as_vec3
from horizon.world.entities import Entity
from horizon.world.errors import WorldError
from horizon.world.places import as_pos
from horizon.world.solids.frame import EPS, SHALLOW, UNTURNED, UP, WORLD_AXES, Part, Rotation
from horizon.world.solids.pose import Pose
from horizon.world.solids.riding import has_room
from horizon.world.solids.solid import Solid
from horizon.world.storage.terrain import Terrain

_LONGEST_PUSH = 3.0
_EASY_PUSH = 0.6
_SIDEWAYS = [Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)]


class BoxSolid(Solid):
    """Boxes are given around the point that `position` places and `rotation` turns about."""

    def __init__(
        self, boxes: Iterable[Aabb | Part], position: VecLike = ZERO, rotation: Rotation = UNTURNED
    ) -> None:
        self._local = [b if isinstance(b, Part) else Part(b.center, b.size * 0.5) for b in boxes]
        if not self._local:
            raise WorldError("a solid needs a box, or a block that has a collision shape")
        self._pose = self._before = self._next = Pose(self._local, as_vec3(position), rotation)
        self._filled: list[Vec3] = []

    @classmethod
    def of_blocks(
        cls,
        blocks: Mapping[PosLike, BlockState],
        position: VecLike = ZERO,
        rotation: Rotation = UNTURNED,
        *,
        pivot: VecLike = ZERO,
        resistance: Callable[[BlockState], float] = lambda _state: 6.0,
    ) -> Self:
        """Makes one from the collision shapes of blocks, with `pivot` among them at `position`."""
        parts, filled, pivot = [], [], as_vec3(pivot)
        for place, state in blocks.items():
            if not isinstance(state, BlockState):
                raise WorldError(f"{state!r} is no state; look a name up with registry[name]")
            pos, alone = as_pos(place), Terrain(state.registry, 15)
            for box in collision_shape(state, alone, pos).move(pos.corner() - pivot).boxes():
                parts.append(Part(box.center, box.size * 0.5, resistance(state)))
            filled += [pos.center() - pivot] if state.is_solid_render else []
        solid = cls(parts, position, rotation)
        solid._filled = filled
        return solid

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self._local)} boxes at {self.position!r}>"

    @property
    def position(self) -> Vec3:
        """This is where it stands now."""
        return self._pose.position

    @property
    def rotation(self) -> Rotation:
        """This is how it is turned now."""
        return self._pose.frame.rotation

    @property
    def bounds(self) -> Aabb:
        """This is the least upright box around it as it is now."""
        return self._pose.bounds

    def move_to(self, position: VecLike, rotation: Rotation | None = None) -> None:
        """Sets the pose that the next `world.tick()` takes, carrying riders and pushing others."""
        turned = self._next.frame.rotation if rotation is None else rotation
        self._next = Pose(self._local, as_vec3(position), turned)

    def teleport(self, position: VecLike, rotation: Rotation | None = None) -> None:
        """Takes a pose at once, leaving entities where they are."""
        self.move_to(position, rotation)
        self._pose = self._before = self._next
        if self.index is not None:
            self.index.moved(self)

    def advance(self) -> None:
        self._before, self._pose = self._pose, self._next

    def shift_at(self, point: VecLike) -> Vec3:
        before, now, point = self._before, self._pose, as_vec3(point)
        if before is now:
            return ZERO
        local = before.frame.to_local(before.position, point)
        return now.frame.to_world(now.position, local) - point

    def casts_shade(self) -> bool:
        before, now = self._before, self._pose
        return (before.position, before.frame.rotation) == (now.position, now.frame.rotation)

    def shade_cells(self) -> set[BlockPos]:
        frame = self._pose.frame
        return {BlockPos.containing(frame.to_world(self.position, each)) for each in self._filled}

    def sweep(self, box: Aabb, axis: Axis, move: float) -> tuple[float, Vec3]:
        heading = WORLD_AXES[as_axis(axis)] * math.copysign(1.0, move)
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

    def clip(self, start: VecLike, end: VecLike) -> tuple[float, Vec3]:
        start, end = as_vec3(start), as_vec3(end)
        parts = self._pose.near(Aabb.between(start, end))
        hits = (self._pose.frame.ray_hit(part, start, end - start) for part in parts)
        return min(filter(None, hits), key=lambda hit: hit[0], default=(math.nan, UP))

    def resistance_at(self, point: VecLike) -> float:
        point = as_vec3(point)
        parts = self._pose.near(Aabb.between(point, point))
        return max(
            (p.resistance for p in parts if self._pose.frame.contains(p, point)), default=-1.0
        )

    def top_at(self, x: float, z: float) -> float:
        parts = self._pose.near(Aabb(x, -math.inf, z, x, math.inf, z))
        spans = (self._pose.frame.column_span(part, x, z) for part in parts)
        return max((span[1] for span in spans if span), default=math.nan)

    def cover_top(self, x: int, z: int) -> float:
        """Returns where a lid as wide as the column would come to rest."""
        above, fall = self.bounds.max_y + 1.0, self.bounds.size.y + 2.0
        dropped, _ = self.sweep(Aabb(x, above, z, x + 1, above + 1.0, z + 1), Axis.Y, -fall)
        return above + dropped if dropped > -fall else math.nan

    def push_out(self, entity: Entity, carried: VecLike) -> None:
        """Takes the shortest way out that has room and does not lead through the solid."""
        box, pose, carried = entity.box, self._pose, as_vec3(carried)
        start = box.move(-carried)
        travel = self.shift_at(start.center) - carried
        struck = pose.strike(box, travel)
        if not (struck or pose.depth(box) > EPS) or self._before.depth(start) > SHALLOW:
            return
        face = struck[1] if struck else ZERO
        escapes = (pose.frame.escape(part, box) for part in pose.near(box))
        normals = [normal for depth, normal in escapes if depth > EPS]
        best, way_out = (True, math.inf), None
        for heading in [UP, travel.normalize(), face, *normals, *_SIDEWAYS, -UP]:
            if heading.dot(face) < -EPS or not heading.length_sqr():
                continue
            ahead = heading.dot(face) > EPS
            distance = pose.way_out(box, heading, travel, _LONGEST_PUSH + ahead * travel.length())
            easy = distance <= _EASY_PUSH
            # A low lift counts for half, and a long way round the solid is the last resort.
            last_resort, score = not (easy or ahead), distance / (1 + (easy and heading is UP))
            better = distance < math.inf and (last_resort, score + EPS) < best
            if better and self._has_room(entity, carried, heading * distance):
                best, way_out = (last_resort, score), heading * distance
        if way_out is not None:
            entity.move_to(entity.position + way_out)

    def _has_room(self, entity: Entity, carried: Vec3, push: Vec3) -> bool:
        if self.index is None:
            return True
        near = self.index.stopping(entity, entity.box.expand_towards(push))
        others = [solid for solid in near if solid is not self]
        return has_room(self.index.level, others, entity, carried, push)
