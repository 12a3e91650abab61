"""Rules for plants that look at their ground, the light or the water."""

from typing import Final, final

from horizon.blocks.behaviour.column import Column, Rows, not_implemented, shared
from horizon.blocks.behaviour.site import Site
from horizon.blocks.behaviour.survival_rules.attached import Stacked, Suspended, Tagged
from horizon.blocks.behaviour.survival_rules.rule import Survival
from horizon.blocks.registry.properties import DOUBLE_BLOCK_HALF, FACING, HANGING, DoubleBlockHalf
from horizon.blocks.registry.states import BlockState
from horizon.blocks.support import SupportType
from horizon.geometry.directions import HORIZONTAL, Direction


@final
class Crop(Survival):
    """The light is read first; only with 8 or more is the ground looked at."""

    def __init__(self, ground: Survival) -> None:
        self.ground: Final = ground

    def survives(self, site: Site) -> bool:
        return site.brightness() >= 8 and self.ground.survives(site)


@final
class Mushroom(Survival):
    """It needs dim light and an opaque block below, unless a tag lifts both demands."""

    def __init__(self, state: BlockState) -> None:
        if state.block.declaring_class(["mayPlaceOn"]) != "MushroomBlock":
            raise not_implemented(state.block, ["mayPlaceOn"])
        self.any_light: Final = state.registry.tag("overrides_mushroom_light_requirement")

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        return below in self.any_light or (site.brightness() < 13 and below.is_solid_render)


@final
class CactusFlower(Survival):
    """It sits on a tagged block, or on a face that is sturdy at its centre."""

    def __init__(self, state: BlockState) -> None:
        self.always: Final = state.registry.tag("support_override_cactus_flower")

    def survives(self, site: Site) -> bool:
        site.block(Direction.DOWN)  # the game drops its first read and makes another
        below = site.block(Direction.DOWN)
        return below in self.always or site.sturdy(below, Direction.DOWN, SupportType.CENTER)


@final
class LilyPad(Survival):
    """It floats on a tagged fluid or block, and is not itself in a fluid."""

    def __init__(self, state: BlockState) -> None:
        self.fluids: Final = state.registry.fluid_tag("supports_lily_pad")
        self.blocks: Final = state.registry.tag("supports_lily_pad")

    def survives(self, site: Site) -> bool:
        below, fluid, here = (
            site.block(Direction.DOWN),
            site.fluid(Direction.DOWN),
            site.fluid_here(),
        )
        return (self.fluids in fluid.tags or below in self.blocks) and here.is_empty


@final
class Frogspawn(Survival):
    """As a lily pad, but the block is read last, and only if the fluid will not do."""

    def __init__(self, state: BlockState) -> None:
        self.fluids: Final = state.registry.fluid_tag("supports_frogspawn")
        self.blocks: Final = state.registry.tag("supports_frogspawn")

    def survives(self, site: Site) -> bool:
        fluid, here = site.fluid(Direction.DOWN), site.fluid_here()
        return (
            self.fluids in fluid.tags or site.block(Direction.DOWN) in self.blocks
        ) and here.is_empty


@final
class SeaPickle(Survival):
    """Any collision at the top of the block below will do, or else a sturdy face."""

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        top = site.collision(below, Direction.DOWN).face(Direction.UP)
        return not top.is_empty or site.sturdy(below, Direction.DOWN)


@final
class Seagrass(Survival):
    """It grows on a sturdy face, unless a tag forbids that block."""

    def __init__(self, state: BlockState) -> None:
        self.never: Final = state.registry.tag("cannot_support_seagrass")

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        return site.sturdy(below, Direction.DOWN) and below not in self.never


@final
class Submerged(Survival):
    """The fluid is read before the ground, but judged after it."""

    def __init__(self, state: BlockState, ground: Survival) -> None:
        self.water: Final = state.registry.fluid_tag("water")
        self.ground: Final = ground

    def survives(self, site: Site) -> bool:
        fluid = site.fluid_here()
        return self.ground.survives(site) and self.water in fluid.tags and fluid.amount == 8


@final
class SmallDripleaf(Survival):
    """It grows on its own ground, or in a source of water on that of any plant."""

    def __init__(self, state: BlockState) -> None:
        self.dry: Final = state.registry.tag("supports_small_dripleaf")
        self.wet: Final = state.registry.tag("supports_vegetation")

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        if below in self.dry:
            return True
        fluid = site.fluid_here()
        return fluid.type == "minecraft:water" and fluid.is_source and below in self.wet


@final
class BigDripleaf(Survival):
    """It grows on its ground, its stem or another leaf."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.ground: Final = state.registry.tag("supports_big_dripleaf")

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        on_itself = below.block is self.block or below.block.name == "minecraft:big_dripleaf_stem"
        return on_itself or below in self.ground


@final
class BigDripleafStem(Survival):
    """It needs its ground or a stem below, and a stem or a leaf above."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.ground: Final = state.registry.tag("supports_big_dripleaf")

    def survives(self, site: Site) -> bool:
        below, above = (
            site.block(Direction.DOWN),
            site.block(Direction.UP),
        )  # both, whatever the first is
        rooted = below.block is self.block or below in self.ground
        return rooted and (
            above.block is self.block or above.block.name == "minecraft:big_dripleaf"
        )


@final
class SporeBlossom(Survival):
    """It hangs from a ceiling, out of water."""

    def __init__(self, state: BlockState) -> None:
        self.ceiling: Final = Suspended(state)
        self.water: Final = state.registry.fluid_tag("water")

    def survives(self, site: Site) -> bool:
        return self.ceiling.survives(site) and self.water not in site.fluid_here().tags


