"""The library's side of the `collision` suite."""

from horizon.geometry.shape import VoxelShape
from horizon.parity.errors import OutOfScopeError
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import (
    aabb,
    axis,
    position,
    put_hit,
    put_shape,
    put_vector,
    vector,
)
from horizon.parity.suites.scripts.answer import state


def _collision(f: Reader) -> VoxelShape:
    shape = state(f).cached_collision
    if shape is None:
        raise OutOfScopeError
    return shape


def cached_shape(f: Reader, out: Lines) -> None:
    of = state(f)
    shape = of.cached_collision
    out.line(b"state").word(of.name.encode()).flag(shape is not None)
    if shape is not None:
        put_shape(out, shape)


def same_shape(f: Reader, out: Lines) -> None:
    out.line(b"same").flag(_collision(f) is _collision(f))


def placed_query(f: Reader, out: Lines) -> None:
    local, pos = _collision(f), position(f)
    placed = local.move(pos.corner())
    out.line(b"extent")
    for each in range(3):
        out.double(placed.min(each)).double(placed.max(each))
    out.line(b"collide").double(placed.collide(axis(f), aabb(f), f.double()))
    put_hit(out.line(b"hit"), local.clip(vector(f), vector(f), pos))
    put_vector(out.line(b"closest"), placed.closest_point_to(vector(f)))
    out.line(b"boxes").integer(len(placed.box_list()))
