"""`VoxelShape`: a grid of filled cells, placed in space by its boundaries.

Its inner loops are in `placed`, building one from outside data is in `layout`, and moving a box
through many is in `movement`.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from horizon.geometry.aabb import Aabb
from horizon.geometry.coords import POINT, even, restore
from horizon.geometry.cuboids import Cuboid, is_thin
from horizon.geometry.directions import (
    AxisLike,
    DirectionLike,
    X,
    Y,
    Z,
    after,
    as_axis,
    as_direction,
    axis_of,
)
from horizon.geometry.errors import CoordinateError, EmptyShapeError, GridTooLargeError
from horizon.geometry.grid import Grid, Triple, filled_between, pick
from horizon.geometry.lattice import Rows, joined_boxes, rows_of, unite
from horizon.geometry.marks import place
from horizon.geometry.overlay import (
    IN_BOTH,
    IN_FIRST,
    IN_SECOND,
    Axes,
    BooleanOp,
    Overlay,
    truth_table,
)
from horizon.geometry.placed import ARRAY, CUBE, SLICE, UNMOVED, PlacedGrid
from horizon.geometry.positions import ORIGIN, BlockHit, PosLike, as_block_pos
from horizon.geometry.scalars import EPSILON, clamp
from horizon.geometry.segment import Segment
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3
from horizon.java.floats import INF

MAX_OPTIMIZE_WORK: Final = 1 << 28
"""The most boxes times cells that `optimize` takes on."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class VoxelShape(PlacedGrid):
    """An immutable shape. Make one with `box`, `shape_of` or `from_layout`.

    `==` is identity, as in the game, whose joins take shortcuts when given one object twice.
    """

    def __init__(
        self,
        kind: i64,
        grid: Grid,
        axes: Axes,
        moved: bool = False,
        dx: float = UNMOVED,
        dy: float = UNMOVED,
        dz: float = UNMOVED,
    ) -> None:
        super().__init__(kind, grid, axes, moved, dx, dy, dz)
        self._faces: list[VoxelShape | None] | None = None
        self._rows: Rows | None = None

    def __bool__(self) -> bool:
        return not self.grid.empty

    def __or__(self, other: VoxelShape) -> VoxelShape:
        return self.join(other, BooleanOp.OR)

    def __and__(self, other: VoxelShape) -> VoxelShape:
        return self.join(other, BooleanOp.AND)

    def __sub__(self, other: VoxelShape) -> VoxelShape:
        return self.join(other, BooleanOp.ONLY_FIRST)

    def __xor__(self, other: VoxelShape) -> VoxelShape:
        return self.join(other, BooleanOp.NOT_SAME)

    def __repr__(self) -> str:
        boxes = self.box_list()
        shown = ", ".join([repr(each) for each in boxes[:4]]) or "empty"
        return f"<VoxelShape {shown}{f' and {len(boxes) - 4} more' if len(boxes) > 4 else ''}>"

    def __reduce__(self) -> str | tuple[object, ...]:
        if self is EMPTY or self is BLOCK:
            return "EMPTY" if self is EMPTY else "BLOCK"
        grid, axes = self.grid, [self.coords_on(axis).describe() for axis in range(3)]
        return _unpickle, (self.kind, axes, grid.cells, grid.first, grid.last, grid.empty)

    def __copy__(self) -> VoxelShape:
        return self

    def __deepcopy__(self, _memo: object) -> VoxelShape:
        return self

    @property
    def is_empty(self) -> bool:
        """Whether no cell is filled."""
        return self.grid.empty

    def coords(self, axis: AxisLike) -> list[float]:
        """`getCoords`: the cell boundaries."""
        return self.coords_on(as_axis(axis)).boundaries()

    def find_index(self, axis: AxisLike, value: float) -> int:
        """`findIndex`: the cell that holds a coordinate; -1 below them all, their count above."""
        return self._find(as_axis(axis), float(value))

    def min(self, axis: AxisLike) -> float:
        """The lowest stored bound on the axis, or infinity. An empty shape may still have one."""
        return self.min_on(as_axis(axis))

    def max(self, axis: AxisLike) -> float:
        """The highest stored bound on the axis, or minus infinity."""
        return self.max_on(as_axis(axis))

    def bounds(self) -> Aabb:
        """The smallest box around the shape, which must not be empty."""
        if self.grid.empty:
            raise EmptyShapeError("an empty shape has no bounds; test `is_empty` first")
        return Aabb(
            self.min_on(X),
            self.min_on(Y),
            self.min_on(Z),
            self.max_on(X),
            self.max_on(Y),
            self.max_on(Z),
        )

    def column(self, axis: AxisLike, b: float, c: float) -> tuple[float, float]:
        """`min(axis, b, c)` and `max(axis, b, c)`: where the shape starts and ends on one line.

        `b` and `c` are on the next two axes in the cycle x, y, z. A miss is (inf, -inf).
        """
        a, b, c = as_axis(axis), float(b), float(c)
        along, across, over = self.coords_on(a), after(a), after(after(a))
        i, j = self._find(across, b), self._find(over, c)
        low, high = INF, -INF
        grid = self.grid
        if 0 <= i < pick(grid.size, across) and 0 <= j < pick(grid.size, over):
            start, stride = i * grid.stride(across) + j * grid.stride(over), grid.stride(a)
            filled = [k for k in range(along.cells) if grid.cells[start + k * stride] != 0]
            if filled:
                low, high = along.at(filled[0]), along.at(filled[-1] + 1)
        return low, high

    def boxes(self) -> list[Aabb]:
        """`toAabbs`: the greedy boxes, in the game's order."""
        return self.box_list().copy()

    def move(self, by: VecLike) -> VoxelShape:
        """A new shape that searches for its cells, even if `by` is zero."""
        by = as_vec3(by)
        return self.move_by(by.x, by.y, by.z)

    def move_by(self, x: float, y: float, z: float) -> VoxelShape:
        """`move` for hot loops, which have no vector."""
        return EMPTY if self.grid.empty else VoxelShape(ARRAY, self.grid, self.axes, True, x, y, z)

    def join(self, other: VoxelShape, op: BooleanOp) -> VoxelShape:
        """`Shapes.join`. The operators `|`, `&`, `-` and `^` are its common cases."""
        first, second = self._lattice_rows(), other._lattice_rows()
        if first is not None and second is not None:
            return _from_lattice(joined_boxes(first, second, truth_table(op)))
        return self.join_unoptimized(other, op).optimize()

    def _lattice_rows(self) -> Rows | None:
        rows = self._rows
        if rows is None:
            rows = self._rows = rows_of(self.grid, self.axes)
        return rows

    def join_unoptimized(self, other: VoxelShape, op: BooleanOp) -> VoxelShape:
        """`Shapes.joinUnoptimized`: keeps every merged boundary, and may return an operand."""
        table = truth_table(op)
        if self is other:
            return self if table & IN_BOTH else EMPTY
        if self.grid.empty:
            return other if table & IN_SECOND else EMPTY
        if other.grid.empty:
            return self if table & IN_FIRST else EMPTY
        overlay = Overlay(self.grid, self.axes, other.grid, other.axes, table)
        x, y, z = overlay.x, overlay.y, overlay.z
        kind = CUBE if x.divided and y.divided and z.divided else ARRAY
        return VoxelShape(kind, overlay.grid(), (x.coords, y.coords, z.coords))

    def join_is_not_empty(self, other: VoxelShape, op: BooleanOp) -> bool:
        """`Shapes.joinIsNotEmpty`, whose shortcuts can disagree with the join itself."""
        table = truth_table(op)
        if self.grid.empty or other.grid.empty:
            if not self.grid.empty:
                return table & IN_FIRST != 0
            return not other.grid.empty and table & IN_SECOND != 0
        if self is other:
            return table & IN_BOTH != 0
        for axis in range(3):
            if (
                self.max_on(axis) < other.min_on(axis) - EPSILON
                or other.max_on(axis) < self.min_on(axis) - EPSILON
            ):
                return table & (IN_FIRST | IN_SECOND) != 0
        return Overlay(self.grid, self.axes, other.grid, other.axes, table).fills_any()

    def optimize(self) -> VoxelShape:
        """`optimize`: the union of the greedy boxes, each quantised afresh."""
        end = len(self.grid.boxes())
        if end // 6 * len(self.grid.cells) > MAX_OPTIMIZE_WORK:
            raise GridTooLargeError(
                f"{end // 6:,} boxes in {len(self.grid.cells):,} cells are too many to optimise "
                f"(their product may be {MAX_OPTIMIZE_WORK:,}); use join_unoptimized"
            )
        union = EMPTY
        for at in range(0, end, 6):
            x0, y0, z0, x1, y1, z1 = self._corners(at)
            union = union.join_unoptimized(box(x0, y0, z0, x1, y1, z1), BooleanOp.OR)
        return union

    def face(self, direction: DirectionLike) -> VoxelShape:
        """`getFaceShape`: the layer at that side of the unit cube, stretched through it.

        Asking twice gives the same object.
        """
        side: i64 = as_direction(direction)
        axis = axis_of(side)
        if self.grid.empty or self.coords_on(axis).is_unit():
            return self
        faces = self._faces
        if faces is None:
            faces = self._faces = [None, None, None, None, None, None]
        face = faces[side]
        if face is None:
            index = self._find(axis, 0.9999999 if side & 1 else EPSILON)
            face = self.layer(axis, index)
            if face.grid.empty:
                face = EMPTY
            elif face.axes[0].is_unit() and face.axes[1].is_unit() and face.axes[2].is_unit():
                face = BLOCK
            faces[side] = face
        return face

    def layer(self, axis: i64, index: i64) -> VoxelShape:
        """`SliceShape`: one layer of cells, stretched through the unit cube."""
        x, y, z = self.axes
        unit = even(1)
        axes = (unit if axis == X else x, unit if axis == Y else y, unit if axis == Z else z)
        return VoxelShape(SLICE, self.grid.layer(axis, index), axes)

    def collide(self, axis: AxisLike, moving: Aabb, distance: float) -> float:
        """`VoxelShape.collide`: how much of `distance` the box can travel along the axis."""
        return self.collide_on(as_axis(axis), moving, float(distance))

    def clip(self, start: VecLike, end: VecLike, pos: PosLike = ORIGIN) -> BlockHit | None:
        """`VoxelShape.clip`: the first hit of a segment on this shape, placed at `pos`.

        If the point a thousandth of the way along is inside, that point is the hit.
        """
        start, end, pos = as_vec3(start), as_vec3(end), as_block_pos(pos)
        segment = Segment.between(start, end)
        hit = self.stops(segment, float(pos.x), float(pos.y), float(pos.z))
        return segment.hit(pos) if hit else None

    def closest_point_to(self, point: VecLike) -> Vec3 | None:
        """`closestPointTo`: None for an empty shape; of equally near boxes, the first."""
        point = as_vec3(point)
        if self.grid.empty:
            return None
        closest: Vec3 | None = None
        for at in range(0, len(self.grid.boxes()), 6):
            x0, y0, z0, x1, y1, z1 = self._corners(at)
            near = Vec3(clamp(point.x, x0, x1), clamp(point.y, y0, y1), clamp(point.z, z0, z1))
            if closest is None or point.distance_to_sqr(near) < point.distance_to_sqr(closest):
                closest = near
        if closest is None:
            raise EmptyShapeError("this face has bounds but no filled cell, so no closest point")
        return closest


