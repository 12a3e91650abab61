"""The items that place blocks. Each is bound to its rule by its game class, as blocks are."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from typing import Final, final

from horizon.blocks.behaviour.building import COMPLETIONS, state_for_placement
from horizon.blocks.behaviour.building_rules.falling import UNSUPPORTED, scaffolding_distance
from horizon.blocks.behaviour.building_rules.redstone import notify_comparators
from horizon.blocks.behaviour.building_rules.replacing import gives_way
from horizon.blocks.behaviour.building_rules.terms import (
    WATER,
    is_vertical,
    is_water,
    state_at,
    survives,
)
from horizon.blocks.behaviour.click import Click, Placer
from horizon.blocks.behaviour.level_access import LevelAccess, Reason, Spread
from horizon.blocks.behaviour.site import Site
from horizon.blocks.errors import UnknownBehaviourError, UnknownNameError
from horizon.blocks.registry import names
from horizon.blocks.registry.schema import ItemData
from horizon.blocks.registry.states import Block, BlockState, Registry
from horizon.geometry.directions import Direction, opposite
from horizon.geometry.positions import BlockHit, BlockPos
from horizon.versions import at_least

_WORLD: Final = range(-30_000_000, 30_000_000)
"""`isInWorldBounds` takes these x and z. Only scaffolding minds them as it goes on."""


class Refusal(Enum):
    """This says why a click placed nothing."""

    OCCUPIED = "the cell holds a block that does not give way"
    NO_FIT = "the block has no state that fits there"
    UNSUPPORTED = "the block would not survive there"
    OBSTRUCTED = "an entity is in the way"
    OUT_OF_BOUNDS = "the cell is outside the space in which blocks can be built"
    UNCHANGED = "the cell already holds the state that the click gives"
    NOT_AN_OPERATOR = "only an operator in creative mode can place it"


class BlockItem:
    """`BlockItem` puts its block where a player clicks."""

    def __init__(self, registry: Registry, data: ItemData) -> None:
        self.data: Final = data
        self.name: Final = names.short(data.name)
        self.block: Final = registry.block(data.block)

    def click(self, level: LevelAccess, placer: Placer, hit: BlockHit, clicked: Site) -> Click:
        """Returns a click for the clicked cell if its block gives way, and else for the next."""
        click = Click(level, self.block, placer, hit, clicked, True)
        if gives_way(state_at(clicked), click):
            return click
        return Click(level, self.block, placer, hit, clicked.beside(hit.direction), False)

    def aimed(self, hit: BlockHit) -> BlockHit:
        """Returns the hit that it acts on, given the one at the player's crosshair."""
        return hit

    def place(self, click: Click) -> Refusal | None:
        """`BlockItem.place` puts the block down with all that follows, or says why it cannot."""
        if not (click.replacing or gives_way(state_at(click.site), click)):
            return Refusal.OCCUPIED
        return self._place_at(click)

    def _place_at(self, click: Click) -> Refusal | None:
        level, site, state = click.level, click.site, self._choose(click)
        if isinstance(state, Refusal):
            return state
        if not self._put(level, site, state):
            return Refusal.UNCHANGED if level.holds(site) else Refusal.OUT_OF_BOUNDS
        placed = state_at(site)
        if placed.block is state.block:
            if _has_block_entity(placed.block):  # which is marked as changed
                notify_comparators(level, site, placed.block)
            COMPLETIONS.of(placed).complete(level, site)
        return None

    def _choose(self, click: Click) -> BlockState | Refusal:
        state = state_for_placement(self.block, click)
        if state is None:
            return Refusal.NO_FIT
        if not self._is_supported(state, click.site):
            return Refusal.UNSUPPORTED
        clear = click.level.is_unobstructed(state, click.site, click.placer.body)
        return state if clear else Refusal.OBSTRUCTED

    def _is_supported(self, state: BlockState, site: Site) -> bool:
        return survives(state, site)

    def _put(self, level: LevelAccess, site: Site, state: BlockState) -> bool:
        return level.set_block(site, state, Reason.PLACED)


def _has_block_entity(block: Block) -> bool:
    if block.is_a("BedBlock"):
        return not at_least(block.registry.minecraft, "26.3")
    return any(block.is_a(name) for name in ("BaseEntityBlock", "ComparatorBlock", "JigsawBlock"))


@final
class StandingOrWallItem(BlockItem):
    """It places one block on a floor or under a ceiling and another on a wall, by the look."""

    def __init__(self, registry: Registry, data: ItemData) -> None:
        super().__init__(registry, data)
        self.wall_block: Final = registry.block(data.wall_block)
        self.attachment: Final[Direction] = Direction[data.attachment.upper()]

    def _choose(self, click: Click) -> BlockState | Refusal:
        for side in click.looks():
            if side is not opposite(self.attachment):
                block = self.block if side is self.attachment else self.wall_block
                state = state_for_placement(block, click)
                if state is not None and survives(state, click.site):
                    clear = click.level.is_unobstructed(state, click.site, None)
                    return state if clear else Refusal.OBSTRUCTED
        return Refusal.UNSUPPORTED


