"""Rules for plants that look at their ground, the light or the water."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.attached import Suspended
from horizon.blocks.behaviour.rule import HERE, HORIZONTAL, Rule, Site
from horizon.blocks.behaviour.shapes import collision_at
from horizon.blocks.registry.states import BlockState, Tag
from horizon.blocks.support import CENTER
from horizon.geometry.directions import DOWN, UP, Direction


@final
class Crop(Rule):
    """The light is read first; only with 8 or more is the ground looked at."""

    def __init__(self, ground: Rule) -> None:
        self.ground: Final = ground

    def survives(self, site: Site) -> bool:
        return site.brightness() >= 8 and self.ground.survives(site)


@final
class Mushroom(Rule):
    def __init__(self, state: BlockState) -> None:
        self.any_light: Final = state.registry.tag("overrides_mushroom_light_requirement")

    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        return below in self.any_light or (site.brightness() < 13 and below.is_solid_render)


@final
class CactusFlower(Rule):
    def __init__(self, state: BlockState) -> None:
        self.always: Final = state.registry.tag("support_override_cactus_flower")

    def survives(self, site: Site) -> bool:
        site.block(DOWN)  # the game drops its first read and makes another
        below = site.block(DOWN)
        return below in self.always or site.sturdy(below, DOWN, CENTER)


@final
class LilyPad(Rule):
    def __init__(self, state: BlockState) -> None:
        self.fluids: Final = state.registry.fluid_tag("supports_lily_pad")
        self.blocks: Final = state.registry.tag("supports_lily_pad")

    def survives(self, site: Site) -> bool:
        below, fluid, here = site.block(DOWN), site.fluid(DOWN), site.fluid(HERE)
        return (self.fluids in fluid.tags or below in self.blocks) and here.is_empty


@final
class Frogspawn(Rule):
    """As a lily pad, but the block is read last, and only if the fluid will not do."""

    def __init__(self, state: BlockState) -> None:
        self.fluids: Final = state.registry.fluid_tag("supports_frogspawn")
        self.blocks: Final = state.registry.tag("supports_frogspawn")

    def survives(self, site: Site) -> bool:
        fluid, here = site.fluid(DOWN), site.fluid(HERE)
        return (self.fluids in fluid.tags or site.block(DOWN) in self.blocks) and here.is_empty


@final
class SeaPickle(Rule):
    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        x, y, z = site.at(DOWN)
        top = collision_at(below, site.view, x, y, z).face(Direction.UP)
        return not top.is_empty or site.sturdy(below, DOWN)


@final
class Seagrass(Rule):
    def __init__(self, state: BlockState) -> None:
        self.never: Final = state.registry.tag("cannot_support_seagrass")

    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        return site.sturdy(below, DOWN) and below not in self.never


@final
class Submerged(Rule):
    """The fluid is read before the ground, but judged after it."""

    def __init__(self, state: BlockState, ground: Rule) -> None:
        self.water: Final = state.registry.fluid_tag("water")
        self.ground: Final = ground

    def survives(self, site: Site) -> bool:
        fluid = site.fluid(HERE)
        return self.ground.survives(site) and self.water in fluid.tags and fluid.amount == 8


@final
class SmallDripleaf(Rule):
    def __init__(self, state: BlockState) -> None:
        self.dry: Final = state.registry.tag("supports_small_dripleaf")
        self.wet: Final = state.registry.tag("supports_vegetation")

    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        if below in self.dry:
            return True
        fluid = site.fluid(HERE)
        return fluid.type == "minecraft:water" and fluid.is_source and below in self.wet


@final
class BigDripleaf(Rule):
    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.ground: Final = state.registry.tag("supports_big_dripleaf")

    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        on_itself = below.block is self.block or below.block.name == "minecraft:big_dripleaf_stem"
        return on_itself or below in self.ground


@final
class BigDripleafStem(Rule):
    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.ground: Final = state.registry.tag("supports_big_dripleaf")

    def survives(self, site: Site) -> bool:
        below, above = site.block(DOWN), site.block(UP)  # both, whatever the first is
        rooted = below.block is self.block or below in self.ground
        return rooted and (
            above.block is self.block or above.block.name == "minecraft:big_dripleaf"
        )


@final
class SporeBlossom(Rule):
    def __init__(self, state: BlockState) -> None:
        self.ceiling: Final = Suspended(state)
        self.water: Final = state.registry.fluid_tag("water")

    def survives(self, site: Site) -> bool:
        return self.ceiling.survives(site) and self.water not in site.fluid(HERE).tags


@final
class Growing(Rule):
    """Kelp and the hanging and climbing vines: on their own head or body, or a sturdy face."""

    def __init__(self, growth: Direction, head: str, body: str, never: Tag | None) -> None:
        self.side: Final[i64] = growth.opposite
        self.head: Final = head
        self.body: Final = body
        self.never: Final = never

    def survives(self, site: Site) -> bool:
        root = site.block(self.side)
        if self.never is not None and root in self.never:
            return False
        return root.block.name in (self.head, self.body) or site.sturdy(root, self.side)


@final
class SugarCane(Rule):
    def __init__(self, state: BlockState) -> None:
        registry = state.registry
        self.block: Final = state.block
        self.ground: Final = registry.tag("supports_sugar_cane")
        self.fluids: Final = registry.fluid_tag("supports_sugar_cane_adjacently")
        self.blocks: Final = registry.tag("supports_sugar_cane_adjacently")

    def survives(self, site: Site) -> bool:
        below = site.block(DOWN)
        if below.block is self.block:
            return True
        if below in self.ground:
            bank = site.beside(DOWN)
            for side in HORIZONTAL:
                neighbour, fluid = bank.block(side), bank.fluid(side)
                if self.fluids in fluid.tags or neighbour in self.blocks:
                    return True
        return False


@final
class Cactus(Rule):
    def __init__(self, state: BlockState) -> None:
        self.block: Final = state.block
        self.ground: Final = state.registry.tag("supports_cactus")
        self.lava: Final = state.registry.fluid_tag("lava")

    def survives(self, site: Site) -> bool:
        for side in HORIZONTAL:
            if site.block(side).is_solid or self.lava in site.fluid(side).tags:
                return False
        below = site.block(DOWN)
        return (below.block is self.block or below in self.ground) and not site.block(UP).is_liquid
