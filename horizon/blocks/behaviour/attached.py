"""Rules for things that stand on, hang from or lie against one neighbour."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.rule import Rule, Site
from horizon.blocks.behaviour.shapes import collision_face_full_at
from horizon.blocks.registry.states import BlockState
from horizon.blocks.support import CENTER, FULL, RIGID
from horizon.geometry.directions import DOWN, UP
from horizon.versions import at_least


@final
class Always(Rule):
    """It survives anywhere."""

    def survives(self, site: Site) -> bool:
        return True


@final
class Sturdy(Rule):
    """One neighbour must turn a sturdy face to it."""

    def __init__(self, side: i64, kind: i64 = FULL) -> None:
        self.side: Final = side
        self.kind: Final = kind

    def survives(self, site: Site) -> bool:
        return site.sturdy(site.block(self.side), self.side, self.kind)


@final
class Suspended(Rule):
    """`Block.canSupportCenter` downwards, the only direction in which the tag counts."""

    def __init__(self, state: BlockState) -> None:
        self.unstable: Final = state.registry.tag("unstable_bottom_center")

    def survives(self, site: Site) -> bool:
        above = site.block(UP)
        return above not in self.unstable and site.sturdy(above, UP, CENTER)


@final
class Solid(Rule):
    """One neighbour must be solid."""

    def __init__(self, side: i64) -> None:
        self.side: Final = side

    def survives(self, site: Site) -> bool:
        return site.block(self.side).is_solid


@final
class Tagged(Rule):
    """One neighbour must be in a tag."""

    def __init__(self, state: BlockState, tag: str, side: i64 = DOWN) -> None:
        self.tag: Final = state.registry.tag(tag)
        self.side: Final = side

    def survives(self, site: Site) -> bool:
        return site.block(self.side) in self.tag


@final
class Carpet(Rule):
    def survives(self, site: Site) -> bool:
        return not site.block(DOWN).is_air


@final
class PressurePlate(Rule):
    def survives(self, site: Site) -> bool:
        # The block below is read again for the second test.
        return site.sturdy(site.block(DOWN), DOWN, RIGID) or site.sturdy(
            site.block(DOWN), DOWN, CENTER
        )


@final
class Wire(Rule):
    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        return site.sturdy(below, DOWN) or below.block.name == "minecraft:hopper"


@final
class Stacked(Rule):
    """An upper part, which needs its own block below: in any state, or with one property set."""

    def __init__(self, state: BlockState, key: str = "", value: str = "") -> None:
        self.block: Final = state.block
        self.key: Final = key
        self.value: Final = value

    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        return below.block is self.block and (not self.key or below[self.key] == self.value)


@final
class Snow(Rule):
    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.never: Final = state.registry.tag("cannot_support_snow_layer")
        self.always: Final = state.registry.tag("support_override_snow_layer")

    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        if below in self.never:
            return False
        x, y, z = site.at(DOWN)
        if below in self.always or collision_face_full_at(below, site.view, x, y, z, UP):
            return True
        return below.block is self.block and below["layers"] == "8"


@final
class Path(Rule):
    def survives(self, site: Site) -> bool:
        above = site.block(UP)
        return not above.is_solid or above.block.is_a("FenceGateBlock")


@final
class Farmland(Rule):
    def __init__(self, state: BlockState) -> None:
        self.keepers: Final = state.registry.tag("maintains_farmland")

    def survives(self, site: Site) -> bool:
        # A solid block above is read a second time.
        return not site.block(UP).is_solid or site.block(UP) in self.keepers


@final
class PistonHead(Rule):
    def __init__(self, state: BlockState) -> None:
        self.facing: Final = state["facing"]
        self.side: Final[i64] = state.direction().opposite
        self.base: Final = (
            "minecraft:piston" if state["type"] == "normal" else "minecraft:sticky_piston"
        )

    def survives(self, site: Site) -> bool:
        behind = site.block(self.side)
        name = behind.block.name
        fitting = (
            name == self.base and behind.has("extended")
        ) or name == "minecraft:moving_piston"
        return fitting and behind["facing"] == self.facing


@final
class Speleothem(Rule):
    """It grows from a sturdy face or from its own kind. From 26.3 on, a tag is checked too."""

    def __init__(self, state: BlockState) -> None:
        registry = state.registry
        self.block: Final = state.block
        self.tip: Final = state["vertical_direction"]
        self.side: Final[i64] = state.direction("vertical_direction").opposite
        self.stacks: Final = not at_least(registry.minecraft, "26.3") or state in registry.tag(
            "speleothems"
        )

    def survives(self, site: Site) -> bool:
        root = site.block(self.side)
        if site.sturdy(root, self.side):
            return True
        return self.stacks and root.block is self.block and root["vertical_direction"] == self.tip


@final
class BubbleColumn(Rule):
    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.rising: Final = state.registry.tag("enables_bubble_column_push_up")
        self.sinking: Final = state.registry.tag("enables_bubble_column_drag_down")

    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        return below.block is self.block or below in self.rising or below in self.sinking
