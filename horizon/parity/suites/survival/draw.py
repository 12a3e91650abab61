"""Fixtures for the `survival` suite. Every corpus grows with the registry."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.registry.states import FluidState, Registry
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_values import Cell, cell
from horizon.parity.suites.scripts.draw import States, exclusion, script
from horizon.parity.suites.survival.draw_subjects import Pools, Subject, pools_of

_MANY_READS: Final = "Chorus Scaffolding VineBlock Multiface FireBlock CactusBlock SugarCane"
_TWO_READS: Final = "PressurePlate CactusFlower Farmland DripleafStem"
_LIGHT_READS: Final = "Crop Mushroom"
_FLUID_READS: Final = (
    "CactusBlock SugarCane LilyPad Frogspawn SporeBlossom SmallDripleaf TallSeagrass"
)
_EACH_SIDE: Final = ["* air air air", "air * air air", "air air * air", "air air air *"]
_FLUID_DECIDES: Final = [
    ("lily_pad", "stone", "* air"),
    ("lily_pad", "stone", "water *"),
    ("frogspawn", "stone", "* air"),
    ("frogspawn", "stone", "water *"),
    ("tall_seagrass", "stone", "*"),
    ("small_dripleaf", "dirt", "*"),
    ("spore_blossom", "stone", "*"),
    *[("sugar_cane", "sand air air air air", fluids) for fluids in _EACH_SIDE],
    *[("cactus", "air air air air sand air", fluids) for fluids in _EACH_SIDE],
]
"""A block, the blocks that it reads, and those whose fluids it reads; `*` is the fluid on trial."""

_METHODS: Final = [
    "canSurvive",
    "mayPlaceOn",
    "canAttachTo",
    "getShape",
    "getCollisionShape",
    "getBlockSupportShape",
]
_LONGEST_SCRIPT: Final = 10
_ANY_LIGHT: Final = -1

_MOST_READS: Final = {"block": 10, "fluid": 4, "light": 1, "block_entity": 8}
_FAILURES: Final = [(kind, read) for kind, most in _MOST_READS.items() for read in range(most + 1)]
"""Each position of each kind of read, to one past the last."""


def _position(rng: Random) -> Cell:
    if rng.one_in(8):
        return cell(rng)
    bits = rng.bits32()
    return (bits & 127) - 64, (bits >> 7 & 127) - 64, (bits >> 14 & 127) - 64


def _blocks(rng: Random, pools: Pools, subject: Subject, count: i64) -> States:
    """Draw mostly from a palette of two, so that long runs of one answer occur."""
    common, rare = pools.neighbour(rng, subject), pools.neighbour(rng, subject)
    blocks = []
    for _ in range(count):
        kind = rng.below(8)
        blocks.append(common if kind < 4 else rare if kind < 6 else pools.neighbour(rng, subject))
    return blocks


def _fluid(rng: Random, pools: Pools) -> FluidState:
    wet = rng.pick(pools.registry.fluids) if rng.one_in(2) else pools.water
    return wet if rng.below(2) else pools.air.fluid


def _surrounded(
    rng: Random,
    pools: Pools,
    subject: Subject,
    blocks: i64,
    fluids: i64,
    light: i64 = 0,
    failure: object = "none",
) -> Values:
    """Draw a subject's position, and a script with that many blocks and fluids."""
    pos, around = _position(rng), _blocks(rng, pools, subject, blocks)
    wet = [_fluid(rng, pools) for _ in range(fluids)]
    level = rng.below(16) if light == _ANY_LIGHT else light
    return subject.state, pos, script(around, wet, level, failure=failure)


def _evenly_by_rule(pools: Pools, rules: str) -> list[list[Subject]]:
    return [group for group in [pools.with_rule(word) for word in rules.split()] if group]


def every_state(registry: Registry) -> Drawn:
    """Odd fixtures go through the states; even ones draw a rule, since some have few states."""
    pools = pools_of(registry)
    by_rule: dict[object, list[Subject]] = {}
    for each in pools.subjects:
        declared = each.state.block.data.declared
        by_rule.setdefault(tuple([declared.get(name) for name in _METHODS]), []).append(each)
    groups = [
        group
        for group in by_rule.values()
        if group[0].state.block.data.declared["canSurvive"] != "BlockBehaviour"
    ]

    def draw(rng: Random) -> Values:
        subject = rng.in_turn(pools.subjects) if rng.turn(2) else rng.pick(rng.pick(groups))
        return _surrounded(rng, pools, subject, 3, 2, _ANY_LIGHT)

    return Drawn(16 * len(pools.subjects), draw)


