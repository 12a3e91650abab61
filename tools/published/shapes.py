"""The commands of the `geometry` corpus that make shapes, and those that ask them."""

from collections.abc import Callable, Iterator

from horizon import geometry
from horizon.geometry import Aabb, Axis, BooleanOp, IllegalJoinError, VoxelShape
from tools.published import notation
from tools.published.arguments import Arguments, hit_line
from tools.published.notation import Line, or_none, single


def _grid(read: Arguments) -> Iterator[Line]:
    cube, sizes = bool(read.integer()), [read.integer() for _ in Axis]
    axes = [[read.double() for _ in range(size + 1)] for size in sizes]
    shape = notation.grid(cube, axes, next(read.words).strip("-"))
    yield _keep(read, shape)
    yield "axis-extrema", notation.extrema(shape)
    yield from _parts(shape)


def _keep(read: Arguments, shape: VoxelShape) -> Line:
    read.kept.append(shape)
    return "shape", len(read.kept) - 1, len(shape.boxes())


def _parts(shape: VoxelShape) -> Iterator[Line]:
    yield "shape-bounds", notation.bounds(shape)
    yield from (("part", each) for each in shape.boxes())


def _keep_and_describe(read: Arguments, shape: VoxelShape) -> Iterator[Line]:
    yield "axis-extrema", notation.extrema(shape)
    yield _keep(read, shape)
    yield "cube", notation.cube_and_even_mask(shape)
    yield from ((f"{axis.name.lower()}-coords", shape.coords(axis)) for axis in Axis)
    yield from _parts(shape)


def _join(
    read: Arguments, join: Callable[[VoxelShape, VoxelShape, BooleanOp], VoxelShape]
) -> Iterator[Line]:
    a, b, op = read.shape(), read.shape(), BooleanOp(read.integer())
    try:
        joined = join(a, b, op)
    except IllegalJoinError:
        yield "join", "invalid"
    else:
        yield "overlap", a.join_is_not_empty(b, op)
        yield from _keep_and_describe(read, joined)


def _query(read: Arguments) -> Iterator[Line]:
    shape, box, start, end = read.shape(), read.box(), read.vector(), read.vector()
    point, place, axis, distance = read.vector(), read.position(), read.axis(), read.double()
    yield "column", shape.column(axis, point.x, point.y)
    yield "collide", shape.collide(axis, box, distance)
    yield hit_line(shape.clip(start, end, place))
    yield "closest", or_none(shape.closest_point_to(point))
    yield "index", [shape.find_index(each, point[each]) for each in Axis]


def _many(read: Arguments) -> Iterator[Line]:
    box, axis, distance = read.box(), read.axis(), read.double()
    yield "many", geometry.collide(axis, box, read.shapes(), distance)


def _motion(read: Arguments) -> Iterator[Line]:
    box, movement, step, skip = read.box(), read.vector(), read.double(), read.double()
    shapes = read.shapes()
    yield "motion", geometry.resolve_shape_movement(box, movement, shapes)
    heights = geometry.candidate_step_heights(box, shapes, step, skip)
    yield "steps", len(heights), *map(single, heights)


def _step_motion(read: Arguments) -> Iterator[Line]:
    box, movement, step, on_ground = read.box(), read.vector(), read.double(), read.integer()
    entities, first, later, border = read.shapes(), read.shapes(), read.shapes(), read.integer()
    walls = [read.kept[border]] if border >= 0 else []
    regions: list[Aabb] = []

    def colliders(region: Aabb) -> list[VoxelShape]:
        regions.append(region)
        return entities + walls + (first if len(regions) == 1 else later)

    yield "entity-query", geometry.entity_collision_bounds(box, movement, step, minecraft="26.3")
    allowed = geometry.resolve_step_movement(
        box, movement, colliders, on_ground=bool(on_ground), max_up_step=step
    )
    yield from (("block-query", region) for region in regions)
    yield "step-motion", allowed
    yield "block-queries", len(regions)


def _floor_height(read: Arguments) -> Iterator[Line]:
    shape, lower, calls = read.shape(), read.shape(), 0

    def below() -> VoxelShape:
        nonlocal calls
        calls += 1
        return lower

    yield "floor-height", geometry.block_floor_height(shape, below)
    yield "below-calls", calls


COMMANDS: dict[str, Callable[[Arguments], Iterator[Line]]] = {
    "grid": _grid,
    "make-box": lambda read: _keep_and_describe(read, geometry.shape_of(read.box())),
    "optimize": lambda read: _keep_and_describe(read, read.shape().optimize()),
    "join": lambda read: _join(read, VoxelShape.join_unoptimized),
    "join-optimized": lambda read: _join(read, VoxelShape.join),
    "query": _query,
    "many": _many,
    "motion": _motion,
    "step-motion": _step_motion,
    "floor-height": _floor_height,
}
