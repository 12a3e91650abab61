"""The surface of a shape: its edges, and whether a neighbour hides one of its faces."""

from mypy_extensions import i64

from horizon.geometry.directions import DirectionLike, X, Y, Z, after, as_direction, axis_of
from horizon.geometry.grid import Grid, Triple, pick, put
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.scalars import EPSILON
from horizon.geometry.shape import BLOCK, EMPTY, VoxelShape
from horizon.geometry.vec3 import Vec3


def edges(shape: VoxelShape) -> list[tuple[Vec3, Vec3]]:
    """`VoxelShape.forAllEdges`: the lines of its outline, those along z first, then y, then x."""
    found: list[tuple[Vec3, Vec3]] = []
    size = shape.grid.size
    for along in (Z, Y, X):
        outer, inner = after(along), after(after(along))
        for a in range(pick(size, outer) + 1):
            for b in range(pick(size, inner) + 1):
                _add_runs(found, shape, put(put(size, outer, a), inner, b), along)
    return found


def _add_runs(found: list[tuple[Vec3, Vec3]], shape: VoxelShape, line: Triple, along: i64) -> None:
    """The unbroken stretches of one grid line that are edges."""
    start: Vec3 | None = None
    for c in range(pick(shape.grid.size, along) + 1):
        x, y, z = node = put(line, along, c)
        if _is_edge(shape.grid, node, along) != (start is not None):
            point = Vec3(shape.axes[0].at(x), shape.axes[1].at(y), shape.axes[2].at(z))
            if start is not None:
                found.append((start, point))
            start = point if start is None else None


def _is_edge(grid: Grid, node: Triple, along: i64) -> bool:
    """Of the four cells around it, one or three are filled, or two that lie diagonally."""
    a, b = after(along), after(after(along))
    beside = put(node, a, pick(node, a) - 1)
    here, next_to = _filled(grid, node), _filled(grid, beside)
    behind = _filled(grid, put(node, b, pick(node, b) - 1))
    opposite = _filled(grid, put(beside, b, pick(node, b) - 1))
    return here + opposite != next_to + behind


def _filled(grid: Grid, cell: Triple) -> i64:
    return i64(grid.is_filled(cell[0], cell[1], cell[2]))


def block_occludes(shape: VoxelShape, neighbour: VoxelShape, side: DirectionLike) -> bool:
    """`Shapes.blockOccludes`: whether the neighbour on that side covers the shape's face."""
    side = as_direction(side)
    if shape is BLOCK and neighbour is BLOCK:
        return True
    axis, positive = axis_of(side), side & 1 != 0
    low, high = (shape, neighbour) if positive else (neighbour, shape)
    if neighbour.is_empty or not (
        _reaches(low.max_on(axis), 1.0) and _reaches(high.min_on(axis), 0.0)
    ):
        return False
    uncovered = BooleanOp.ONLY_FIRST if positive else BooleanOp.ONLY_SECOND
    return not _last_layer(low, axis).join_is_not_empty(high.layer(axis, 0), uncovered)


def merged_face_occludes(shape: VoxelShape, neighbour: VoxelShape, side: DirectionLike) -> bool:
    """`Shapes.mergedFaceOccludes`: whether the two faces that meet on that side close it."""
    side = as_direction(side)
    if shape is BLOCK or neighbour is BLOCK:
        return True
    axis = axis_of(side)
    low, high = (shape, neighbour) if side & 1 else (neighbour, shape)
    return _fill_a_block(
        _last_layer(low if _reaches(low.max_on(axis), 1.0) else EMPTY, axis),
        (high if _reaches(high.min_on(axis), 0.0) else EMPTY).layer(axis, 0),
    )


def face_shape_occludes(face: VoxelShape, other: VoxelShape) -> bool:
    """`Shapes.faceShapeOccludes`: the same, of two results of `VoxelShape.face`."""
    return face is BLOCK or other is BLOCK or _fill_a_block(face, other)


def _reaches(bound: float, boundary: float) -> bool:
    return abs(bound - boundary) <= EPSILON


def _last_layer(shape: VoxelShape, axis: i64) -> VoxelShape:
    return shape.layer(axis, pick(shape.grid.size, axis) - 1)


def _fill_a_block(a: VoxelShape, b: VoxelShape) -> bool:
    return not BLOCK.join_is_not_empty(a.join_unoptimized(b, BooleanOp.OR), BooleanOp.ONLY_FIRST)