def every_neighbour(registry: Registry) -> Drawn:
    subjects = pools_of(registry).representatives
    size: i64 = len(subjects) * len(registry.states)

    def draw(rng: Random) -> Values:
        rng.scatter(size)
        subject, neighbour = rng.in_turn(subjects), rng.in_turn(registry.states)
        pos = _position(rng)
        dusk = rng.between(8, 12)  # bright enough for crops, dark enough for mushrooms
        return subject.state, pos, script([neighbour], [neighbour.fluid], dusk)

    return Drawn(size, draw)


def sequences(registry: Registry) -> Drawn:
    pools = pools_of(registry)
    long, short = _evenly_by_rule(pools, _MANY_READS), _evenly_by_rule(pools, _TWO_READS)

    def draw(rng: Random) -> Values:
        if rng.one_in(8):
            return _surrounded(rng, pools, rng.pick(rng.pick(short)), 2, 0)
        subject = rng.pick(rng.pick(long))
        return _surrounded(rng, pools, subject, _LONGEST_SCRIPT, 4 if rng.one_in(4) else 0)

    return Drawn((20 if registry.contents == "sample" else 100) * len(registry.states), draw)


def light(registry: Registry) -> Drawn:
    pools = pools_of(registry)
    groups = _evenly_by_rule(pools, _LIGHT_READS)

    def draw(rng: Random) -> Values:
        return _surrounded(rng, pools, rng.pick(rng.pick(groups)), 1, 0, rng.turn(16))

    return Drawn(len(registry.states), draw)


def fluids(registry: Registry) -> Drawn:
    pools = pools_of(registry)
    groups = _evenly_by_rule(pools, _FLUID_READS)

    def draw(rng: Random) -> Values:
        return _surrounded(rng, pools, rng.pick(rng.pick(groups)), 6, 4)

    return Drawn(8 * len(registry.states), draw)


def every_fluid(registry: Registry) -> Drawn:
    """Each read of a fluid meets every fluid state, among blocks that let the fluid decide."""
    size = len(_FLUID_DECIDES) * len(registry.fluids)

    def draw(rng: Random) -> Values:
        block, blocks, fluids = rng.in_turn(_FLUID_DECIDES)
        tried = rng.in_turn(registry.fluids)
        around = [registry[name] for name in blocks.split()]
        wet = [tried if name == "*" else registry[name].fluid for name in fluids.split()]
        return registry[block], _position(rng), script(around, wet)

    return Drawn(size, draw)


def _among_block_entities(rng: Random, pools: Pools, subject: Subject, failure: object) -> Values:
    wanted, holders = ("piston", pools.pistons) if rng.one_in(4) else ("shulker", pools.shulkers)
    pos = _position(rng)
    blocks = [
        rng.pick(holders),
        rng.pick(holders) if rng.below(4) else pools.neighbour(rng, subject),
    ]
    wet, level = [_fluid(rng, pools)], rng.below(16)
    inside = pools.entities.several(rng, wanted)
    return subject.state, pos, script(blocks, wet, level, inside, exclusion(rng), failure)


def block_entities(registry: Registry) -> Drawn:
    pools = pools_of(registry)

    def draw(rng: Random) -> Values:
        return _among_block_entities(rng, pools, rng.in_turn(pools.representatives), "none")

    return Drawn(4 * len(registry.states), draw)


def failures(registry: Registry) -> Drawn:
    """Every representative meets every failure, in several worlds."""
    pools = pools_of(registry)
    size = (
        len(pools.representatives) * len(_FAILURES) * (4 if registry.contents == "sample" else 16)
    )

    def draw(rng: Random) -> Values:
        rng.scatter(size)
        subject = rng.in_turn(pools.representatives)
        kind, read = rng.in_turn(_FAILURES)
        if kind == "block_entity":
            return _among_block_entities(rng, pools, subject, (kind, (read,)))
        return _surrounded(rng, pools, subject, _LONGEST_SCRIPT, 4, _ANY_LIGHT, (kind, (read,)))

    return Drawn(size, draw)
