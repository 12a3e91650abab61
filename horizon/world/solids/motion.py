"""Moves an entity among blocks and solids: slopes, steps, sliding, and sneaking at an edge."""

import math
from typing import NamedTuple

from horizon.geometry import Aabb, Axis, Vec3, candidate_step_heights, collide
from horizon.geometry.vec3 import ZERO
from horizon.world.collision.level import Level, Move
from horizon.world.solids.frame import EPS, UP, WALKABLE, legs
from horizon.world.solids.solid import STANDING_MARGIN, Solid

_STEEPEST = math.sqrt(1.0 - WALKABLE**2) / WALKABLE
"""This is the rise of the steepest walkable slope, for a run of one."""
_BACKING_OFF = 0.05
_MOST_BACKING_STEPS = 64


def reach(move: Move) -> Aabb:
    """Returns all that a move can touch as it climbs, slides or follows a slope down."""
    wanted = move.wanted
    rise = max(move.entity.max_up_step, wanted.horizontal_distance() * _STEEPEST) + STANDING_MARGIN
    slide = max(-wanted.y, 0.0)
    return move.start.expand_towards(wanted).inflate(Vec3(slide, rise, slide))


def among(level: Level, solids: list[Solid], plain: Move) -> Move:
    """Returns the game's own move if that meets no solid, and else works it out afresh."""
    mover = _Mover(level, solids, plain)
    if not mover.meets_a_solid(plain.allowed):
        return plain
    end = mover.go(plain.wanted)
    move = Move(plain.entity, plain.wanted, end.allowed)
    move.on_ground, move.landed = end.on_ground, end.ground.landed if end.ground else None
    return move


class _End(NamedTuple):
    """This is where one way of moving ends, with the solid that it rests on, if any."""

    allowed: Vec3
    on_ground: bool
    ground: Solid | None = None


class _Stop(NamedTuple):
    """This is what ended the travel along one axis. A block's face has no solid."""

    travel: float
    normal: Vec3 = UP
    solid: Solid | None = None


