"""The states whose survival is tested, each with the neighbours most likely to matter to it.

All of it comes from the export's classes, names and tags. The library is asked only whether it
knows a rule, so that an unknown one fails the run without hiding the others.
"""

from functools import lru_cache
from typing import Final, final

from horizon.blocks.behaviour.survival import SURVIVAL, rule_name
from horizon.blocks.errors import BlocksError
from horizon.blocks.registry.states import Block, BlockState, Registry
from horizon.parity.stream.random import Random
from horizon.parity.suites.scripts.draw import BlockEntities, States, states_of, uncached_states

_DECIDING: Final = [
    "attachment",
    "bottom",
    "face",
    "facing",
    "half",
    "hanging",
    "type",
    "vertical_direction",
]
_SIDES: Final = ["down", "up", "north", "south", "west", "east"]
_RULE_TAG_WORDS: Final = [
    "support",
    "enables",
    "overrides",
    "maintains",
    "base_blocks",
    "unstable_bottom",
]
_VAGUE_WORDS: Final = {"block", "support", "cannot", "minecraft", "base", "wall", "plant"}

# Neighbours that a rule singles out without a tag or a field.
_COMPANIONS: Final = {
    "BigDripleafBlock": ["BigDripleafStemBlock"],
    "BigDripleafStemBlock": ["BigDripleafBlock"],
    "CactusBlock": ["LiquidBlock"],
    "DirtPathBlock": ["FenceGateBlock"],
    "FireBlock": ["LeavesBlock", "FenceBlock"],
    "PathBlock": ["FenceGateBlock"],
    "PistonHeadBlock": ["PistonBaseBlock", "MovingPistonBlock"],
    "RedStoneWireBlock": ["HopperBlock"],
    "RedstoneWireBlock": ["HopperBlock"],
    "SpeleothemBlock": ["SpeleothemBlock"],
}


@final
class Subject:
    """A state to test, with the groups of neighbours that are likely to matter to it."""

    def __init__(self, state: BlockState, likely: list[States]) -> None:
        self.state: Final = state
        self.likely: Final = likely


@final
class Pools:
    """One registry's subjects, and the pools that neighbours are drawn from."""

    def __init__(self, registry: Registry) -> None:
        self.registry: Final = registry
        self.by_block: Final = [block.states for block in registry.blocks.values()]
        self.uncached: Final = uncached_states(registry)
        self.shulkers: Final = states_of(registry, "ShulkerBoxBlock")
        self.pistons: Final = states_of(registry, "MovingPistonBlock")
        self.entities: Final = BlockEntities(registry)
        self.air: Final = registry.block("air").default
        self.stone: Final = registry.block("stone").default
        self.water: Final = registry.block("water").default.fluid
        self.tagged: Final = {
            tag: [registry.block(name).default for name in members]
            for tag, members in registry.export.block_tags.items()
            if members and any(word in tag for word in _RULE_TAG_WORDS)
        }
        self.tag_pools: Final = list(self.tagged.values())
        self.subjects: Final[list[Subject]] = []
        behaviours: dict[object, Subject] = {}
        for block in registry.blocks.values():
            if _is_known(block):
                likely = self._likely(block)
                for state in block.states:
                    self.subjects.append(Subject(state, likely + _in_line(state, likely)))
                    behaviours.setdefault(_behaviour(state), self.subjects[-1])
        self.representatives: Final = list(behaviours.values())

    def _likely(self, block: Block) -> list[States]:
        """List its own states, the blocks its rule names, and tags that share a word with it."""
        blocks, owner = self.registry.blocks, block.data.declared["canSurvive"]
        likely = [self.by_block[block.index]]
        if owner == "BlockBehaviour":
            return likely
        for value in block.data.fields.values():
            if value in blocks:
                likely.append(self.by_block[blocks[value].index])
            elif value in self.tagged:
                likely.append(self.tagged[value])
        for kind in _COMPANIONS.get(owner, []):
            likely.append([s for each in blocks.values() if each.is_a(kind) for s in each.states])
        described = (block.name + rule_name(block)).lower()
        for tag, pool in self.tagged.items():
            words = [word.removesuffix("s") for word in tag.replace(":", "_").split("_")]
            if any(
                len(word) > 3 and word not in _VAGUE_WORDS and word in described for word in words
            ):
                likely += [pool] * (4 if tag.endswith(f"_{block}") else 1)
        return likely

    def with_rule(self, rules: str) -> list[Subject]:
        """List the representatives whose rule's name has any of these words."""
        wanted = rules.split()
        return [
            s for s in self.representatives if any(w in rule_name(s.state.block) for w in wanted)
        ]

    def neighbour(self, rng: Random, subject: Subject) -> BlockState:
        kind = rng.below(16)
        if kind < 7:
            return rng.pick(rng.pick(subject.likely))
        if kind < 11:
            return self.air
        if kind < 13:
            return self.stone if kind == 11 else rng.pick(self.uncached)
        return rng.pick(rng.pick(self.tag_pools if kind == 13 else self.by_block))


def _in_line(state: BlockState, likely: list[States]) -> list[States]:
    """A piston's head needs a base that faces the same way, which chance seldom gives."""
    if not state.block.is_a("PistonHeadBlock"):
        return []
    pistons = [s for pool in likely for s in pool if s.block.name.endswith("piston")]
    return [[s for s in pistons if s["facing"] == state["facing"]]] * 3


def _is_known(block: Block) -> bool:
    try:
        SURVIVAL.of(block.default)
    except BlocksError:
        return False
    return True


def _behaviour(state: BlockState) -> object:
    """States with equal keys are decided by the same code from the same inputs."""
    data = state.block.data
    rule = rule_name(state.block)
    keys = _SIDES if rule in ("MultifaceBlock", "VineBlock") else _DECIDING
    values = [(k, v) for k, v in state.properties.items() if k in keys and rule != "BlockBehaviour"]
    own = data.name if rule == "SpeleothemBlock" else ""
    return rule, own, tuple(values), tuple(data.fields.items())


@lru_cache(maxsize=2)
def pools_of(registry: Registry) -> Pools:
    return Pools(registry)
