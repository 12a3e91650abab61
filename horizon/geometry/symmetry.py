"""The 48 rotations and mirrors of a cube, and what they make of shapes."""

from __future__ import annotations

from enum import Enum
from typing import Final

from librt.strings import BytesWriter
from librt.vecs import append, vec
from mypy_extensions import i64

from horizon.geometry.coords import Coords, even
from horizon.geometry.directions import AxisLike, Direction, DirectionLike, as_axis, as_direction
from horizon.geometry.grid import Grid, Triple, measured, pick
from horizon.geometry.placed import ARRAY, CUBE
from horizon.geometry.shape import VoxelShape
from horizon.geometry.vec3 import Vec3, VecLike, as_vec3

BLOCK_CENTER: Final = Vec3(0.5, 0.5, 0.5)


class Symmetry(Enum):
    """`OctahedralGroup`, under the game's names. A value says what x, y and z are taken from."""

    IDENTITY = "+x +y +z"
    ROT_180_FACE_XY = "-x -y +z"
    ROT_180_FACE_XZ = "-x +y -z"
    ROT_180_FACE_YZ = "+x -y -z"
    ROT_120_NNN = "+y +z +x"
    ROT_120_NNP = "-z +x -y"
    ROT_120_NPN = "+z -x -y"
    ROT_120_NPP = "-y +z -x"
    ROT_120_PNN = "-z -x +y"
    ROT_120_PNP = "-y -z +x"
    ROT_120_PPN = "+y -z -x"
    ROT_120_PPP = "+z +x +y"
    ROT_180_EDGE_XY_NEG = "-y -x -z"
    ROT_180_EDGE_XY_POS = "+y +x -z"
    ROT_180_EDGE_XZ_NEG = "-z -y -x"
    ROT_180_EDGE_XZ_POS = "+z -y +x"
    ROT_180_EDGE_YZ_NEG = "-x -z -y"
    ROT_180_EDGE_YZ_POS = "-x +z +y"
    ROT_90_X_NEG = "+x +z -y"
    ROT_90_X_POS = "+x -z +y"
    ROT_90_Y_NEG = "-z +y +x"
    ROT_90_Y_POS = "+z +y -x"
    ROT_90_Z_NEG = "+y -x +z"
    ROT_90_Z_POS = "-y +x +z"
    INVERSION = "-x -y -z"
    INVERT_X = "-x +y +z"
    INVERT_Y = "+x -y +z"
    INVERT_Z = "+x +y -z"
    ROT_60_REF_NNN = "-z -x -y"
    ROT_60_REF_NNP = "-y +z +x"
    ROT_60_REF_NPN = "+y +z -x"
    ROT_60_REF_NPP = "+z +x -y"
    ROT_60_REF_PNN = "+y -z +x"
    ROT_60_REF_PNP = "-z +x +y"
    ROT_60_REF_PPN = "+z -x +y"
    ROT_60_REF_PPP = "-y -z -x"
    SWAP_XY = "+y +x +z"
    SWAP_YZ = "+x +z +y"
    SWAP_XZ = "+z +y +x"
    SWAP_NEG_XY = "-y -x +z"
    SWAP_NEG_YZ = "+x -z -y"
    SWAP_NEG_XZ = "-z +y -x"
    ROT_90_REF_X_NEG = "-x +z -y"
    ROT_90_REF_X_POS = "-x -z +y"
    ROT_90_REF_Y_NEG = "-z -y +x"
    ROT_90_REF_Y_POS = "+z -y -x"
    ROT_90_REF_Z_NEG = "+y -x -z"
    ROT_90_REF_Z_POS = "-y +x -z"

    def source(self, axis: AxisLike) -> int:
        """The old axis that becomes this one."""
        return "xyz".index(self.value[3 * as_axis(axis) + 1])

    def inverts(self, axis: AxisLike) -> bool:
        """Whether this axis runs against the old axis that it comes from."""
        return bool(self.value[3 * as_axis(axis)] == "-")

    def turn(self, direction: DirectionLike) -> Direction:
        """`OctahedralGroup.rotate`: the direction that this one becomes."""
        old = as_direction(direction).step
        x, y, z = [
            -old[self.source(a)] if self.inverts(a) else old[self.source(a)] for a in range(3)
        ]
        return Vec3(x, y, z).nearest_direction()

    def after(self, first: Symmetry) -> Symmetry:
        """`compose`: `first`, and then this one."""
        parts = []
        for axis in range(3):
            through = self.source(axis)
            sign = "+" if self.inverts(axis) == first.inverts(through) else "-"
            parts.append(sign + "xyz"[first.source(through)])
        return Symmetry(" ".join(parts))

    def inverse(self) -> Symmetry:
        """The symmetry that undoes this one."""
        return next(each for each in Symmetry if self.after(each) is Symmetry.IDENTITY)


def rotate(shape: VoxelShape, symmetry: Symmetry, about: VecLike = BLOCK_CENTER) -> VoxelShape:
    """`Shapes.rotate`. A cube stays one only when it turns about the block's centre."""
    about = as_vec3(about)
    if symmetry is Symmetry.IDENTITY:
        return shape
    grid = _turned_grid(shape.grid, symmetry)
    if shape.kind == CUBE and about == BLOCK_CENTER:
        return VoxelShape(CUBE, grid, (even(grid.size[0]), even(grid.size[1]), even(grid.size[2])))
    x, y, z = [_turned_coords(shape, symmetry, about, axis) for axis in range(3)]
    return VoxelShape(ARRAY, grid, (x, y, z))


def _turned_grid(grid: Grid, symmetry: Symmetry) -> Grid:
    start: i64 = 0
    counts, steps = vec[i64](), vec[i64]()
    for axis in range(3):
        counts = append(counts, pick(grid.size, symmetry.source(axis)))
        steps = append(steps, grid.stride(symmetry.source(axis)))
        if symmetry.inverts(axis):
            start += (counts[axis] - 1) * steps[axis]
            steps[axis] = -steps[axis]
    size: Triple = (counts[0], counts[1], counts[2])
    cells = BytesWriter()
    for x in range(size[0]):
        for y in range(size[1]):
            for z in range(size[2]):
                cells.append(grid.cells[start + x * steps[0] + y * steps[1] + z * steps[2]])
    return measured(size, cells.getvalue(), size, (0, 0, 0))


def _turned_coords(shape: VoxelShape, symmetry: Symmetry, about: Vec3, axis: int) -> Coords:
    old = shape.coords_on(symmetry.source(axis))
    was, now = about[symmetry.source(axis)], about[axis]
    if symmetry.inverts(axis):
        return Coords(
            vec[float]([-(old.at(i) - was) + now for i in range(old.cells, -1, -1)]), False
        )
    if was == now:
        return old
    return Coords(vec[float]([old.at(i) - was + now for i in range(old.cells + 1)]), False)
