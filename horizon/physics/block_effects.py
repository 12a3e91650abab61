"""Two columns of the behaviour table: what a block does to an entity inside it, and on top."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from horizon.blocks.behaviour.column import Column, Rows, shared
from horizon.blocks.behaviour.shapes import collision_for
from horizon.blocks.registry.properties import flag
from horizon.blocks.registry.states import BlockState, Rule
from horizon.geometry.positions import BlockPos
from horizon.geometry.scalars import EPSILON
from horizon.geometry.shape import BLOCK
from horizon.geometry.vec3 import Vec3
from horizon.java.floats import maximum, minimum, to_float
from horizon.physics.mover import Mover
from horizon.world.momentum import AIR_DRAG
from horizon.world.moving.footing import block_at_feet
from horizon.world.moving.surroundings import Surroundings

_DRAG_DOWN: Final = flag("drag")
_WEB: Final = Vec3(0.25, to_float(0.05), 0.25)
_WEB_FOR_WEAVERS: Final = Vec3(0.5, 0.25, 0.5)
_BUSH: Final = Vec3(to_float(0.8), 0.75, to_float(0.8))
_SNOW: Final = Vec3(to_float(0.9), 1.5, to_float(0.9))
_HONEY_TOP: Final = 0.9375
_HONEY_HALF_WIDTH: Final = 0.4375
_HONEY_SLIDE: Final = -0.05
_USUAL_GRAVITY: Final = 0.08


@final
@mypyc_attr(acyclic=True)
class Passage:
    """An entity passes through the cell at `pos`, on a straight way from `start` to `end`.

    It is `precise` if the entity ends in the cell, or has gone so far that the game takes it so.
    """

    def __init__(
        self,
        around: Surroundings,
        mover: Mover,
        pos: BlockPos,
        start: Vec3,
        end: Vec3,
        precise: bool,
    ) -> None:
        self.around: Final = around
        self.mover: Final = mover
        self.pos: Final = pos
        self.start: Final = start
        self.end: Final = end
        self.precise: Final = precise


class Inside(Rule):
    """This is a version of `entityInside`. The base class does nothing to movement."""

    def is_entered(self, passage: Passage) -> bool:
        """Says whether the entity meets `getEntityInsideCollisionShape`."""
        return True

    def act(self, passage: Passage) -> None:
        """Changes the entity."""


NO_EFFECT: Final = Inside()


def _make_stuck(mover: Mover, multiplier: Vec3) -> None:
    if not mover.flying:
        mover.fall_distance, mover.stuck_multiplier = 0.0, multiplier


@final
class _Web(Inside):
    def act(self, passage: Passage) -> None:
        _make_stuck(passage.mover, _WEB_FOR_WEAVERS if passage.mover.traits.weaving else _WEB)


@final
class _BerryBush(Inside):
    def act(self, passage: Passage) -> None:
        if passage.mover.traits.living:
            _make_stuck(passage.mover, _BUSH)


@final
class _PowderSnow(Inside):
    def __init__(self, state: BlockState) -> None:
        self.state: Final = state

    def is_entered(self, passage: Passage) -> bool:
        """Where the snow would catch a fall, only the part that does so counts."""
        mover, pos, view = passage.mover, passage.pos, passage.around.level.view
        shape = collision_for(mover.collision_context(), self.state, view, pos.x, pos.y, pos.z)
        if shape.is_empty or shape is BLOCK:
            return True
        boxes, way = shape.move(pos.corner()).boxes(), passage.end - passage.start
        return mover.box_at(passage.start).collided_along_vector(way, boxes)

    def act(self, passage: Passage) -> None:
        mover = passage.mover
        if not mover.traits.living or block_at_feet(passage.around, mover).state is self.state:
            _make_stuck(mover, _SNOW)
        mover.in_powder_snow = True


@final
class _Honey(Inside):
    def act(self, passage: Passage) -> None:
        """One who falls along its side slides. The game undoes a usual tick's gravity to tell."""
        mover, pos = passage.mover, passage.pos
        feet, velocity = mover.position, mover.velocity
        fall = velocity.y / AIR_DRAG + _USUAL_GRAVITY
        above = feet.y > float(pos.y) + _HONEY_TOP - EPSILON
        if mover.on_ground or above or fall >= -_USUAL_GRAVITY:
            return
        aside = maximum(abs(float(pos.x) + 0.5 - feet.x), abs(float(pos.z) + 0.5 - feet.z))
        if aside + EPSILON > _HONEY_HALF_WIDTH + mover.width / 2.0:
            kept = _HONEY_SLIDE / fall if fall < -0.13 else 1.0
            y = (_HONEY_SLIDE - _USUAL_GRAVITY) * AIR_DRAG
            mover.set_velocity(Vec3(velocity.x * kept, y, velocity.z * kept))
            mover.fall_distance = 0.0


