"""Sorts a registry's states into the groups from which building sites are drawn."""

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.registry.states import Block, BlockState, Registry
from horizon.parity.stream.random import Random

Group = list[list[BlockState]]
"""Some blocks, each as a list of its states, so that a block of many states is no likelier."""

_WIRE_COMPANY: Final = "stone stone glass hopper TrapDoorBlock SlabBlock DiodeBlock observer lever"
# A word is a `#tag`, a game class or a block. One that a version lacks stands for nothing.
_COMPANY: Final = {
    "AttachedStemBlock": "farmland melon pumpkin",
    "BambooSaplingBlock": "dirt bamboo",
    "BambooStalkBlock": "dirt bamboo_sapling water",
    "BaseCoralPlantTypeBlock": "stone water",
    "BaseFireBlock": "oak_planks soul_sand oak_slab",
    "BaseRailBlock": "stone rail rail BaseRailBlock",
    "BedBlock": "stone",
    "BellBlock": "stone stone StairBlock",
    "BigDripleafBlock": "clay big_dripleaf_stem water",
    "BigDripleafStemBlock": "clay big_dripleaf",
    "BrushableBlock": "stone",
    "BubbleColumnBlock": "soul_sand magma_block water",
    "CactusBlock": "sand",
    "CampfireBlock": "hay_block",
    "CandleBlock": "stone",
    "CeilingHangingSignBlock": "stone #all_hanging_signs #all_hanging_signs",
    "ChestBlock": "stone",
    "ChorusFlowerBlock": "end_stone chorus_plant",
    "ChorusPlantBlock": "end_stone chorus_flower",
    "CocoaBlock": "jungle_log",
    "ConcretePowderBlock": "stone water StairBlock",
    "CopperChestBlock": "#copper_chests #copper_chests",
    "CoralBlock": "water",
    "CreakingHeartBlock": "pale_oak_log pale_oak_log pale_oak_wood",
    "CropBlock": "farmland",
    "DiodeBlock": "stone DiodeBlock redstone_wire",
    "DirtPathBlock": "stone",
    "DoorBlock": "stone DoorBlock",
    "DoublePlantBlock": "dirt",
    "EndRodBlock": "stone",
    "FallingBlock": "stone fire",
    "FarmlandBlock": "stone wheat",
    "FenceBlock": "stone #fences FenceGateBlock melon shulker_box oak_leaves",
    "FenceGateBlock": "stone #walls",
    "FrogspawnBlock": "water",
    "FrostedIceBlock": "stone",
    "GrowingPlantBlock": "stone water",
    "HangingMossBlock": "stone",
    "HugeMushroomBlock": "HugeMushroomBlock",
    "IronBarsBlock": "stone #walls IronBarsBlock barrier",
    "LadderBlock": "stone",
    "LeavesBlock": "oak_log LeavesBlock scaffolding",
    "LilyPadBlock": "water ice",
    "LiquidBlock": "soul_soil soul_sand water blue_ice magma_block",
    "MossyCarpetBlock": "stone stone",
    "MultifaceBlock": "stone water",
    "MushroomBlock": "stone mycelium",
    "NetherWartBlock": "soul_sand",
    "NoteBlock": "AbstractSkullBlock clay gold_block",
    "PathBlock": "stone",
    "PistonHeadBlock": "piston sticky_piston moving_piston",
    "PitcherCropBlock": "farmland",
    "PotentSulfurBlock": "magma_block water lava",
    "RedStoneWireBlock": _WIRE_COMPANY,
    "RedstoneWireBlock": _WIRE_COMPANY,
    "RedstoneTorchBlock": "stone",
    "ScaffoldingBlock": "stone",
    "SeagrassBlock": "stone water water",
    "SlabBlock": "stone water",
    "SmallDripleafBlock": "clay water",
    "SnifferEggBlock": "moss_block",
    "SnowLayerBlock": "grass_block",
    "SnowyBlock": "snow snow_block",
    "SoulFireBlock": "soul_sand",
    "SpeleothemBlock": "stone #speleothems",
    "PointedDripstoneBlock": "stone",
    "StairBlock": "StairBlock",
    "StemBlock": "farmland",
    "SugarCaneBlock": "sand water",
    "TallSeagrassBlock": "stone water water",
    "TripWireBlock": "stone tripwire_hook",
    "TripWireHookBlock": "stone tripwire",
    "VegetationBlock": "dirt",
    "VineBlock": "stone",
    "WallBlock": "stone #walls FenceGateBlock iron_bars torch scaffolding SlabBlock",
    "WallHangingSignBlock": "stone #wall_hanging_signs",
}
"""A block of one of these classes minds these others. The first is its usual ground."""

# What Horizon leaves out takes two parties. A calm site never has both.
_POWER: Final = 1
_WATER: Final = 2
_READING: Final = 4
_GOLEM: Final = 8
_GIVES_POWER: Final = "PoweredBlock RedstoneTorchBlock TripWireBlock TripWireHookBlock"
_DEAF: Final = ["BlockBehaviour", "FrostedIceBlock", "LiquidBlock", "SpongeBlock"]
_AT_REST: Final = {
    "crafting": "false",
    "enabled": "true",
    "power": "0",
    "powered": "false",
    "sculk_sensor_phase": "inactive",
    "triggered": "false",
}


