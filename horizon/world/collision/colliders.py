"""The broad phase: which blocks are in a region's way, in the game's order."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.blocks.behaviour.shapes import collision_for
from horizon.blocks.registry.states import BlockState
from horizon.blocks.view import BlockView
from horizon.geometry.aabb import Aabb
from horizon.geometry.marks import lowest
from horizon.geometry.overlay import BooleanOp
from horizon.geometry.positions import BlockPos
from horizon.geometry.scalars import EPSILON
from horizon.geometry.shape import BLOCK, EMPTY, VoxelShape, shape_of
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import DOUBLE_MAX
from horizon.java.integers import floor_int
from horizon.world.entities import Entity, context_of
from horizon.world.errors import WorldError
from horizon.world.places import FARTHEST
from horizon.world.storage.kinds import COLLIDING, TALL, WIDE
from horizon.world.storage.sections import cell_index, cells_between
from horizon.world.storage.terrain import Terrain

MAX_CELLS: Final = 1 << 20
_CLEAR: Final = 5e-7
"""An overlap deeper than this cannot be lost to the merging of near boundaries."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class BlockSearch:
    """`BlockCollisions` adds placed shapes to `shapes`, and to `cells` where they stand.

    It works over any view. Given the `terrain` that holds the view's blocks, it reads the sections
    directly, and only those cells of them that hold something to collide with.
    """

    def __init__(
        self,
        view: BlockView,
        terrain: Terrain | None,
        entity: Entity | None,
        region: Aabb,
        shapes: list[VoxelShape] | None,
        cells: list[BlockPos] | None,
    ) -> None:
        self.view: Final = view
        self.terrain: Final = terrain
        self.entity: Final = entity
        self.region: Final = region
        self.shapes: Final = shapes
        self.cells: Final = cells
        self.met_any = False

    def run(self) -> None:
        """Visits the cells that the region touches, and a shell of one more around them.

        In the shell only shapes that leave their cell count; along its edges only moving pistons.
        """
        r = self.region
        x0, x1 = _first(r.min_x), _last(r.max_x)
        y0, y1 = _first(r.min_y), _last(r.max_y)
        z0, z1 = _first(r.min_z), _last(r.max_z)
        if float(x1 - x0 + 1) * float(y1 - y0 + 1) * float(z1 - z0 + 1) > float(MAX_CELLS):
            raise WorldError(f"{r} spans over {MAX_CELLS:,} blocks; move or ask in smaller steps")
        terrain = self.terrain
        if terrain is None or r.has_nan() or terrain.holds_any(WIDE, x0, y0, z0, x1, y1, z1):
            self._visit_every_cell(x0, y0, z0, x1, y1, z1)
            return
        for z in range(z0 + 1, z1):  # of the shell, only what stands under the region can meet it
            for y in range(y0, y1):
                sides = i64(y == y0)
                self._visit_row(terrain, x0 + 1, x1 - 1, y, z, sides)

    def _visit_every_cell(self, x0: i64, y0: i64, z0: i64, x1: i64, y1: i64, z1: i64) -> None:
        for z in range(z0, z1 + 1):
            for y in range(y0, y1 + 1):
                for x in range(x0, x1 + 1):
                    sides = _on_shell(x, x0, x1) + _on_shell(y, y0, y1) + _on_shell(z, z0, z1)
                    self._visit(self.view.block_state(x, y, z), x, y, z, sides)

    def _visit_row(
        self, terrain: Terrain, first: i64, last: i64, y: i64, z: i64, sides: i64
    ) -> None:
        """Visits what may collide in one row along x."""
        for corner in range(first & -16, last + 1, 16):
            section = terrain.section(corner, y, z)
            if section is not None:
                cells = section.cells_in_row(y, z, i64(TALL) if sides else i64(COLLIDING))
                cells &= cells_between(first - corner, last - corner)
                while cells != 0:
                    x = corner + lowest(cells)
                    self._visit(section.get(cell_index(x, y, z)), x, y, z, sides)
                    cells &= cells - 1

    def _visit(self, state: BlockState, x: i64, y: i64, z: i64, sides: i64) -> None:
        if _counts(state, sides):
            self._consider(state, x, y, z)

    def _consider(self, state: BlockState, x: i64, y: i64, z: i64) -> None:
        shape = state.cached_collision
        if shape is None or not state.has_fixed_collision:
            shape = collision_for(context_of(self.entity), state, self.view, x, y, z)
        if shape.grid.empty or not self.view.is_chunk_loaded(x >> 4, z >> 4):
            return
        at_x, at_y, at_z = float(x), float(y), float(z)
        if self._meets(shape, state.has_fixed_collision, at_x, at_y, at_z):
            self.met_any = True
            if self.shapes is not None:
                self.shapes.append(shape.move_by(at_x, at_y, at_z))
            if self.cells is not None:
                self.cells.append(BlockPos(x, y, z))

    def _meets(self, shape: VoxelShape, fixed: bool, x: float, y: float, z: float) -> bool:
        """A full block needs any overlap, another shape a join; boxes settle the clear cases."""
        r = self.region
        if shape is BLOCK:
            return (
                r.min_x < x + 1.0
                and r.max_x > x
                and r.min_y < y + 1.0
                and r.max_y > y
                and r.min_z < z + 1.0
                and r.max_z > z
            )
        if not fixed or r.has_nan() or _may_snap(r):  # the registry's shapes are finite
            return _join_meets(shape, Vec3(x, y, z), r)
        close = False
        for b in shape.box_list():
            depth = _overlap(
                r, b.min_x + x, b.min_y + y, b.min_z + z, b.max_x + x, b.max_y + y, b.max_z + z
            )
            if depth > _CLEAR:
                return True
            close = close or depth > 0.0
        return close and _join_meets(shape, Vec3(x, y, z), r)