@final
class _BubbleColumn(Inside):
    def __init__(self, state: BlockState) -> None:
        self.drags_down: Final = state.get(_DRAG_DOWN)

    def act(self, passage: Passage) -> None:
        """The top of a column, with nothing above it, is the stronger part."""
        mover, pos, view = passage.mover, passage.pos, passage.around.level.view
        if not passage.precise or mover.flying:
            return
        above, velocity = view.block_state(pos.x, pos.y + 1, pos.z), mover.velocity
        # The game asks for the shape of the block above at the column's own position.
        if above.fluid.is_empty and collision_for(None, above, view, pos.x, pos.y, pos.z).is_empty:
            sunk, lifted = maximum(-0.9, velocity.y - 0.03), minimum(1.8, velocity.y + 0.1)
        else:
            sunk, lifted = maximum(-0.3, velocity.y - 0.03), minimum(0.7, velocity.y + 0.06)
            mover.fall_distance = 0.0
        mover.set_velocity(Vec3(velocity.x, sunk if self.drags_down else lifted, velocity.z))


class Underfoot(Rule):
    """This is a version of `stepOn`. The base class does nothing to movement."""

    def act(self, mover: Mover) -> None:
        """Changes the entity, which is on the ground."""


@final
class _Slime(Underfoot):
    def act(self, mover: Mover) -> None:
        velocity = mover.velocity
        if abs(velocity.y) < 0.1 and not mover.descending:
            kept = 0.4 + abs(velocity.y) * 0.2
            mover.set_velocity(Vec3(velocity.x * kept, velocity.y, velocity.z * kept))


# These hurt, burn, press, break or teleport, and all of that is the server's to do.
_HARMLESS_INSIDE: Final = [
    "BlockBehaviour",
    "BaseFireBlock",
    "BasePressurePlateBlock",
    "BigDripleafBlock",
    "ButtonBlock",
    "CactusBlock",
    "CampfireBlock",
    "CropBlock",
    "DetectorRailBlock",
    "EndGatewayBlock",
    "EndPortalBlock",
    "EyeblossomBlock",
    "FrogspawnBlock",
    "HopperBlock",
    "LavaCauldronBlock",
    "LayeredCauldronBlock",
    "LilyPadBlock",
    "NetherPortalBlock",
    "PitcherCropBlock",
    "TripWireBlock",
    "WitherRoseBlock",
]
_HARMLESS_UNDERFOOT: Final = [
    "Block",
    "MagmaBlock",
    "RedStoneOreBlock",
    "SculkSensorBlock",
    "SculkShriekerBlock",
    "TurtleEggBlock",
]

_INSIDE_ROWS: Final[Rows[Inside]] = {
    "BubbleColumnBlock": _BubbleColumn,
    "HoneyBlock": shared(_Honey()),
    "PowderSnowBlock": _PowderSnow,
    "SweetBerryBushBlock": shared(_BerryBush()),
    "WebBlock": shared(_Web()),
}
INSIDE: Final = Column[Inside](
    ["entityInside"], _INSIDE_ROWS, dict.fromkeys(_HARMLESS_INSIDE, shared(NO_EFFECT))
)
UNDERFOOT: Final = Column[Underfoot](
    ["stepOn"],
    {"SlimeBlock": shared(_Slime())},
    dict.fromkeys(_HARMLESS_UNDERFOOT, shared(Underfoot())),
)
