"""Blocks that only turn to the click or take in water, and those that do nothing at all."""

from typing import Final, final

from horizon.blocks.behaviour.building_rules.rule import (
    Arrival,
    Completion,
    Departure,
    DiagonalUpdate,
    Family,
    Placement,
    Reaction,
    Tick,
    Update,
)
from horizon.blocks.behaviour.building_rules.shared import (
    Facing,
    Timed,
    Waterlogging,
    facing_away,
    facing_outwards,
    facing_the_player,
    only_leaking,
)
from horizon.blocks.behaviour.building_rules.terms import AXIS, clockwise, is_vertical
from horizon.blocks.behaviour.click import Click
from horizon.blocks.registry.properties import FACING, LEVEL
from horizon.blocks.registry.states import BlockState
from horizon.geometry.directions import Direction, opposite


@final
class Pillar(Placement):
    """It runs along the axis of the clicked face."""

    def choose(self, click: Click) -> BlockState | None:
        return self.state.with_value(AXIS, click.face.axis)


@final
class Crafter(Placement):
    """Its front looks at the player. If that is up or down, its top follows the player's yaw."""

    def choose(self, click: Click) -> BlockState | None:
        front, top = opposite(click.placer.looks()[0]), Direction.UP
        if is_vertical(front):
            top = click.placer.facing if front is Direction.UP else opposite(click.placer.facing)
        return _oriented(self.state, front, top)


@final
class Jigsaw(Placement):
    """Its front points away from the clicked face. If that is up or down, its top looks back."""

    def choose(self, click: Click) -> BlockState | None:
        top = opposite(click.placer.facing) if is_vertical(click.face) else Direction.UP
        return _oriented(self.state, click.face, top)


def _oriented(state: BlockState, front: Direction, top: Direction) -> BlockState:
    return state.changed({"orientation": f"{front.name}_{top.name}".lower()})


@final
class EndRod(Placement):
    """It points away from the clicked face, but back at a rod that points to it."""

    def choose(self, click: Click) -> BlockState | None:
        base = click.site.block(opposite(click.face))
        meets = base.block is self.block and base.get(FACING) is click.face
        return self.state.with_value(FACING, opposite(click.face) if meets else click.face)


def _looking_at_the_player(state: BlockState) -> Placement:
    return Facing(state, lambda click: opposite(click.placer.looks()[0]))


def _looking_as_the_player(state: BlockState) -> Placement:
    return Facing(state, lambda click: click.placer.looks()[0])


def _facing_to_the_right(state: BlockState) -> Placement:
    return Facing(state, lambda click: clockwise(click.placer.facing))


def _into_the_clicked_block(click: Click) -> Direction:
    return Direction.DOWN if is_vertical(click.face) else opposite(click.face)


def _only_waterlogging(state: BlockState) -> Placement:
    return Waterlogging(Placement(state))


def _facing_the_player_in_water(state: BlockState) -> Placement:
    return Waterlogging(facing_the_player(state))


FAMILY: Final[Family] = Family(
    placements={
        "AbstractFurnaceBlock": facing_the_player,
        "AnvilBlock": _facing_to_the_right,
        "BarrelBlock": _looking_at_the_player,
        "BarrierBlock": _only_waterlogging,
        "BeehiveBlock": facing_the_player,
        "Block": Placement,
        "CalibratedSculkSensorBlock": lambda s: Waterlogging(facing_away(s)),
        "CarvedPumpkinBlock": facing_the_player,
        "ChainBlock": lambda s: Waterlogging(Pillar(s)),
        "ChiseledBookShelfBlock": facing_the_player,
        "CommandBlock": _looking_at_the_player,
        "CopperGolemStatueBlock": _facing_the_player_in_water,
        "CrafterBlock": Crafter,
        "DecoratedPotBlock": lambda s: Waterlogging(facing_away(s)),
        "DispenserBlock": _looking_at_the_player,
        "DriedGhastBlock": _facing_the_player_in_water,
        "EndPortalFrameBlock": facing_the_player,
        "EndRodBlock": EndRod,
        "EnderChestBlock": _facing_the_player_in_water,
        "GlazedTerracottaBlock": facing_the_player,
        "HangingRootsBlock": _only_waterlogging,
        "HeavyCoreBlock": _only_waterlogging,
        "HopperBlock": lambda s: Facing(s, _into_the_clicked_block),
        "InfestedRotatedPillarBlock": Pillar,
        "JigsawBlock": Jigsaw,
        "LecternBlock": facing_the_player,
        "LightningRodBlock": lambda s: Waterlogging(facing_outwards(s)),
        "LoomBlock": facing_the_player,
        "MangroveRootsBlock": _only_waterlogging,
        "ObserverBlock": _looking_as_the_player,
        "PistonBaseBlock": _looking_at_the_player,
        "RedstoneLampBlock": Placement,
        "RotatedPillarBlock": Pillar,
        "SculkSensorBlock": _only_waterlogging,
        "SculkShriekerBlock": _only_waterlogging,
        "ShelfBlock": _facing_the_player_in_water,
        "ShulkerBoxBlock": facing_outwards,
        "StonecutterBlock": facing_the_player,
        "TestBlock": Placement,
        "VaultBlock": facing_the_player,
        "WaterloggedTransparentBlock": _only_waterlogging,
    },
    completions={"Block": Completion},
    updates={
        "BarrierBlock": only_leaking,
        "BeehiveBlock": Update,  # fire only drives its bees out
        "BlockBehaviour": Update,
        "ChainBlock": only_leaking,
        "ConduitBlock": only_leaking,
        "CopperGolemStatueBlock": only_leaking,
        "DecoratedPotBlock": only_leaking,
        "DriedGhastBlock": only_leaking,
        "EnderChestBlock": only_leaking,
        "FlowerPotBlock": Update,  # it asks whether it survives, and always does
        "HeavyCoreBlock": only_leaking,
        "LightBlock": only_leaking,
        "LightningRodBlock": only_leaking,
        "MangroveRootsBlock": only_leaking,
        "SculkSensorBlock": only_leaking,
        "SculkShriekerBlock": only_leaking,
        "ShelfBlock": only_leaking,
        "WaterloggedTransparentBlock": only_leaking,
    },
    diagonal_updates={"BlockBehaviour": DiagonalUpdate},
    arrivals={
        "BlockBehaviour": Arrival,
        "ComposterBlock": lambda s: Timed(s, 20) if s.get(LEVEL) == 7 else Arrival(s),
    },
    departures={"BlockBehaviour": Departure},
    reactions={"BlockBehaviour": Reaction},
    ticks={"BlockBehaviour": Tick},
)