@final
class TallItem(BlockItem):
    """It clears the cell above before it places its lower half."""

    def _put(self, level: LevelAccess, site: Site, state: BlockState) -> bool:
        filling = WATER if is_water(site.fluid(Direction.UP)) else "air"
        cleared = site.registry.block(filling).default
        level.set_block(site.beside(Direction.UP), cleared, Reason.REMOVED, Spread.NO_SHAPES)
        return super()._put(level, site, state)


@final
class BedItem(BlockItem):
    """It places its foot in silence. From 26.3 on, no item is of this class."""

    def _put(self, level: LevelAccess, site: Site, state: BlockState) -> bool:
        return level.set_block(site, state, Reason.PLACED, Spread.NOTHING)


@final
class OperatorItem(BlockItem):
    """It works only for an operator."""

    def _choose(self, click: Click) -> BlockState | Refusal:
        return super()._choose(click) if click.placer.operator else Refusal.NOT_AN_OPERATOR


@final
class FloatingItem(BlockItem):
    """It acts on the cell above the one that is hit, which is water if the ray minded sources."""

    def aimed(self, hit: BlockHit) -> BlockHit:
        return BlockHit(hit.location, hit.direction, hit.pos.relative(Direction.UP), hit.inside)


@final
class ScaffoldingItem(BlockItem):
    """Used on scaffolding, it goes on to the first free cell above, ahead, or beyond the face."""

    def _place_at(self, click: Click) -> Refusal | None:
        site, level = click.site, click.level
        if state_at(site).block is not self.block:
            held = scaffolding_distance(self.block, site) < UNSUPPORTED
            return super()._place_at(click) if held else Refusal.UNSUPPORTED
        way, steps_sideways = _way_of_scaffolding(click), 0
        while steps_sideways < UNSUPPORTED:
            site = site.beside(way)
            if not (level.holds(site) and site.x in _WORLD and site.z in _WORLD):
                return Refusal.OUT_OF_BOUNDS
            if state_at(site).block is not self.block:
                if not gives_way(state_at(site), click):
                    return Refusal.OCCUPIED
                hit = BlockHit(click.hit.location, way, BlockPos(site.x, site.y, site.z), False)
                return super()._place_at(self.click(level, click.placer, hit, site))
            steps_sideways += 0 if is_vertical(way) else 1
        return Refusal.UNSUPPORTED

    def _is_supported(self, state: BlockState, site: Site) -> bool:
        return True  # one too far out is placed, and falls


def _way_of_scaffolding(click: Click) -> Direction:
    if click.placer.sneaking:
        return opposite(click.face) if click.hit.inside else click.face
    return click.placer.facing if click.face is Direction.UP else Direction.UP


_CLASSES: Final[dict[str, Callable[[Registry, ItemData], BlockItem]]] = {
    "BedItem": BedItem,
    "BlockItem": BlockItem,
    "DoubleHighBlockItem": TallItem,
    "GameMasterBlockItem": OperatorItem,
    "HangingSignItem": StandingOrWallItem,  # it only repeats a test that its wall block made
    "PlaceOnWaterBlockItem": FloatingItem,
    "ScaffoldingBlockItem": ScaffoldingItem,
    "SolidBucketItem": BlockItem,
    "StandingAndWallBlockItem": StandingOrWallItem,
}


@final
class Items:
    """These are the block items of one registry. Each is bound when it is first asked for."""

    def __init__(self, registry: Registry) -> None:
        self.registry: Final = registry
        self._bound: Final[dict[str, BlockItem]] = {}
        self._data: Final[dict[str, ItemData]] = {}
        for data in registry.export.items:
            self._data.update({name: data for name in (data.block, data.wall_block) if name})
        self._data.update({data.name: data for data in registry.export.items})

    def places(self, block: Block) -> bool:
        """Says whether some item places that block."""
        return block.name in self._data

    def named(self, name: str) -> BlockItem:
        """Returns the item of that name, or the one that places the block of that name."""
        item = self._bound.get(name)
        if item is None:
            item = self._bound[name] = self._bind(name)
        return item

    def _bind(self, name: str) -> BlockItem:
        data = self._data.get(names.qualified(name.strip().lower()))
        if not self._data:
            raise UnknownBehaviourError(
                "the export has no items; make it again with `horizon export`"
            )
        if data is None:
            hint = names.suggestion(name, self._data) or "."
            raise UnknownNameError(
                f"no item is called {name!r} or places such a block{hint} A click chooses the "
                "properties; to choose them yourself, or for a block without an item, use `set`"
            )
        if data.placing_class not in _CLASSES:
            raise UnknownBehaviourError(
                f"{name} is placed by {data.placing_class}, which Horizon does not implement; "
                "please report it"
            )
        return _CLASSES[data.placing_class](self.registry, data)


@lru_cache(maxsize=4)
def items_of(registry: Registry) -> Items:
    """Returns the registry's block items."""
    return Items(registry)
