"""Moves an entity among blocks and solids: slopes, steps, sliding, and sneaking at an edge."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from horizon.geometry import (
    Aabb,
    Axis,
    Vec3,
    VoxelShape,
    candidate_step_heights,
    collide,
    resolve_shape_movement,
)
from horizon.geometry.movement import z_before_x
from horizon.geometry.vec3 import ZERO
from horizon.world.collision.level import Level
from horizon.world.entities import Entity
from horizon.world.solids.frame import EPS, UP, WALKABLE
from horizon.world.solids.solid import STANDING_MARGIN, Solid

if TYPE_CHECKING:
    from horizon.world.solids.index import SolidIndex

TICKS_A_SECOND = 20
_STEEPEST = math.sqrt(1.0 - WALKABLE**2) / WALKABLE
"""The rise of the steepest walkable slope, for a run of one."""
_BACKING_OFF = 0.05
_MOST_BACKING_STEPS = 64


@dataclass(frozen=True)
class Motion:
    allowed: Vec3
    on_ground: bool
    ground: Solid | None = None
    """The solid that it came to rest on, if not on a block."""

    def commit(self, entity: Entity, wanted: Vec3) -> None:
        falling = not entity.on_ground
        entity.move_to(entity.position + self.allowed)
        entity.on_ground = self.on_ground
        if falling and self.ground is not None:
            self.ground.landed(entity, -wanted.y * TICKS_A_SECOND)


def among_blocks(level: Level, entity: Entity, movement: Vec3) -> Motion:
    allowed = level.collide_with_level(entity, movement)
    return Motion(allowed, movement.y < 0.0 and allowed.y != movement.y)


def against_blocks(level: Level, entity: Entity, movement: Vec3) -> Vec3:
    """The movement clipped by terrain alone, without stepping."""
    shapes = level.with_terrain([], entity, entity.box.expand_towards(movement))
    return resolve_shape_movement(entity.box, movement, shapes)


def clear_of_blocks(level: Level, entity: Entity, movement: Vec3) -> bool:
    """Whether the move enters no block that the entity is not in already."""
    before = level.blocks_met(entity.box.deflate(EPS), entity)
    swept = entity.box.expand_towards(movement).deflate(EPS)
    return set(level.blocks_met(swept, entity)) <= set(before)


def resolve(index: "SolidIndex", entity: Entity, movement: Vec3) -> Motion:
    """Away from every solid, this is the game's answer."""
    plain = among_blocks(index.level, entity, movement)  # also refuses what is out of range
    run = movement.horizontal_distance()
    rise = max(entity.max_up_step, run * _STEEPEST) + STANDING_MARGIN
    slide = max(-movement.y, 0.0)
    reach = entity.box.expand_towards(movement).inflate(Vec3(slide, rise, slide))
    if not (solids := index.stopping(entity, reach)):
        return plain
    others = index.level.entity_shapes_for_move(entity, movement)
    return _Mover(entity, index.level.with_terrain(others, entity, reach), solids).go(movement)


@dataclass(frozen=True)
class _Stop:
    """What ended the travel along one axis. A block's face has no solid."""

    travel: float
    normal: Vec3 = UP
    solid: Solid | None = None


