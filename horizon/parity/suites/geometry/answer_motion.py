"""The library's answers about movement, rays and sweeps."""

from collections.abc import Iterator
from itertools import islice

from horizon.geometry.aabb import Aabb
from horizon.geometry.movement import (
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
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import (
    aabb,
    position,
    put_aabb,
    put_position,
    put_vector,
    shape,
    shapes,
    vector,
)


def shape_movement(f: Reader, out: Lines) -> None:
    allowed = resolve_shape_movement(aabb(f), vector(f), shapes(f))
    put_vector(out.line(b"allowed"), allowed)


def step_heights(f: Reader, out: Lines) -> None:
    heights = candidate_step_heights(aabb(f), shapes(f), f.single(), f.single())
    out.line(b"heights")
    for height in heights:
        out.single(height)


def step_up(f: Reader, out: Lines) -> None:
    box, movement, on_ground, step = aabb(f), vector(f), f.flag(), f.single()
    entities = shapes(f)
    border = [shape(f)] if f.flag() else []
    blocks, later = shapes(f), shapes(f)

    def colliders(region: Aabb) -> list[VoxelShape]:
        put_aabb(out.line(b"blocks"), region)
        found = entities + border + blocks
        blocks.extend(later)
        return found

    bounds = entity_collision_bounds(box, movement, step, minecraft=f.minecraft)
    put_aabb(out.line(b"entities"), bounds)
    allowed = resolve_step_movement(box, movement, colliders, on_ground=on_ground, max_up_step=step)
    put_vector(out.line(b"allowed"), allowed)


def _put_visits(out: Lines, label: bytes, visits: Iterator[BlockPos], limit: int) -> None:
    count = 0
    for pos in islice(visits, limit):
        put_position(out.line(label), pos)
        count += 1
    out.line(b"stopped").flag(count == limit)


def corners(f: Reader, out: Lines) -> None:
    a, b, towards, limit = position(f), position(f), vector(f), f.byte()
    _put_visits(out, b"closed", blocks_between(a, b), limit)
    _put_visits(out, b"directed", blocks_between(a, b, towards=towards), limit)


def box_blocks(f: Reader, out: Lines) -> None:
    box, towards, limit = aabb(f), vector(f), f.byte()
    _put_visits(out, b"closed", blocks_in(box), limit)
    _put_visits(out, b"directed", blocks_in(box, towards=towards), limit)


def traverse(f: Reader, out: Lines) -> None:
    _put_visits(out, b"visit", traverse_blocks(vector(f), vector(f)), f.byte())


def sweep(f: Reader, out: Lines) -> None:
    visits, limit = sweep_intersected_blocks(vector(f), vector(f), aabb(f)), f.byte()
    count = 0
    for pos, step in islice(visits, limit):
        put_position(out.line(b"visit"), pos).integer(step)
        count += 1
    out.line(b"stopped").flag(count == limit)