@final
class Growing(Survival):
    """Kelp and the hanging and climbing vines: on their own head or body, or a sturdy face."""

    def __init__(self, state: BlockState) -> None:
        block = state.block
        self.side: Final = Direction[block.field("growth").upper()].opposite
        self.head: Final = block.field("head")
        self.body: Final = block.field("body")
        owner = block.declaring_class(["canAttachTo"])
        kelp = owner in ("KelpBlock", "KelpPlantBlock")
        if not kelp and owner != "GrowingPlantBlock":
            raise not_implemented(block, ["canAttachTo"])
        self.never: Final = state.registry.tag("cannot_support_kelp") if kelp else None

    def survives(self, site: Site) -> bool:
        root = site.block(self.side)
        if self.never is not None and root in self.never:
            return False
        return root.block.name in (self.head, self.body) or site.sturdy(root, self.side)


@final
class SugarCane(Survival):
    """It grows on itself, or on its ground when that has water or the like beside it."""

    def __init__(self, state: BlockState) -> None:
        registry = state.registry
        self.block: Final = state.block
        self.ground: Final = registry.tag("supports_sugar_cane")
        self.fluids: Final = registry.fluid_tag("supports_sugar_cane_adjacently")
        self.blocks: Final = registry.tag("supports_sugar_cane_adjacently")

    def survives(self, site: Site) -> bool:
        below = site.block(Direction.DOWN)
        if below.block is self.block:
            return True
        if below in self.ground:
            bank = site.beside(Direction.DOWN)
            for side in HORIZONTAL:
                neighbour, fluid = bank.block(side), bank.fluid(side)
                if self.fluids in fluid.tags or neighbour in self.blocks:
                    return True
        return False


@final
class Cactus(Survival):
    """It grows on itself or its ground, with no solid or lava beside it and no liquid above."""

    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.ground: Final = state.registry.tag("supports_cactus")
        self.lava: Final = state.registry.fluid_tag("lava")

    def survives(self, site: Site) -> bool:
        for side in HORIZONTAL:
            if site.block(side).is_solid or self.lava in site.fluid(side).tags:
                return False
        below = site.block(Direction.DOWN)
        return (below.block is self.block or below in self.ground) and not site.block(
            Direction.UP
        ).is_liquid


def _on_its_own_tag(state: BlockState) -> Survival:
    return Tagged(state, state.block.field("support_tag"))


GROUNDS: Final = Column[Survival](
    ["mayPlaceOn"],
    {
        "AttachedStemBlock": _on_its_own_tag,
        "AzaleaBlock": lambda s: Tagged(s, "supports_azalea"),
        "CactusFlowerBlock": CactusFlower,
        "CropBlock": lambda s: Tagged(s, "supports_crops"),
        "DryVegetationBlock": lambda s: Tagged(s, "supports_dry_vegetation"),
        "LilyPadBlock": LilyPad,
        "MangrovePropaguleBlock": lambda s: Tagged(s, "supports_mangrove_propagule"),
        "NetherFungusBlock": _on_its_own_tag,
        "NetherRootsBlock": _on_its_own_tag,
        "NetherSproutsBlock": lambda s: Tagged(s, "supports_nether_sprouts"),
        "NetherWartBlock": lambda s: Tagged(s, "supports_nether_wart"),
        "PitcherCropBlock": lambda s: Tagged(s, "supports_crops"),
        "SeaPickleBlock": shared(SeaPickle()),
        "SeagrassBlock": Seagrass,
        "SmallDripleafBlock": SmallDripleaf,
        "StemBlock": _on_its_own_tag,
        "TallSeagrassBlock": Seagrass,
        "VegetationBlock": lambda s: Tagged(s, "supports_vegetation"),
        "WitherRoseBlock": lambda s: Tagged(s, "supports_wither_rose"),
    },
)
"""The column of what each plant may grow on, which the rows below build upon."""


def _ground(state: BlockState) -> Survival:
    return GROUNDS.of(state)


def _tall(state: BlockState, lower: Survival) -> Survival:
    """A plant's lower half follows `lower`, and its upper half needs a lower half below."""
    return lower if _is_lower(state) else Stacked(state, _is_lower)


def _is_lower(state: BlockState) -> bool:
    return state.get(DOUBLE_BLOCK_HALF) is DoubleBlockHalf.LOWER


def _propagule(state: BlockState) -> Survival:
    if state.get(HANGING):
        return Tagged(state, "supports_hanging_mangrove_propagule", Direction.UP)
    return _ground(state)


ROWS: Final[Rows[Survival]] = {
    "BambooSaplingBlock": lambda s: Tagged(s, "supports_bamboo"),
    "BambooStalkBlock": lambda s: Tagged(s, "supports_bamboo"),
    "BigDripleafBlock": BigDripleaf,
    "BigDripleafStemBlock": BigDripleafStem,
    "CactusBlock": Cactus,
    "CocoaBlock": lambda s: Tagged(s, "supports_cocoa", s.get(FACING)),
    "CropBlock": lambda s: Crop(_ground(s)),
    "DoublePlantBlock": lambda s: _tall(s, _ground(s)),
    "FrogspawnBlock": Frogspawn,
    "GrowingPlantBlock": Growing,
    "MangrovePropaguleBlock": _propagule,
    "MushroomBlock": Mushroom,
    "PitcherCropBlock": lambda s: _tall(s, Crop(_ground(s))),
    "SeaPickleBlock": _ground,
    "SmallDripleafBlock": lambda s: _tall(s, _ground(s)),
    "SporeBlossomBlock": SporeBlossom,
    "SugarCaneBlock": SugarCane,
    "TallSeagrassBlock": lambda s: _tall(s, Submerged(s, _ground(s))),
    "VegetationBlock": _ground,
}