def gives(block: Block) -> i64:
    """Returns the bits of what the block could set off, apart from any water that it holds."""
    power = any(block.is_a(name) for name in _GIVES_POWER.split())
    water = block.is_a("FrostedIceBlock")
    reading = block.data.declared["hasAnalogOutputSignal"] != "BlockBehaviour"
    copper = block.default in block.registry.tag("copper")
    return _bits(power, water, reading, copper or str(block) in ("snow_block", "iron_block"))


def _bits(power: bool, water: bool, reading: bool, golem: bool) -> i64:
    return _POWER * int(power) | _WATER * int(water) | _READING * int(reading) | _GOLEM * int(golem)


def minds(block: Block) -> i64:
    """Returns the bits of what would set the block off."""
    power = block.data.declared["neighborChanged"] not in _DEAF
    water, reading = block.is_a("SpongeBlock"), block.is_a("ComparatorBlock")
    return _bits(power, water, reading, block.is_a("CarvedPumpkinBlock"))


def _calm_states(block: Block) -> list[BlockState]:
    """Returns the states that a world without power leaves as they are."""
    if block.data.air and str(block) != "air":
        return []  # the game ignores other airs in a section that holds only air
    if block.is_a("TripWireBlock") or block.is_a("TripWireHookBlock"):
        return block.states
    at_rest = [key for key in _AT_REST if key in block.data.properties]
    states = [s for s in block.states if all(s[key] == _AT_REST[key] for key in at_rest)]
    if block.is_a("RedstoneTorchBlock") or block.is_a("RedstoneLampBlock"):
        return [state for state in states if state.has("lit") == block.is_a("RedstoneTorchBlock")]
    return states


@final
class Stock:
    """This holds the states that sites are made of: all of them, or only the calm ones."""

    def __init__(self, registry: Registry, calm: bool) -> None:
        self.registry: Final = registry
        self.air: Final = registry["air"]
        self.stone: Final = registry["stone"]
        self.water: Final = registry["water"]
        self.states: Final[dict[Block, list[BlockState]]] = {}
        given = [gives(block) for block in registry.blocks.values()]
        self.gives: Final = [
            given[state.block.index] | (0 if state.fluid.is_empty else _WATER)
            for state in registry.states
        ]
        self.minds: Final = [minds(block) if calm else 0 for block in registry.blocks.values()]
        self._groups: Final[dict[str, Group]] = {}
        self._company: Final[dict[Block, list[Group]]] = {}
        by_class: dict[str, list[Block]] = {}
        for block in registry.blocks.values():
            states = _calm_states(block) if calm else block.states
            if states:
                self.states[block] = states
                by_class.setdefault(block.data.classes[0], []).append(block)
        self.kinds: Final = list(by_class.values())
        lively = [kind for kind in self.kinds if _company_of(kind[0])]
        by_rule = {_company_key(kind[0]): kind for kind in lively}
        self.themes: Final = self.kinds + lively + 12 * list(by_rule.values())
        """These are the blocks of each game class. Those with intricate rules are repeated."""

    def group(self, words: str) -> Group:
        """Returns the blocks that some tags, classes and names stand for."""
        group = self._groups.get(words)
        if group is None:
            wanted = {name for word in words.split() for name in self._names(word)}
            group = self._groups[words] = [
                states
                for block, states in self.states.items()
                if block.name in wanted or not wanted.isdisjoint(block.data.classes)
            ]
        return group

    def _names(self, word: str) -> list[str]:
        if word.startswith("#"):
            return self.registry.export.block_tags.get(f"minecraft:{word[1:]}", [])
        return [word, f"minecraft:{word}"]

    def company(self, block: Block) -> list[Group]:
        """Returns the groups that the block minds, with its usual ground first."""
        company = self._company.get(block)
        if company is None:
            fields = block.data.fields
            words = (_company_of(block) or "stone").split()
            words += [fields[key].partition(":")[2] for key in ("head", "body") if key in fields]
            company = self._company[block] = [g for g in map(self.group, words) if g]
        return company

    def state_of(self, rng: Random, block: Block) -> BlockState:
        """Draws a state of the block."""
        return rng.pick(self.states[block])

    def any_state(self, rng: Random) -> BlockState:
        """Draws a state, with every game class as likely as another."""
        return self.state_of(rng, rng.pick(rng.pick(self.kinds)))

    def ground(self, rng: Random, block: Block) -> BlockState:
        """Draws what the block usually stands on."""
        return rng.pick(rng.pick(self.company(block)[0]))

    def neighbour(self, rng: Random, block: Block) -> BlockState:
        """Draws a state that the block is likely to mind."""
        kind = rng.below(16)
        if kind < 5:
            return self.state_of(rng, block)
        if kind < 12:
            return rng.pick(rng.pick(rng.pick(self.company(block))))
        return self.stone if kind < 14 else self.water if kind < 15 else self.any_state(rng)


def one_for_each(blocks: list[Block], method: str) -> list[Block]:
    """Returns one of the blocks for each game class that declares the method."""
    return list({block.data.declared[method]: block for block in blocks}.values())


def _company_key(block: Block) -> str:
    return next((name for name in block.data.classes if name in _COMPANY), "")


def _company_of(block: Block) -> str:
    return _COMPANY.get(_company_key(block), "")


@lru_cache(maxsize=2)
def stock_of(registry: Registry, calm: bool) -> Stock:
    """Returns a registry's stock, which takes a moment to sort."""
    return Stock(registry, calm)
