"""Rules for things that stand on, hang from or lie against one neighbour."""

from collections.abc import Callable
from typing import Final, final

from horizon.blocks.behaviour.column import Rows, shared
from horizon.blocks.behaviour.site import Site
from horizon.blocks.behaviour.survival_rules.rule import Survival
from horizon.blocks.registry.properties import (
    ATTACH_FACE,
    BELL_ATTACHMENT,
    BOTTOM,
    DOUBLE_BLOCK_HALF,
    EXTENDED,
    FACING,
    HANGING,
    LAYERS,
    PISTON_TYPE,
    VERTICAL_DIRECTION,
    AttachFace,
    BellAttachment,
    DoubleBlockHalf,
    PistonType,
)
from horizon.blocks.registry.states import BlockState
from horizon.blocks.support import SupportType
from horizon.geometry.directions import Direction
from horizon.versions import at_least


@final
class Always(Survival):
    """It survives anywhere."""

    def survives(self, site: Site) -> bool:
        return True


@final
class Sturdy(Survival):
    """One neighbour must turn a sturdy face to it."""

    def __init__(self, side: Direction, kind: SupportType = SupportType.FULL) -> None:
        self.side: Final = side
        self.kind: Final = kind

    def survives(self, site: Site) -> bool:
        return site.sturdy(site.block(self.side), self.side, self.kind)


@final
class Suspended(Survival):
    """`Block.canSupportCenter` downwards, the only direction in which the tag counts."""

    def __init__(self, state: BlockState) -> None:
        self.unstable: Final = state.registry.tag("unstable_bottom_center")

    def survives(self, site: Site) -> bool:
        above = site.block(Direction.UP)
        return above not in self.unstable and site.sturdy(above, Direction.UP, SupportType.CENTER)


@final
class Solid(Survival):
    """One neighbour must be solid."""

    def __init__(self, side: Direction) -> None:
        self.side: Final = side

    def survives(self, site: Site) -> bool:
        return site.block(self.side).is_solid


@final
class Tagged(Survival):
    """One neighbour must be in a tag."""

    def __init__(self, state: BlockState, tag: str, side: Direction = Direction.DOWN) -> None:
        self.tag: Final = state.registry.tag(tag)
        self.side: Final = side

    def survives(self, site: Site) -> bool:
        return site.block(self.side) in self.tag


@final
class Carpet(Survival):
    """Anything but air will do below."""

    def survives(self, site: Site) -> bool:
        return not site.block(Direction.DOWN).is_air


@final
class PressurePlate(Survival):
    """The block below must be sturdy at its rim or at its centre."""

    def survives(self, site: Site) -> bool:
        # The block below is read again for the second test.
        return site.sturdy(
            site.block(Direction.DOWN), Direction.DOWN, SupportType.RIGID
        ) or site.sturdy(site.block(Direction.DOWN), Direction.DOWN, SupportType.CENTER)


@final
class Wire(Survival):
    """It lies on a sturdy face, or on a hopper."""

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        return site.sturdy(below, Direction.DOWN) or below.block.name == "minecraft:hopper"


@final
class Stacked(Survival):
    """An upper part needs its own block below, in a state that passes the test."""

    def __init__(self, state: BlockState, is_base: Callable[[BlockState], bool]) -> None:
        self.block: Final = state.block
        self.bases: Final = [is_base(each) for each in state.block.states]

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        return below.block is self.block and self.bases[below.place]


@final
class Snow(Survival):
    """It lies on a full collision face or a full pile of snow, unless a tag says otherwise."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.never: Final = state.registry.tag("cannot_support_snow_layer")
        self.always: Final = state.registry.tag("support_override_snow_layer")

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        if below in self.never:
            return False
        if below in self.always or site.has_full_face(below, Direction.DOWN, Direction.UP):
            return True
        return below.block is self.block and below.get(LAYERS) == 8


@final
class Path(Survival):
    """Nothing solid may be above it, except a fence gate."""

    def survives(self, site: Site) -> bool:
        above = site.block(Direction.UP)
        return not above.is_solid or above.block.is_a("FenceGateBlock")


@final
class Farmland(Survival):
    """Nothing solid may be above it, except what a tag allows."""

    def __init__(self, state: BlockState) -> None:
        self.keepers: Final = state.registry.tag("maintains_farmland")

    def survives(self, site: Site) -> bool:
        # A solid block above is read a second time.
        return not site.block(Direction.UP).is_solid or site.block(Direction.UP) in self.keepers


@final
class PistonHead(Survival):
    """Behind it is an extended base of its kind or a moving piston, facing the same way."""

    def __init__(self, state: BlockState) -> None:
        self.facing: Final = state.get(FACING)
        self.side: Final = self.facing.opposite
        sticky = state.get(PISTON_TYPE) is PistonType.STICKY
        self.base: Final = "minecraft:sticky_piston" if sticky else "minecraft:piston"

    def survives(self, site: Site) -> bool:
        behind = site.block(self.side)
        name = behind.block.name
        fitting = (name == self.base and behind.get(EXTENDED)) or name == "minecraft:moving_piston"
        return fitting and behind.get(FACING) is self.facing


@final
class Speleothem(Survival):
    """It grows from a sturdy face or from its own kind. From 26.3 on, a tag is checked too."""

    def __init__(self, state: BlockState) -> None:
        registry = state.registry
        self.block: Final = state.block
        self.tip: Final = state.get(VERTICAL_DIRECTION)
        self.side: Final = self.tip.opposite
        self.stacks: Final = not at_least(registry.minecraft, "26.3") or state in registry.tag(
            "speleothems"
        )

    def survives(self, site: Site) -> bool:
        root = site.block(self.side)
        if site.sturdy(root, self.side):
            return True
        return self.stacks and root.block is self.block and root.get(VERTICAL_DIRECTION) is self.tip


@final
class BubbleColumn(Survival):
    """It rises from more of itself, or from a block that makes bubbles."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.rising: Final = state.registry.tag("enables_bubble_column_push_up")
        self.sinking: Final = state.registry.tag("enables_bubble_column_drag_down")

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        return below.block is self.block or below in self.rising or below in self.sinking


