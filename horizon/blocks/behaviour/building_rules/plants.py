"""Stems, stalks and other plants that do more than break when their ground goes."""

from collections.abc import Callable
from typing import Final, final

from horizon.blocks.behaviour.building_rules.fences import Joined, Joining
from horizon.blocks.behaviour.building_rules.rule import Family, Placement, Update
from horizon.blocks.behaviour.building_rules.shared import (
    Breaking,
    Collapsing,
    Layer,
    Leaking,
    Waterlogging,
    Weakening,
    leaking_if_wet,
    only_leaking,
)
from horizon.blocks.behaviour.building_rules.terms import (
    AGE,
    VERTICAL,
    default_of,
    is_full_of_water,
    is_named,
    survives,
    with_properties_of,
)
from horizon.blocks.behaviour.click import Click
from horizon.blocks.behaviour.level_access import LevelAccess
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.properties import FACING, HAS_FACE, flag
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import DIRECTIONS, HORIZONTAL, Direction, opposite

BERRIES: Final = flag("berries")

_BAMBOO: Final = "minecraft:bamboo"
_RIPE_STEM: Final = 7
_SHOOT_AGES: Final = 25


@final
class AttachedStem(Update):
    """It straightens up when its fruit goes."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side is self.state.get(FACING) and not is_named(neighbour, self.block.field("fruit")):
            return default_of(self.block.field("stem"), self.state).with_value(AGE, _RIPE_STEM)
        return self.state if survives(self.state, site) else default_of("air", self.state)


@final
class NewBamboo(Placement):
    """It is a sapling on bare ground, and otherwise as thick as the stalk that it continues."""

    def choose(self, click: Click) -> BlockState | None:
        site = click.site
        if not site.fluid_here().is_empty or not survives(self.state, site):
            return None
        below, above = site.block(Direction.DOWN), site.block(Direction.UP)
        if is_named(below, "minecraft:bamboo_sapling"):
            return self.state
        for stalk in (below, above):
            if stalk.block is self.block:
                return self.state.with_value(AGE, stalk.get(AGE))
        return default_of("bamboo_sapling", self.state)


@final
class BambooSapling(Update):
    """It becomes a stalk under a stalk."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        grown = side is Direction.UP and is_named(neighbour, _BAMBOO)
        return neighbour.block.default if grown else self.state


@final
class Bamboo(Update):
    """It thickens under a thick stalk."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        state = self.state
        if side is Direction.UP and neighbour.block is self.block:
            return state.with_value(AGE, max(state.get(AGE), neighbour.get(AGE)))
        return state


@final
class NewDripleaf(Placement):
    """It faces as the dripleaf that it continues, and otherwise faces the player."""

    def choose(self, click: Click) -> BlockState | None:
        below = click.site.block(Direction.DOWN)
        stacked = below.block is self.block or is_named(below, "minecraft:big_dripleaf_stem")
        facing = below.get(FACING) if stacked else opposite(click.placer.facing)
        return self.state.with_value(FACING, facing)


@final
class Dripleaf(Update):
    """It becomes a stem under another leaf."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side is Direction.UP and neighbour.block is self.block:
            return with_properties_of(site.registry.block("big_dripleaf_stem"), self.state)
        return self.state


@final
class ChorusPlant(Joining):
    """It joins its own kind, flowers and its ground, but keeps its shape once it is doomed."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state, DIRECTIONS)
        self.ground: Final = state.registry.tag("supports_chorus_plant")

    def joins(self, site: Site, side: Direction, neighbour: BlockState) -> bool:
        if neighbour.block is self.block or is_named(neighbour, "minecraft:chorus_flower"):
            return True
        return side is Direction.DOWN and neighbour in self.ground

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if survives(self.state, site):
            return super().updated(level, site, side, neighbour)
        level.schedule(site, self.block, 1)
        return self.state


@final
class HugeMushroom(Joining):
    """It has skin wherever it does not touch its own kind, and skin never grows back."""

    def joins(self, site: Site, side: Direction, neighbour: BlockState) -> bool:
        return neighbour.block is not self.block and self.state.get(HAS_FACE[side])


@final
class Strand:
    """Kelp and the long vines grow one way, as a row of body blocks that ends in a head."""

    def __init__(self, state: BlockState) -> None:
        self.growth: Final[Direction] = Direction[state.block.field("growth").upper()]
        self.head: Final = default_of(state.block.field("head"), state)
        self.body: Final = default_of(state.block.field("body"), state)

    def includes(self, state: BlockState) -> bool:
        """Says whether the state is this plant's head or body."""
        return state.block is self.head.block or state.block is self.body.block

    def new_head(self, level: LevelAccess) -> BlockState:
        """Returns a head of a random age."""
        return self.head.with_value(AGE, level.random(_SHOOT_AGES))