def _join_meets(shape: VoxelShape, corner: Vec3, region: Aabb) -> bool:
    return shape.move(corner).join_is_not_empty(shape_of(region), BooleanOp.AND)


def _first(low: float) -> i64:
    return floor_int(_near_enough(low) - EPSILON) - 1


def _last(high: float) -> i64:
    return floor_int(_near_enough(high) + EPSILON) + 1


def _near_enough(value: float) -> float:
    """A NaN passes. As in the game, it floors to zero."""
    if abs(value) > FARTHEST:
        raise _too_far(value)
    return value


def _too_far(value: float) -> WorldError:
    return WorldError(f"a box reaches {value}; keep it finite and within {FARTHEST:,.0f} of zero")


def _on_shell(value: i64, low: i64, high: i64) -> i64:
    return i64((value <= low) | (value >= high))


def _counts(state: BlockState, sides: i64) -> bool:
    """`sides` is on how many sides of the shell the cell lies."""
    if sides == 0:
        return not (state.has_fixed_collision and state.cached_collision is EMPTY)
    if not state.has_large_collision:
        return False
    return sides == 1 or (sides == 2 and state.block.name == "minecraft:moving_piston")


def _overlap(r: Aabb, x0: float, y0: float, z0: float, x1: float, y1: float, z1: float) -> float:
    """Returns the least of the three axes' overlaps."""
    x = min(r.max_x, x1) - max(r.min_x, x0)
    y = min(r.max_y, y1) - max(r.min_y, y0)
    return min(min(x, y), min(r.max_z, z1) - max(r.min_z, z0))


def _may_snap(r: Aabb) -> bool:
    """Inside the unit cube, a region's shape may be rounded to eighths."""
    low, high = min(min(r.min_x, r.min_y), r.min_z), max(max(r.max_x, r.max_y), r.max_z)
    return low > -_CLEAR and high < 1.0 + _CLEAR


def nearest_cell(cells: list[BlockPos], feet: Vec3) -> BlockPos | None:
    """`findSupportingBlock` takes the nearest centre, and then the highest in y, z and x."""
    best: BlockPos | None = None
    least = DOUBLE_MAX
    for pos in cells:
        distance = feet.distance_to_sqr(pos.center())
        if distance < least or (distance == least and (best is None or _rank(pos) > _rank(best))):
            best, least = pos, distance
    return best


def _rank(pos: BlockPos) -> list[int]:
    return [pos.y, pos.z, pos.x]