def _behind(state: BlockState) -> Direction:
    return state.get(FACING).opposite


def _on_wall(state: BlockState) -> Survival:
    return Sturdy(_behind(state))


def _bell(state: BlockState) -> Survival:
    attachment = state.get(BELL_ATTACHMENT)
    if attachment is BellAttachment.CEILING:
        return Suspended(state)
    return Sturdy(Direction.DOWN if attachment is BellAttachment.FLOOR else state.get(FACING))


def _door(state: BlockState) -> Survival:
    if state.get(DOUBLE_BLOCK_HALF) is DoubleBlockHalf.LOWER:
        return Sturdy(Direction.DOWN)
    return Stacked(state, lambda _: True)


def _face_attached(state: BlockState) -> Survival:
    face = state.get(ATTACH_FACE)
    if face is AttachFace.WALL:
        return _on_wall(state)
    return Sturdy(Direction.UP if face is AttachFace.CEILING else Direction.DOWN)


def _lantern(state: BlockState) -> Survival:
    return Suspended(state) if state.get(HANGING) else Sturdy(Direction.DOWN, SupportType.CENTER)


def _mossy_carpet(state: BlockState) -> Survival:
    return Carpet() if state.get(BOTTOM) else Stacked(state, lambda base: base.get(BOTTOM))


ROWS: Final[Rows[Survival]] = {
    "AmethystClusterBlock": _on_wall,
    "BannerBlock": shared(Solid(Direction.DOWN)),
    "BaseCoralPlantTypeBlock": shared(Sturdy(Direction.DOWN)),
    "BaseCoralWallFanBlock": _on_wall,
    "BasePressurePlateBlock": shared(PressurePlate()),
    "BaseRailBlock": shared(Sturdy(Direction.DOWN, SupportType.RIGID)),
    "BaseTorchBlock": shared(Sturdy(Direction.DOWN, SupportType.CENTER)),
    "BellBlock": _bell,
    "BlockBehaviour": shared(Always()),
    "BubbleColumnBlock": BubbleColumn,
    "CakeBlock": shared(Solid(Direction.DOWN)),
    "CandleBlock": shared(Sturdy(Direction.DOWN, SupportType.CENTER)),
    "CandleCakeBlock": shared(Solid(Direction.DOWN)),
    "CarpetBlock": shared(Carpet()),
    "CeilingHangingSignBlock": shared(Sturdy(Direction.UP, SupportType.CENTER)),
    "DiodeBlock": shared(Sturdy(Direction.DOWN, SupportType.RIGID)),
    "DirtPathBlock": shared(Path()),
    "DoorBlock": _door,
    "FaceAttachedHorizontalDirectionalBlock": _face_attached,
    "FarmlandBlock": Farmland,
    "GrindstoneBlock": shared(Always()),
    "HangingRootsBlock": shared(Sturdy(Direction.UP)),
    "LadderBlock": _on_wall,
    "LanternBlock": _lantern,
    "LeafLitterBlock": shared(Sturdy(Direction.DOWN)),
    "MossyCarpetBlock": _mossy_carpet,
    "PathBlock": shared(Path()),
    "PistonHeadBlock": PistonHead,
    "PointedDripstoneBlock": Speleothem,
    "RedStoneWireBlock": shared(Wire()),
    "RedstoneWallTorchBlock": _on_wall,
    "RedstoneWireBlock": shared(Wire()),
    "ShelfMushroomBlock": _on_wall,
    "SnowLayerBlock": Snow,
    "SoulFireBlock": lambda s: Tagged(s, "soul_fire_base_blocks"),
    "SpeleothemBlock": Speleothem,
    "StandingSignBlock": shared(Solid(Direction.DOWN)),
    "TripWireHookBlock": _on_wall,
    "WallBannerBlock": lambda s: Solid(_behind(s)),
    "WallSignBlock": lambda s: Solid(_behind(s)),
    "WallTorchBlock": _on_wall,
}
