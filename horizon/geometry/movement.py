"""The game's movement decisions, over colliders that the caller chooses."""

import math
from collections.abc import Callable, Iterable
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.aabb import Aabb
from horizon.geometry.directions import Axis, AxisLike, X, Y, Z, as_axis
from horizon.geometry.scalars import EPSILON, FLOAT_EPSILON
from horizon.geometry.shape import VoxelShape
from horizon.geometry.vec3 import ZERO, Vec3, VecLike, as_vec3
from horizon.java.flags import Flag
from horizon.java.floats import INF, same, to_float
from horizon.versions import TARGET, at_least

_JUST_BELOW: Final = Vec3(0.0, -FLOAT_EPSILON, 0.0)


def collide(axis: AxisLike, moving: Aabb, shapes: Iterable[VoxelShape], distance: float) -> float:
    """`Shapes.collide`: how much of `distance` a box can travel along one axis."""
    return _collide(as_axis(axis), moving, _listed(shapes), float(distance))


def _listed(shapes: Iterable[VoxelShape]) -> list[VoxelShape]:
    return shapes if isinstance(shapes, list) else list(shapes)


def _collide(axis: i64, moving: Aabb, shapes: list[VoxelShape], distance: float) -> float:
    for shape in shapes:
        # Checked before each shape, so what the last one leaves is not rounded to zero.
        if abs(distance) < EPSILON:
            return 0.0
        distance = shape.collide_on(axis, moving, distance)
    return distance


def z_before_x(movement: Vec3) -> bool:
    """Whether z is the longer horizontal part of a movement, and so is resolved first."""
    return abs(movement.x) < abs(movement.z)


def axis_step_order(movement: VecLike) -> tuple[Axis, Axis, Axis]:
    """`Direction.axisStepOrder`: after y comes the longer horizontal axis, x on a tie."""
    return (Axis.Y, Axis.Z, Axis.X) if z_before_x(as_vec3(movement)) else (Axis.Y, Axis.X, Axis.Z)


def resolve_shape_movement(box: Aabb, movement: VecLike, shapes: Iterable[VoxelShape]) -> Vec3:
    """`Entity.collideWithShapes`: the movement allowed, one axis at a time, without stepping."""
    movement = as_vec3(movement)
    colliders = _listed(shapes)
    if not colliders:
        return movement
    y = _travel(Y, box, ZERO, colliders, movement.y)
    if z_before_x(movement):
        z = _travel(Z, box, Vec3(0.0, y, 0.0), colliders, movement.z)
        x = _travel(X, box, Vec3(0.0, y, z), colliders, movement.x)
    else:
        x = _travel(X, box, Vec3(0.0, y, 0.0), colliders, movement.x)
        z = _travel(Z, box, Vec3(x, y, 0.0), colliders, movement.z)
    return Vec3(x, y, z)


def _travel(axis: i64, box: Aabb, done: Vec3, shapes: list[VoxelShape], wanted: float) -> float:
    return 0.0 if wanted == 0.0 else _collide(axis, box.move(done), shapes, wanted)


def candidate_step_heights(
    box: Aabb, shapes: Iterable[VoxelShape], max_up_step: float, skip: float
) -> list[float]:
    """`Entity.collectCandidateStepUpHeights`: the float heights worth trying, lowest first."""
    limit, skipped = to_float(max_up_step), to_float(skip)
    heights: list[float] = []
    for shape in shapes:
        for i in range(shape.grid.size[1] + 1):
            height = to_float(shape.boundary(Y, i) - box.min_y)
            if height < 0.0 or height == skipped:
                continue
            if height > limit:
                break
            _insert(heights, height)
    return heights


def _insert(heights: list[float], height: float) -> None:
    """Keep a set in `Float.compare` order: -0.0 before 0.0, and NaN last."""
    for i, other in enumerate(heights):
        if same(height, other):
            return
        if height < other or math.isnan(other) or math.copysign(1.0, height) < 0.0 == height:
            heights.insert(i, height)
            return
    heights.append(height)


def entity_collision_bounds(
    box: Aabb, movement: VecLike, max_up_step: float, *, minecraft: str = TARGET
) -> Aabb:
    """Where `Entity.collide` looks for entities. From 26.3 on it looks a step higher too."""
    return entity_region(box, as_vec3(movement), max_up_step, looks_a_step_higher(minecraft))


def looks_a_step_higher(minecraft: str) -> bool:
    """Whether that version also looks for entities where a step up would take the box."""
    return at_least(minecraft, "26.3")


def entity_region(box: Aabb, movement: Vec3, max_up_step: float, higher: bool) -> Aabb:
    """`entity_collision_bounds` for hot loops."""
    bounds = box.expand_towards(movement)
    if higher:
        return bounds.expand_towards(Vec3(0.0, to_float(max_up_step), 0.0))
    return bounds


@mypyc_attr(acyclic=True)
class Colliders:
    """Finds the shapes in a region. Compiled code calls a method far sooner than a function."""

    def within(self, region: Aabb) -> list[VoxelShape]:
        raise NotImplementedError


@final
class _Asked(Colliders):
    def __init__(self, function: Callable[[Aabb], Iterable[VoxelShape]]) -> None:
        self._function: Final = function

    def within(self, region: Aabb) -> list[VoxelShape]:
        return _listed(self._function(region))


def resolve_step_movement(
    box: Aabb,
    movement: VecLike,
    colliders: Callable[[Aabb], Iterable[VoxelShape]],
    *,
    on_ground: Flag,
    max_up_step: float,
) -> Vec3:
    """`Entity.collide`: the movement allowed, stepping up where that gets further.

    `colliders` is asked for the shapes in a region, at most twice. The game answers with the
    entities in `entity_collision_bounds`, then the world border, then the region's blocks.
    """
    return move_and_step(box, as_vec3(movement), _Asked(colliders), bool(on_ground), max_up_step)


def move_and_step(
    box: Aabb, movement: Vec3, colliders: Colliders, on_ground: bool, max_up_step: float
) -> Vec3:
    """`resolve_step_movement` for hot loops."""
    step = to_float(max_up_step)
    plain = movement
    if movement.length_sqr() != 0.0:
        plain = resolve_shape_movement(
            box, movement, colliders.within(box.expand_towards(movement))
        )
    landed = movement.y != plain.y and movement.y < 0.0
    blocked = movement.x != plain.x or movement.z != plain.z
    if not (step > 0.0 and blocked and (landed or on_ground)):
        return plain

    grounded = box.move(Vec3(0.0, plain.y, 0.0)) if landed else box
    reach = grounded.expand_towards(Vec3(movement.x, step, movement.z))
    shapes = colliders.within(reach if landed else reach.expand_towards(_JUST_BELOW))
    for height in candidate_step_heights(grounded, shapes, step, plain.y):
        stepped = resolve_shape_movement(grounded, Vec3(movement.x, height, movement.z), shapes)
        if stepped.horizontal_distance_sqr() > plain.horizontal_distance_sqr():
            return stepped - Vec3(0.0, box.min_y - grounded.min_y, 0.0)
    return plain


def block_floor_height(shape: VoxelShape, below: Callable[[], VoxelShape]) -> float:
    """`BlockGetter.getBlockFloorHeight`. `below` is called only if `shape` is empty."""
    if not shape.is_empty:
        return shape.max_on(Y)
    top = below().max_on(Y)
    return top - 1.0 if top >= 1.0 else -INF
