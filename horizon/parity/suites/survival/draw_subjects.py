"""The states whose survival is tested, each with the neighbours most likely to matter to it.

All of it comes from the export's classes, names and tags. The library is asked only whether it
knows a rule, so that an unknown one fails the run without hiding the others.
"""

from functools import lru_cache
from typing import Final, final

from horizon.blocks.behaviour.table import rule_name, rule_of
from horizon.blocks.errors import BlocksError
from horizon.blocks.registry.states import Block, BlockState, Registry
from horizon.parity.stream.dice import Dice
from horizon.parity.suites.scripts.draw import BlockEntities, States, uncached_states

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
    def __init__(self, state: BlockState, friends: list[States]) -> None:
        self.state: Final = state
        self.friends: Final = friends


@final
class Cast:
    """One registry's subjects, and the pools that neighbours are drawn from."""

    def __init__(self, registry: Registry) -> None:
        self.registry: Final = registry
        self.everything: Final = States(registry.states)
        self.by_block: Final = [States(block.states) for block in registry.blocks.values()]
        self.uncached: Final = uncached_states(registry)
        self.entities: Final = BlockEntities(registry)
        self.air: Final = registry.block("air").default
        self.stone: Final = registry.block("stone").default
        self.water: Final = registry.block("water").default.fluid
        self.tagged: Final = {
            tag: States([registry.block(name).default for name in members])
            for tag, members in registry.export.block_tags.items()
            if members and any(word in tag for word in _RULE_TAG_WORDS)
        }
        self.tag_pools: Final = list(self.tagged.values())
        self.subjects: Final[list[Subject]] = []
        behaviours: dict[object, Subject] = {}
        for block in registry.blocks.values():
            if _is_known(block):
                friends = self._friends(block)
                for state in block.states:
                    self.subjects.append(Subject(state, friends + _in_line(state, friends)))
                    behaviours.setdefault(_behaviour(state), self.subjects[-1])
        self.representatives: Final = list(behaviours.values())

    def _friends(self, block: Block) -> list[States]:
        """Its own states, the blocks its rule names, and tags that share a word or its name."""
        blocks, owner = self.registry.blocks, block.data.declared["canSurvive"]
        friends = [self.by_block[block.index]]
        if owner == "BlockBehaviour":
            return friends
        for value in block.data.fields.values():
            if value in blocks:
                friends.append(self.by_block[blocks[value].index])
            elif value in self.tagged:
                friends.append(self.tagged[value])
        for kind in _COMPANIONS.get(owner, []):
            friends.append(
                States([s for each in blocks.values() if each.is_a(kind) for s in each.states])
            )
        described = (block.name + rule_name(block)).lower()
        for tag, pool in self.tagged.items():
            words = [word.removesuffix("s") for word in tag.replace(":", "_").split("_")]
            if any(
                len(word) > 3 and word not in _VAGUE_WORDS and word in described for word in words
            ):
                friends += [pool] * (4 if tag.endswith(f"_{block}") else 1)
        return friends

    def playing(self, rules: str) -> list[Subject]:
        """The representatives whose rule's name has any of these words."""
        wanted = rules.split()
        return [
            s for s in self.representatives if any(w in rule_name(s.state.block) for w in wanted)
        ]

    def neighbour(self, d: Dice, subject: Subject) -> BlockState:
        kind = d.below(16)
        if kind < 7:
            return subject.friends[d.below(len(subject.friends))].any(d)
        if kind < 11:
            return self.air
        if kind < 13:
            return self.stone if kind == 11 else self.uncached.any(d)
        pools = self.tag_pools if kind == 13 else self.by_block
        return pools[d.below(len(pools))].any(d)


def _in_line(state: BlockState, friends: list[States]) -> list[States]:
    """A piston's head needs a base that faces the same way, which chance seldom gives."""
    if not state.block.is_a("PistonHeadBlock"):
        return []
    pistons = [s for pool in friends for s in pool.states if s.block.name.endswith("piston")]
    return [States([s for s in pistons if s["facing"] == state["facing"]])] * 3


def _is_known(block: Block) -> bool:
    try:
        rule_of(block.default)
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
def cast_of(registry: Registry) -> Cast:
    return Cast(registry)