class _Mover:
    def __init__(self, level: Level, solids: list[Solid], plain: Move) -> None:
        self.level, self.solids, self.entity, self.box = level, solids, plain.entity, plain.start
        self.fall = self.along(ZERO, Axis.Y, plain.wanted.y)
        self.start = Vec3(0.0, self.fall.travel, 0.0)
        self.landed = plain.wanted.y < 0.0 and self.fall.travel != plain.wanted.y
        below = self.along(ZERO, Axis.Y, -STANDING_MARGIN if plain.wanted.y <= 0.0 else 0.0)
        self.riding = below.solid is not None and below.normal.y >= WALKABLE

    def along(self, done: Vec3, axis: Axis, wanted: float) -> _Stop:
        """Sweeps through the game's colliders first, and then through each solid."""
        if not wanted:
            return _Stop(0.0)
        box = self.box.move(done)
        swept = box.expand_towards(ZERO.with_axis(axis, wanted))
        stop = _Stop(collide(axis, box, self.level.colliders(swept, self.entity), wanted))
        for solid in self.solids if stop.travel else []:
            travel, normal = solid.sweep(box, axis, stop.travel)
            if travel != stop.travel:
                stop = _Stop(travel, normal, solid)
        return stop

    def across(self, done: Vec3, wanted: Vec3) -> tuple[Vec3, list[_Stop]]:
        """Sweeps the horizontal axes in the game's order, noting the solids that stop either."""
        stops = []
        for axis in legs(wanted)[1:]:
            stop = self.along(done, axis, wanted[axis])
            done = done.with_axis(axis, done[axis] + stop.travel)
            stops += [stop] if stop.solid else []
        return done, stops

    def meets_a_solid(self, allowed: Vec3) -> bool:
        """Says whether a solid is underfoot, or in the path of the game's own answer."""
        if self.riding or self.fall.solid or self.deepens(allowed):
            return True
        box = self.box
        for axis in legs(allowed):
            if any(
                each.sweep(box, axis, allowed[axis])[0] != allowed[axis] for each in self.solids
            ):
                return True
            box = box.move(ZERO.with_axis(axis, allowed[axis]))
        return False

    def go(self, wanted: Vec3) -> _End:
        if self.landed and self.fall.normal.y < WALKABLE:
            return self.slide(wanted)
        sneaking = self.riding and self.entity.descending
        return self.walk(self.back_from_the_edge(wanted) if sneaking else wanted)

    def walk(self, wanted: Vec3) -> _End:
        """Takes whichever gets furthest: going straight, a step onto a block, or a climb."""
        done, walls = self.across(self.start, wanted)
        end = straight = _End(done, self.landed, self.fall.solid if self.landed else None)
        if (self.landed or self.entity.on_ground) and (done.x, done.z) != (wanted.x, wanted.z):
            base = self.start if self.landed else ZERO  # a step never comes on top of a jump
            climbs = filter(None, [self.step(base, wanted, done), self.climb(base, wanted, walls)])
            end = max([end, *climbs], key=lambda each: each.allowed.horizontal_distance_sqr())
        return self.follow_down(end) if self.riding and end is straight else end

    def deepens(self, done: Vec3) -> bool:
        return any(solid.deepens(self.box, self.box.move(done)) for solid in self.solids)

    def step(self, base: Vec3, wanted: Vec3, straight: Vec3) -> _End | None:
        """Tries the game's step onto a block."""
        box, step = self.box.move(base), self.entity.max_up_step
        shapes = self.level.colliders(
            box.expand_towards(wanted.with_axis(Axis.Y, step)), self.entity
        )
        for height in candidate_step_heights(box, shapes, step, straight.y):
            done, _ = self.across(base + UP * self.along(base, Axis.Y, height).travel, wanted)
            further = done.horizontal_distance_sqr() > straight.horizontal_distance_sqr()
            if further and not self.deepens(done):
                return _End(done, wanted.y <= 0.0)
        return None

    def climb(self, base: Vec3, wanted: Vec3, walls: list[_Stop]) -> _End | None:
        """Tries going up, across and down again, onto a slope or a ledge of a solid."""
        if not walls:
            return None
        sloping = any(wall.normal.y >= WALKABLE for wall in walls)
        slope = wanted.horizontal_distance() * _STEEPEST + EPS if sloping else 0.0
        lift = self.along(base, Axis.Y, max(self.entity.max_up_step, slope)).travel
        done, _ = self.across(base + UP * lift, wanted)
        drop = self.along(done, Axis.Y, min(max(wanted.y, 0.0) - lift, 0.0))
        done += UP * drop.travel
        if drop.normal.y < WALKABLE or self.deepens(done):
            return None
        return _End(done, wanted.y <= 0.0 or drop.solid is not None, drop.solid)

    def follow_down(self, end: _End) -> _End:
        """Keeps the feet on a slope that falls away under them."""
        most = end.allowed.horizontal_distance() * _STEEPEST + EPS
        drop = self.along(end.allowed, Axis.Y, -most)
        if drop.solid is None or not WALKABLE <= drop.normal.y < 1.0:
            return end
        return _End(end.allowed + UP * drop.travel, True, drop.solid)

    def slide(self, wanted: Vec3) -> _End:
        """Turns what is left of the fall along the steep face."""
        rest, normal = wanted.y - self.start.y, self.fall.normal
        downhill = UP * rest - normal * (rest * normal.y)
        done, _ = self.across(self.start, wanted + downhill)
        drop = self.along(done, Axis.Y, downhill.y)
        stands = drop.travel != downhill.y and drop.normal.y >= WALKABLE
        return _End(done + UP * drop.travel, stands, drop.solid if stands else None)

    def back_from_the_edge(self, wanted: Vec3) -> Vec3:
        """Shortens the move until it ends over ground: on x, on z, and then on both."""

        def shortened(x: float, z: float) -> tuple[float, float]:
            back = max(_BACKING_OFF, max(abs(x), abs(z)) / _MOST_BACKING_STEPS)
            while (x or z) and not self.ends_over_ground(Vec3(x, wanted.y, z)):
                x, z = (math.copysign(max(abs(each) - back, 0.0), each) for each in (x, z))
            return x, z

        x, z = shortened(shortened(wanted.x, 0.0)[0], shortened(0.0, wanted.z)[1])
        return Vec3(x, wanted.y, z)

    def ends_over_ground(self, wanted: Vec3) -> bool:
        """A face that is too steep to stand on is no ground."""
        depth = max(self.entity.max_up_step, STANDING_MARGIN)
        drop = self.along(self.walk(wanted).allowed, Axis.Y, -depth)
        return drop.travel != -depth and drop.normal.y >= WALKABLE
