"""The game's classes whose version of a method does only what Horizon leaves out.

That is redstone power, moving fluids, entities, block entities, sounds, other dimensions, and every
scheduled tick that is not about support. They are listed so that a new class is still an error.
"""

from typing import Final

from horizon.blocks.behaviour.building_rules.rule import (
    Arrival,
    Completion,
    Departure,
    Family,
    Reaction,
    Tick,
)

_COMPLETIONS: Final = """
    CommandBlock CrafterBlock DiodeBlock DriedGhastBlock JukeboxBlock PistonBaseBlock
    SignBlock StructureBlock WitherSkullBlock WitherWallSkullBlock
"""
_ARRIVALS: Final = """
    CarvedPumpkinBlock CopperBulbBlock HopperBlock LightningRodBlock ObserverBlock
    PistonBaseBlock PotentSulfurBlock SculkSensorBlock ShelfBlock SpongeBlock TargetBlock
    TntBlock TurtleEggBlock WetSpongeBlock
"""
_DEPARTURES: Final = """
    AbstractFurnaceBlock BarrelBlock BasePressurePlateBlock BrewingStandBlock ButtonBlock
    ChestBlock ChiseledBookShelfBlock CopperGolemStatueBlock CrafterBlock CreakingHeartBlock
    DecoratedPotBlock DispenserBlock HopperBlock JukeboxBlock LecternBlock LeverBlock
    LightningRodBlock ObserverBlock SculkSensorBlock ShelfBlock ShulkerBoxBlock
"""
_REACTIONS: Final = """
    AbstractSkullBlock BellBlock BigDripleafBlock CommandBlock CopperBulbBlock CrafterBlock
    DispenserBlock DoorBlock FenceGateBlock HopperBlock NoteBlock PistonBaseBlock
    PistonHeadBlock RedstoneLampBlock RedstoneTorchBlock ShelfBlock SpongeBlock StructureBlock
    TestBlock TntBlock TrapDoorBlock
"""
_TICKS: Final = """
    AbstractCauldronBlock BarrelBlock BasePressurePlateBlock BigDripleafBlock BubbleColumnBlock
    ButtonBlock ChestBlock CommandBlock ComparatorBlock ComposterBlock CoralBlock CoralFanBlock
    CoralPlantBlock CoralWallFanBlock CrafterBlock CreakingHeartBlock DetectorRailBlock
    DiodeBlock DispenserBlock DriedGhastBlock EnderChestBlock EyeblossomBlock FireBlock
    FrogspawnBlock FrostedIceBlock LecternBlock LightningRodBlock LiquidBlock ObserverBlock
    RedstoneLampBlock RedstoneTorchBlock SculkCatalystBlock SculkSensorBlock SculkShriekerBlock
    SnifferEggBlock TargetBlock TestBlock TripWireBlock
"""

FAMILY: Final[Family] = Family(
    completions=dict.fromkeys(_COMPLETIONS.split(), Completion),
    arrivals=dict.fromkeys(_ARRIVALS.split(), Arrival),
    departures=dict.fromkeys(_DEPARTURES.split(), Departure),
    reactions=dict.fromkeys(_REACTIONS.split(), Reaction),
    ticks=dict.fromkeys(_TICKS.split(), Tick),
)