def _keeping_berries(state: BlockState, former: BlockState) -> BlockState:
    return state.with_value(BERRIES, former.get(BERRIES)) if state.has_property(BERRIES) else state


@final
class NewStrand(Placement):
    """It is a body if the plant goes on beyond it."""

    def __init__(self, state: BlockState) -> None:
        super().__init__(state)
        self.strand: Final = Strand(state)

    def choose(self, click: Click) -> BlockState | None:
        strand = self.strand
        if self.state is strand.body or strand.includes(click.site.block(strand.growth)):
            return strand.body
        return strand.new_head(click.level)


class StrandPart(Layer):
    """This is a step in the update of a strand's head or body."""

    def __init__(self, rest: Update) -> None:
        super().__init__(rest)
        self.strand: Final = Strand(rest.state)


@final
class StrandHead(StrandPart):
    """It becomes a body when the plant goes on beyond it."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        strand, continued = self.strand, False
        if side is strand.growth:
            continued = strand.includes(neighbour)
        elif side is opposite(strand.growth) and survives(self.state, site):
            continued = strand.includes(site.block(strand.growth))
        if continued:
            return _keeping_berries(strand.body, self.state)
        return self.rest.updated(level, site, side, neighbour)


@final
class StrandBody(StrandPart):
    """It becomes a head when the plant ends there."""

    def updated(
        self, level: LevelAccess, site: Site, side: Direction, neighbour: BlockState
    ) -> BlockState:
        if side is self.strand.growth and not self.strand.includes(neighbour):
            return _keeping_berries(self.strand.new_head(level), self.state)
        return self.rest.updated(level, site, side, neighbour)


@final
class Submerged(Placement):
    """It is placed by another rule, but only in a cell that is full of water."""

    def __init__(self, rest: Placement) -> None:
        super().__init__(rest.state)
        self.rest: Final = rest

    def choose(self, click: Click) -> BlockState | None:
        return self.rest.choose(click) if is_full_of_water(click.site.fluid_here()) else None


def _strand(state: BlockState, part: Callable[[Update], Update]) -> Update:
    aquatic = state.block.field("schedules_fluid_ticks") == "true"
    rest = Leaking(Update(state)) if aquatic else Update(state)
    return Weakening([opposite(Strand(state).growth)], part(rest))


FAMILY: Final[Family] = Family(
    placements={
        "BambooStalkBlock": NewBamboo,
        "BigDripleafBlock": lambda s: Waterlogging(NewDripleaf(s)),
        "ChorusPlantBlock": lambda s: Joined(ChorusPlant(s)),
        "GrowingPlantBlock": NewStrand,
        "HugeMushroomBlock": lambda s: Joined(HugeMushroom(s, DIRECTIONS)),
        "KelpBlock": lambda s: Submerged(NewStrand(s)),
        "MangrovePropaguleBlock": lambda s: Waterlogging(Placement(s.with_value(AGE, 4))),
        "SeagrassBlock": lambda s: Submerged(Placement(s)),
    },
    updates={
        "AttachedStemBlock": AttachedStem,
        "BambooSaplingBlock": lambda s: Breaking(DIRECTIONS, BambooSapling(s)),
        "BambooStalkBlock": lambda s: Weakening(DIRECTIONS, Bamboo(s)),
        "BigDripleafBlock": lambda s: Breaking([Direction.DOWN], leaking_if_wet(Dripleaf(s))),
        "BigDripleafStemBlock": lambda s: Weakening(VERTICAL, only_leaking(s)),
        "CactusBlock": lambda s: Weakening(DIRECTIONS, Update(s)),
        "ChorusFlowerBlock": lambda s: Weakening([Direction.DOWN, *HORIZONTAL], Update(s)),
        "ChorusPlantBlock": ChorusPlant,
        "GrowingPlantBodyBlock": lambda s: _strand(s, StrandBody),
        "GrowingPlantHeadBlock": lambda s: _strand(s, StrandHead),
        "HugeMushroomBlock": lambda s: HugeMushroom(s, DIRECTIONS),
        "MangrovePropaguleBlock": lambda s: leaking_if_wet(Breaking(DIRECTIONS, Update(s))),
        "SeagrassBlock": lambda s: Breaking(DIRECTIONS, Leaking(Update(s))),
        "SugarCaneBlock": lambda s: Weakening(DIRECTIONS, Update(s)),
    },
    ticks={
        "BambooStalkBlock": Collapsing,
        "BigDripleafStemBlock": Collapsing,
        "CactusBlock": Collapsing,
        "ChorusFlowerBlock": Collapsing,
        "ChorusPlantBlock": Collapsing,
        "GrowingPlantBlock": Collapsing,
        "SugarCaneBlock": Collapsing,
    },
)
