"""The inverse of placement, which the game lacks: the clicks and looks that yield a state."""

from itertools import product
from typing import Final, final

from horizon.blocks.behaviour.building_rules.pairs import BED_PART, BedPart
from horizon.blocks.behaviour.building_rules.terms import ROTATION, behind, state_at
from horizon.blocks.behaviour.items import BlockItem, FloatingItem, items_of
from horizon.blocks.behaviour.shapes import outline_for
from horizon.blocks.behaviour.site import Site
from horizon.blocks.context import CollisionContext
from horizon.blocks.fluids import fluid_shape
from horizon.blocks.registry.properties import DOUBLE_BLOCK_HALF, DoubleBlockHalf
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.directions import DIRECTIONS, Direction, opposite
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.geometry.shape import VoxelShape
from horizon.geometry.vec3 import Vec3
from horizon.world.building.builder import Builder
from horizon.world.entities import Entity

_SQUARE_YAWS: Final = [90.0 * turn + off for off in (0.0, -22.5, 22.5) for turn in (0, 1, -2, -1)]
_DIAGONAL_YAWS: Final = [45.0, 135.0, -135.0, -45.0]
_PITCHES: Final = [30.0, 70.0, -30.0, -70.0]
_SPOTS: Final = [0.25, 0.75, 0.5]
"""A face is clicked at these fractions of its width and its height."""
_ARM: Final = 4.0
_GRAZING: Final = 0.1
_EYE_HEIGHTS: Final = {False: 1.62, True: 1.27}


@final
class Way:
    """This is one click. `world.place(way.item, way.hit, way.player)` makes it."""

    def __init__(self, item: str, hit: BlockHit, yaw: float, pitch: float, sneaking: bool) -> None:
        self.item: Final = item
        self.hit: Final = hit
        self.yaw: Final = yaw
        self.pitch: Final = pitch
        self.sneaking: Final = sneaking

    def __reduce__(self) -> tuple[object, ...]:
        return Way, (self.item, self.hit, self.yaw, self.pitch, self.sneaking)

    def __repr__(self) -> str:
        pos, point, face = self.hit.pos, self.hit.location, self.hit.direction.name.lower()
        return (
            f"<Way: {self.item} on the {face} face of {pos.x} {pos.y} {pos.z} at {point.x} "
            f"{point.y} {point.z}, yaw {self.yaw}, pitch {self.pitch}"
            f"{', sneaking' if self.sneaking else ''}>"
        )

    @property
    def player(self) -> Entity:
        """This is a new player who looks at the point from four blocks away, whatever is there."""
        eyes = self.hit.location - Vec3.from_rotation(self.pitch, self.yaw) * _ARM
        feet = Vec3(eyes.x, eyes.y - _EYE_HEIGHTS[self.sneaking], eyes.z)
        return Entity(feet, yaw=self.yaw, pitch=self.pitch, descending=self.sneaking)


def find_ways(builder: Builder, pos: BlockPos, state: BlockState, operator: bool) -> list[Way]:
    """Tries a grid of clicks and looks in drafts, and returns those that leave the state there."""
    ways: list[Way] = []
    site, item = builder.editor().site(pos), _item_for(state.block)
    if item is None or state_at(site) is state:
        return ways
    yaws = _SQUARE_YAWS + _DIAGONAL_YAWS if state.has_property(ROTATION) else _SQUARE_YAWS
    for sneaking, hit in product((False, True), _hits(item, _first_cell(site, state))):
        for yaw, pitch in product(yaws, _PITCHES):
            if Vec3.from_rotation(pitch, yaw).dot(_normal(hit.direction)) < -_GRAZING:
                way = Way(item.name, hit, yaw, pitch, sneaking)
                editor, _ = builder.try_placing(item, hit, way.player, operator)
                if state_at(editor.site(pos)) is state:
                    ways.append(way)
    return ways


def _item_for(block: Block) -> BlockItem | None:
    """Returns the item of the block, or of the block that is placed as this one in some places."""
    items = items_of(block.registry)
    if items.places(block):
        return items.named(block.name)
    if block.is_a("GrowingPlantBlock"):
        return items.named(block.field("head"))
    return items.named("bamboo") if block.is_a("BambooSaplingBlock") else None


def _first_cell(site: Site, state: BlockState) -> Site:
    """Returns the cell that a click must aim for, which for a second half is that of the first."""
    if state.get_or(DOUBLE_BLOCK_HALF, DoubleBlockHalf.LOWER) is DoubleBlockHalf.UPPER:
        return site.beside(Direction.DOWN)
    is_head = state.get_or(BED_PART, BedPart.FOOT) is BedPart.HEAD
    return site.beside(behind(state)) if is_head else site


def _hits(item: BlockItem, cell: Site) -> list[BlockHit]:
    """Returns points on the neighbours' faces that look this way, and on the cell's own block."""
    hits: list[BlockHit] = []
    for side in DIRECTIONS:
        hits += _hits_on(item, cell.beside(side), opposite(side))
    for side in DIRECTIONS:
        hits += _hits_on(item, cell, side)
    return hits


def _hits_on(item: BlockItem, site: Site, face: Direction) -> list[BlockHit]:
    pos, outline = BlockPos(site.x, site.y, site.z), _outline(item, site)
    if outline.is_empty:
        return []
    bounds, normal = outline.bounds(), _normal(face)
    low = pos.corner() + Vec3(bounds.min_x, bounds.min_y, bounds.min_z)
    hits: list[BlockHit] = []
    for x, y, z in product(*[[0.5] if step else _SPOTS for step in face.step]):
        if [x, y, z].count(0.5) != 2:  # the four quarters and the middle
            point = low + Vec3(x * bounds.size.x, y * bounds.size.y, z * bounds.size.z)
            hit = outline.clip(point + normal, point - normal, pos)
            if hit is not None:
                hits.append(hit)
    return hits


def _outline(item: BlockItem, site: Site) -> VoxelShape:
    """Returns what the crosshair of someone who holds the item picks there."""
    state = state_at(site)
    if isinstance(item, FloatingItem) and state.fluid.is_source:
        return fluid_shape(state.fluid, site.view, site.x, site.y, site.z)
    holder = CollisionContext(float(site.y), held_item=item.name)
    return outline_for(holder, state, site.view, site.x, site.y, site.z)


def _normal(face: Direction) -> Vec3:
    x, y, z = face.step
    return Vec3(float(x), float(y), float(z))
