"""The library's answers about movement, rays and sweeps."""

from collections.abc import Iterator
from itertools import islice

from horizon.geometry.aabb import Aabb
from horizon.geometry.movement import (
    axis_step_order,
    candidate_step_heights,
    entity_collision_bounds,
    resolve_shape_movement,
    resolve_step_movement,
)
from horizon.geometry.positions import BlockPos
from horizon.geometry.rays import traverse_blocks
from horizon.geometry.regions import blocks_between, blocks_in
from horizon.geometry.shape import VoxelShape
from horizon.geometry.sweeps import sweep_intersected_blocks
from horizon.geometry.vec3 import Vec3
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import put_aabb, put_position, put_vector


def shape_movement(out: Lines, box: Aabb, movement: Vec3, shapes: list[VoxelShape]) -> None:
    allowed = resolve_shape_movement(box, movement, shapes)
    put_vector(out.line(b"allowed"), allowed)


def step_heights(
    out: Lines, box: Aabb, shapes: list[VoxelShape], max_up_step: float, skip: float
) -> None:
    heights = candidate_step_heights(box, shapes, max_up_step, skip)
    out.line(b"heights")
    for height in heights:
        out.single(height)


def step_up(
    out: Lines,
    minecraft: str,
    box: Aabb,
    movement: Vec3,
    on_ground: bool,
    max_up_step: float,
    entities: list[VoxelShape],
    border: VoxelShape | None,
    blocks: list[VoxelShape],
    later_blocks: list[VoxelShape],
) -> None:
    def colliders(region: Aabb) -> list[VoxelShape]:
        put_aabb(out.line(b"blocks"), region)
        found = entities + ([] if border is None else [border]) + blocks
        blocks.extend(later_blocks)
        return found

    bounds = entity_collision_bounds(box, movement, max_up_step, minecraft=minecraft)
    put_aabb(out.line(b"entities"), bounds)
    allowed = resolve_step_movement(
        box, movement, colliders, on_ground=on_ground, max_up_step=max_up_step
    )
    put_vector(out.line(b"allowed"), allowed)


def _put_visits(out: Lines, label: bytes, visits: Iterator[BlockPos], limit: int) -> None:
    count = 0
    for pos in islice(visits, limit):
        put_position(out.line(label), pos)
        count += 1
    out.line(b"stopped").flag(count == limit)


def corners(out: Lines, a: BlockPos, b: BlockPos, towards: Vec3, limit: int) -> None:
    _put_visits(out, b"closed", blocks_between(a, b), limit)
    _put_visits(out, b"directed", blocks_between(a, b, towards=towards), limit)


def box_blocks(out: Lines, box: Aabb, towards: Vec3, limit: int) -> None:
    _put_visits(out, b"closed", blocks_in(box), limit)
    _put_visits(out, b"directed", blocks_in(box, towards=towards), limit)


def traverse(out: Lines, start: Vec3, end: Vec3, limit: int) -> None:
    _put_visits(out, b"visit", traverse_blocks(start, end), limit)


def sweep(out: Lines, start: Vec3, end: Vec3, box: Aabb, limit: int) -> None:
    count = 0
    for pos, step in islice(sweep_intersected_blocks(start, end, box), limit):
        put_position(out.line(b"visit"), pos).integer(step)
        count += 1
    out.line(b"stopped").flag(count == limit)


def step_order(out: Lines, movement: Vec3) -> None:
    out.line(b"order")
    for axis in axis_step_order(movement):
        out.word(axis.name.lower().encode())