class _Mover:
    def __init__(self, entity: Entity, shapes: list[VoxelShape], solids: list[Solid]) -> None:
        self.entity, self.box, self.shapes, self.solids = entity, entity.box, shapes, solids

    def along(self, done: Vec3, axis: Axis, wanted: float) -> _Stop:
        """Blocks first, then each solid."""
        box = self.box.move(done)
        stop = _Stop(collide(axis, box, self.shapes, wanted) if wanted else 0.0)
        for solid in self.solids if stop.travel else []:
            travel, normal = solid.sweep(box, axis, stop.travel)
            if travel != stop.travel:
                stop = _Stop(travel, normal, solid)
        return stop

    def across(self, done: Vec3, wanted: Vec3) -> tuple[Vec3, list[_Stop]]:
        """The horizontal axes in the game's order, and the solids that stopped either."""
        stops = []
        for axis in (Axis.Z, Axis.X) if z_before_x(wanted) else (Axis.X, Axis.Z):
            stop = self.along(done, axis, wanted[axis])
            done = done.with_axis(axis, done[axis] + stop.travel)
            stops += [stop] if stop.solid else []
        return done, stops

    def go(self, wanted: Vec3) -> Motion:
        fall = self.along(ZERO, Axis.Y, wanted.y)
        start, landed = Vec3(0.0, fall.travel, 0.0), wanted.y < 0.0 and fall.travel != wanted.y
        if landed and fall.normal.y < WALKABLE:
            return self.slide(start, wanted, fall.normal)
        riding = wanted.y <= 0.0 and any(solid.supports(self.entity) for solid in self.solids)
        if riding and self.entity.descending:
            wanted = self.back_from_the_edge(start, wanted)
        done, walls = self.across(start, wanted)
        moved = Motion(done, landed, fall.solid if landed else None)
        if (landed or self.entity.on_ground) and (done.x, done.z) != (wanted.x, wanted.z):
            climbs = [self.step(start, wanted, done), self.climb(start, wanted, walls)]
            moved = max(
                [moved, *filter(None, climbs)], key=lambda m: m.allowed.horizontal_distance_sqr()
            )
        return self.follow_down(moved) if riding and moved.allowed is done else moved

    def deepens(self, done: Vec3) -> bool:
        return any(solid.deepens(self.box, self.box.move(done)) for solid in self.solids)

    def step(self, start: Vec3, wanted: Vec3, plain: Vec3) -> Motion | None:
        """The game's step onto a block."""
        step = self.entity.max_up_step
        for height in candidate_step_heights(self.box.move(start), self.shapes, step, 0.0):
            done, _ = self.across(start + UP * self.along(start, Axis.Y, height).travel, wanted)
            further = done.horizontal_distance_sqr() > plain.horizontal_distance_sqr()
            if further and not self.deepens(done):
                return Motion(done, True)
        return None

    def climb(self, start: Vec3, wanted: Vec3, walls: list[_Stop]) -> Motion | None:
        """Up, across and down again, onto a slope or a ledge of a solid."""
        if not walls:
            return None
        sloping = any(wall.normal.y >= WALKABLE for wall in walls)
        slope = wanted.horizontal_distance() * _STEEPEST + EPS if sloping else 0.0
        lift = self.along(start, Axis.Y, max(self.entity.max_up_step, slope)).travel
        done, _ = self.across(start + UP * lift, wanted)
        drop = self.along(done, Axis.Y, -lift)
        done += UP * drop.travel
        return (
            None
            if drop.normal.y < WALKABLE or self.deepens(done)
            else Motion(done, True, drop.solid)
        )

    def follow_down(self, moved: Motion) -> Motion:
        """Keeps the feet on a slope that falls away under them."""
        most = moved.allowed.horizontal_distance() * _STEEPEST + EPS
        drop = self.along(moved.allowed, Axis.Y, -most)
        if drop.solid is None or not WALKABLE <= drop.normal.y < 1.0:
            return moved
        return Motion(moved.allowed + UP * drop.travel, True, drop.solid)

    def slide(self, start: Vec3, wanted: Vec3, normal: Vec3) -> Motion:
        """What is left of the fall is turned along the steep face."""
        rest = wanted.y - start.y
        downhill = UP * rest - normal * (rest * normal.y)
        done, _ = self.across(start, wanted + downhill)
        drop = self.along(done, Axis.Y, downhill.y)
        stands = drop.travel != downhill.y and drop.normal.y >= WALKABLE
        return Motion(done + UP * drop.travel, stands, drop.solid if stands else None)

    def back_from_the_edge(self, start: Vec3, wanted: Vec3) -> Vec3:
        """Shortens the move until it ends over something: on x, on z, then on both."""

        def shortened(x: float, z: float) -> tuple[float, float]:
            back = max(_BACKING_OFF, max(abs(x), abs(z)) / _MOST_BACKING_STEPS)
            while (x or z) and self.is_over_nothing(start + Vec3(x, 0.0, z)):
                x, z = (math.copysign(max(abs(each) - back, 0.0), each) for each in (x, z))
            return x, z

        x, z = shortened(shortened(wanted.x, 0.0)[0], shortened(0.0, wanted.z)[1])
        return Vec3(x, wanted.y, z)

    def is_over_nothing(self, done: Vec3) -> bool:
        depth = max(self.entity.max_up_step, STANDING_MARGIN)
        box: Aabb = self.box.move(done)
        inside = any(solid.overlaps(box) for solid in self.solids)
        return not inside and self.along(done, Axis.Y, -depth).travel == -depth