_ONE_CELL: Final = Grid((1, 1, 1), b"\x01", (0, 0, 0), (1, 1, 1), False)

EMPTY: Final = VoxelShape(
    ARRAY, Grid((0, 0, 0), b"", (0, 0, 0), (0, 0, 0), True), (POINT, POINT, POINT)
)
"""`Shapes.empty()`: the one shared shape with nothing in it."""

BLOCK: Final = VoxelShape(CUBE, _ONE_CELL, (even(1), even(1), even(1)))
"""`Shapes.block()`: the one shared shape that fills the unit cube."""


def _from_lattice(boxes: vec[i64]) -> VoxelShape:
    """What `optimize` makes of these boxes, which are given by their marks."""
    if len(boxes) == 0:
        return EMPTY
    if len(boxes) == 6:
        x0, y0, z0 = place(boxes[0]), place(boxes[1]), place(boxes[2])
        return create(x0, y0, z0, place(boxes[3]), place(boxes[4]), place(boxes[5]))
    divided, grid, axes = unite(boxes)
    return VoxelShape(CUBE if divided else ARRAY, grid, axes)


def box(x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> VoxelShape:
    """`Shapes.box`: as `create`, but a minimum above its maximum is an error."""
    if float(x0) > float(x1) or float(y0) > float(y1) or float(z0) > float(z1):
        raise CoordinateError(
            f"the corner {(x0, y0, z0)} is above {(x1, y1, z1)} on some axis; give minima first"
        )
    return create(x0, y0, z0, x1, y1, z1)


def shape_of(bounds: Aabb) -> VoxelShape:
    """`Shapes.create(AABB)`: the shape that fills a box."""
    return create(
        bounds.min_x, bounds.min_y, bounds.min_z, bounds.max_x, bounds.max_y, bounds.max_z
    )


def create(x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> VoxelShape:
    """`Shapes.create`: empty if thinner than 1e-7, and snapped if all of it lies on eighths."""
    x0, y0, z0, x1, y1, z1 = float(x0), float(y0), float(z0), float(x1), float(y1), float(z1)
    if is_thin(x0, y0, z0, x1, y1, z1):
        return EMPTY
    cuboid = Cuboid(x0, y0, z0, x1, y1, z1)
    if not cuboid.snapped:
        return VoxelShape(ARRAY, _ONE_CELL, cuboid.axes)
    if cuboid.is_block:
        return BLOCK
    x, y, z = cuboid.axes
    grid = filled_between((x.cells, y.cells, z.cells), cuboid.first, cuboid.last)
    return VoxelShape(CUBE, grid, cuboid.axes)


def _unpickle(
    kind: int,
    axes: list[int | tuple[float, ...]],
    cells: bytes,
    first: Triple,
    last: Triple,
    empty: bool,
) -> VoxelShape:
    x, y, z = restore(axes[0]), restore(axes[1]), restore(axes[2])
    return VoxelShape(kind, Grid((x.cells, y.cells, z.cells), cells, first, last, empty), (x, y, z))
