"""`Entity.move`, for an entity that moves by itself and whose side decides where it is."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from horizon.geometry.scalars import FLOAT_EPSILON
from horizon.geometry.vec3 import ZERO, Vec3
from horizon.java.floats import minimum, to_float
from horizon.world.collision.level import Move
from horizon.world.entities import Entity
from horizon.world.momentum import Leg
from horizon.world.moving.bouncing import restitute, stop_or_bounce
from horizon.world.moving.edges import back_off_from_edge
from horizon.world.moving.fluids import update_fluids
from horizon.world.moving.footing import TREAD_DEPTH, block_under, find_support, speed_factor
from horizon.world.moving.surroundings import Surroundings

_NEGLIGIBLE_SQR: Final = 1.0e-7
_LONGEST_FALL_RAY: Final = 8.0
_MOST_LEGS: Final = 100
_GRAZING: Final = 0.9902680688920995
"""The least cosine whose `Math.acos` is under the game's eight degrees."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Simulation(Surroundings):
    """These are surroundings in which entities can also be moved."""

    def move(self, entity: Entity, movement: Vec3) -> Vec3:
        """Moves the entity, updates its flags, fall and velocity, and returns how far it went."""
        if entity.no_physics:
            move, moved = Move(entity, movement, movement), movement
            entity.move_to(entity.position + movement)
            entity.horizontal_collision = entity.minor_horizontal_collision = False
            entity.vertical_collision = entity.vertical_collision_below = False
        else:
            wanted = back_off_from_edge(self, entity, _slowed_if_stuck(entity, movement))
            move = self.resolve(entity, wanted)
            moved = _advance(self, entity, wanted, move.allowed)
            _react(self, entity, move)
        self.level.announce(move)
        return moved


def _slowed_if_stuck(entity: Entity, movement: Vec3) -> Vec3:
    """A web or the like scales the next movement, and takes all of the velocity."""
    multiplier = entity.stuck_multiplier
    if not multiplier.length_sqr() > _NEGLIGIBLE_SQR:
        return movement
    entity.stuck_multiplier = ZERO
    entity.set_velocity(ZERO)
    return movement.multiply(multiplier)


def _advance(around: Surroundings, entity: Entity, wanted: Vec3, allowed: Vec3) -> Vec3:
    """Sets the position, unless the movement was cut down to almost nothing."""
    length_sqr = allowed.length_sqr()
    if not (length_sqr > _NEGLIGIBLE_SQR or wanted.length_sqr() - length_sqr < _NEGLIGIBLE_SQR):
        return ZERO
    start = entity.position
    if entity.fall_distance != 0.0 and length_sqr >= 1.0:
        reach = allowed.normalize() * minimum(allowed.length(), _LONGEST_FALL_RAY)
        if around.breaks_fall(entity, start, start + reach):
            entity.fall_distance = 0.0
    entity.move_to(start + allowed)
    if entity.traits.ticked:
        _extend(entity.path, Leg(start, entity.position, wanted))
    return allowed


def _extend(path: list[Leg], leg: Leg) -> None:
    """`addMovementThisTick` makes room in a long path by joining its first two legs."""
    if len(path) >= _MOST_LEGS:
        first = path.pop(0)
        path[0] = Leg(first.start, path[0].end, None)
    path.append(leg)


def _react(around: Surroundings, entity: Entity, move: Move) -> None:
    """Notes what was hit and what is underfoot, and lets those change the velocity."""
    wanted, allowed = move.wanted, move.allowed
    hit_x = not abs(allowed.x - wanted.x) < FLOAT_EPSILON
    hit_z = not abs(allowed.z - wanted.z) < FLOAT_EPSILON
    hit_wall = entity.horizontal_collision = hit_x or hit_z
    entity.minor_horizontal_collision = hit_wall and _grazes(entity.heading, allowed)
    entity.vertical_collision = wanted.y != allowed.y
    entity.vertical_collision_below = entity.vertical_collision and wanted.y < 0.0
    entity.on_ground = move.on_ground
    find_support(around, entity, allowed)
    _measure_fall(around, entity, allowed.y)
    if entity.removed:
        return
    if hit_wall or entity.vertical_collision:
        floor = block_under(around, entity, TREAD_DEPTH)
        if not around.edition.restitutes:
            stop_or_bounce(entity, floor, hit_x, hit_z)
        elif hit_wall or abs(wanted.y) > 0.0:
            restitute(entity, floor, hit_x, hit_z, allowed)
    velocity = entity.velocity
    # A bare entity that has no velocity can do with an export that has no factors.
    if entity.traits.ticked or velocity.x != 0.0 or velocity.z != 0.0:
        factor = speed_factor(around, entity)
        entity.set_velocity(Vec3(velocity.x * factor, velocity.y, velocity.z * factor))


def _grazes(heading: Vec3, moved: Vec3) -> bool:
    """`isHorizontalCollisionMinor`: tells whether it still went about where its keys point."""
    heading_sqr, moved_sqr = heading.horizontal_distance_sqr(), moved.horizontal_distance_sqr()
    if heading_sqr < FLOAT_EPSILON or moved_sqr < FLOAT_EPSILON:
        return False
    cosine = (heading.x * moved.x + heading.z * moved.z) / math.sqrt(heading_sqr * moved_sqr)
    return _GRAZING <= cosine <= 1.0  # rounding can take it past 1, where there is no angle


def _measure_fall(around: Surroundings, entity: Entity, rise: float) -> None:
    """`checkFallDamage`, without the damage. Living things notice water as they enter it.

    They notice leaving it at their next tick, or here if they have none.
    """
    if entity.traits.living and not (entity.in_water and entity.traits.ticked):
        update_fluids(around, entity)
    if entity.on_ground:
        entity.fall_distance = 0.0
    elif rise < 0.0 and not entity.in_water:
        entity.fall_distance -= to_float(rise)
