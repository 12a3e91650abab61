"""What the solids' new poses do to entities: riders are carried, and others are pushed."""

import math

from horizon.geometry import Aabb, Axis, Vec3, collide, resolve_shape_movement
from horizon.geometry.vec3 import ZERO
from horizon.world.collision.columns import ColumnGrid
from horizon.world.collision.level import Level
from horizon.world.entities import Entity
from horizon.world.solids.frame import WALKABLE, legs
from horizon.world.solids.solid import Solid, meet

LONGEST_RIDE = 65_536.0
"""A longer ride is a jump, which only the border stops."""
_STRIDE = 64.0
_PATH_COLUMNS = 16.0
_PUSHING_ROUNDS = 3
_SLACK = 1e-6


def move_along(level: Level, mounts: dict[Entity, Solid | None], before: dict[Solid, Aabb]) -> None:
    """Carries each entity with its mount, and then lets the solids in its way push it.

    `before` has each solid's bounds from before it advanced.
    """
    solids, paths = list(before), ColumnGrid(_PATH_COLUMNS)
    for number, solid in enumerate(solids if mounts else []):
        paths.put(number, before[solid] | solid.bounds)
    for entity, mount in mounts.items():
        start, start_box = entity.position, entity.box
        if mount and (ride := mount.shift_at(start)).length_sqr():
            entity.move_to(start + against_terrain(level, entity, ride))
        pushers: list[Solid] = []
        for _ in range(_PUSHING_ROUNDS):  # one push may call for another, as up a slope
            unpushed = entity.position
            for solid in map(solids.__getitem__, paths.near(start_box | entity.box)):
                came_from, at = start_box.move(solid.shift_at(start_box.center)), entity.position
                near = solid not in pushers and meet(solid.bounds, came_from | entity.box)
                if near and solid.stops(entity):
                    solid.push_out(entity, at - start)
                    pushers += [] if entity.position is at else [solid]
            if entity.position is unpushed:
                break


def against_terrain(level: Level, entity: Entity, movement: Vec3) -> Vec3:
    """Clips a movement of any length by blocks and the border, without stepping."""
    if movement.length() > LONGEST_RIDE:
        return resolve_shape_movement(entity.box, movement, [level.border.shape()])
    done = ZERO
    for axis in legs(movement):
        while left := movement[axis] - done[axis]:
            stride, box = math.copysign(min(abs(left), _STRIDE), left), entity.box.move(done)
            swept = box.expand_towards(ZERO.with_axis(axis, stride))
            shapes = level.with_terrain([], entity, swept)
            if level.border.holds(entity.position + done, swept):  # as it is met on the way
                shapes.append(level.border.shape())
            travel = collide(axis, box, shapes, stride)
            done = done.with_axis(axis, done[axis] + travel)
            if travel != stride or stride == left:
                break
    return done


def has_room(level: Level, others: list[Solid], entity: Entity, carried: Vec3, push: Vec3) -> bool:
    """Says whether a push stays clear of blocks, the border, and solids that it is clear of now."""
    if against_terrain(level, entity, push).distance_to(push) > _SLACK:
        return False
    start = entity.box.move(-carried)
    return all(
        _crosses(each, start, carried) or not _crosses(each, start, carried + push)
        for each in others
    )


def _crosses(solid: Solid, start: Aabb, movement: Vec3) -> bool:
    """Judges a tick's movement as the solid sees it. A slope is no bar, since it lifts the box."""
    shift = solid.shift_at(start.center)
    box, relative = start.move(shift), movement - shift
    for axis in legs(relative):
        travel, normal = solid.sweep(box, axis, relative[axis])
        if abs(travel - relative[axis]) > _SLACK and (axis is Axis.Y or normal.y < WALKABLE):
            return True
        box = box.move(ZERO.with_axis(axis, relative[axis]))
    return False
