"""Fixtures for the `survival` suite. Every corpus grows with the registry."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.registry.states import BlockState, Registry
from horizon.parity.model.suite import Corpus
from horizon.parity.stream.dice import Dice
from horizon.parity.suites.geometry.draw_values import cell, put_cell
from horizon.parity.suites.scripts.draw import PISTON, SHULKER, States, put_exclusion, scattered
from horizon.parity.suites.survival.draw_subjects import Cast, Subject, cast_of

_MANY_READS: Final = "Chorus Scaffolding VineBlock Multiface FireBlock CactusBlock SugarCane"
_TWO_READS: Final = "PressurePlate CactusFlower Farmland DripleafStem"
_LIGHT_READS: Final = "Crop Mushroom"
_FLUID_READS: Final = (
    "CactusBlock SugarCane LilyPad Frogspawn SporeBlossom SmallDripleaf TallSeagrass"
)
_LONGEST_SCRIPT: Final = 10

_FAILURES: Final = [
    (kind, read) for kind, reads in enumerate([11, 5, 2, 9], 1) for read in range(reads)
]
"""Each position, to one past the last, of block, fluid, light and block entity reads."""


def _put_subject(d: Dice, subject: Subject) -> None:
    d.put_int32(subject.state.id)
    if d.one_in(8):
        put_cell(d, cell(d))
    else:
        bits = d.bits32()
        put_cell(d, ((bits & 127) - 64, (bits >> 7 & 127) - 64, (bits >> 14 & 127) - 64))


def _put_blocks(d: Dice, cast: Cast, subject: Subject, count: i64) -> None:
    """Mostly from a palette of two, so that long runs of one answer occur."""
    common, rare = cast.neighbour(d, subject), cast.neighbour(d, subject)
    d.put_byte(count)
    for _ in range(count):
        kind = d.below(8)
        d.put_int32((common if kind < 4 else rare if kind < 6 else cast.neighbour(d, subject)).id)


def _put_fluids(d: Dice, cast: Cast, count: i64) -> None:
    fluids = cast.registry.fluids
    d.put_byte(count)
    for _ in range(count):
        wet = d.below(len(fluids)) if d.one_in(2) else i64(cast.water.id)
        d.put_int32(wet * d.below(2))


def _put_rest(d: Dice, light_level: i64) -> None:
    """The light, and no block entity, exclusion or failure."""
    d.put_byte(light_level)
    for _ in range(3):
        d.put_byte(0)


def _put_world(d: Dice, cast: Cast, subject: Subject, blocks: i64, fluid_count: i64) -> None:
    _put_subject(d, subject)
    _put_blocks(d, cast, subject, blocks)
    _put_fluids(d, cast, fluid_count)


def _evenly_by_rule(cast: Cast, rules: str) -> list[list[Subject]]:
    return [group for group in [cast.playing(word) for word in rules.split()] if group]


def _one_of(d: Dice, groups: list[list[Subject]]) -> Subject:
    group = groups[d.below(len(groups))]
    return group[d.below(len(group))]


def every_state(registry: Registry) -> Corpus:
    """Odd fixtures go through the states; even ones draw a rule, since some have few states."""
    cast = cast_of(registry)
    by_rule: dict[object, list[Subject]] = {}
    for each in cast.subjects:
        by_rule.setdefault(tuple(each.state.block.data.declared.items()), []).append(each)
    groups = [
        group
        for group in by_rule.values()
        if group[0].state.block.data.declared["canSurvive"] != "BlockBehaviour"
    ]
    count: i64 = len(cast.subjects)

    def draw(d: Dice) -> None:
        subject = cast.subjects[(d.index >> 1) % count] if d.index & 1 else _one_of(d, groups)
        _put_world(d, cast, subject, 3, 2)
        _put_rest(d, d.below(16))

    return Corpus(16 * count, draw)


def every_neighbour(registry: Registry) -> Corpus:
    cast = cast_of(registry)
    subjects: i64 = len(cast.representatives)
    size = subjects * cast.everything.count

    def draw(d: Dice) -> None:
        pair = scattered(d, size)
        neighbour: BlockState = cast.everything.states[pair // subjects]
        _put_subject(d, cast.representatives[pair % subjects])
        d.put_byte(1)
        d.put_int32(neighbour.id)
        d.put_byte(1)
        d.put_int32(neighbour.fluid.id)
        _put_rest(d, 8 + d.below(5))  # bright enough for crops, dark enough for mushrooms

    return Corpus(size, draw)


def sequences(registry: Registry) -> Corpus:
    cast = cast_of(registry)
    long, short = _evenly_by_rule(cast, _MANY_READS), _evenly_by_rule(cast, _TWO_READS)

    def draw(d: Dice) -> None:
        if d.one_in(8):
            _put_world(d, cast, _one_of(d, short), 2, 0)
        else:
            _put_world(d, cast, _one_of(d, long), _LONGEST_SCRIPT, 4 if d.one_in(4) else 0)
        _put_rest(d, 0)

    return Corpus((20 if registry.extent == "sample" else 100) * cast.everything.count, draw)


def light(registry: Registry) -> Corpus:
    cast = cast_of(registry)
    groups = _evenly_by_rule(cast, _LIGHT_READS)

    def draw(d: Dice) -> None:
        _put_world(d, cast, _one_of(d, groups), 1, 0)
        _put_rest(d, d.index & 15)

    return Corpus(cast.everything.count, draw)


def fluids(registry: Registry) -> Corpus:
    cast = cast_of(registry)
    groups = _evenly_by_rule(cast, _FLUID_READS)

    def draw(d: Dice) -> None:
        _put_world(d, cast, _one_of(d, groups), 6, 4)
        _put_rest(d, 0)

    return Corpus(8 * cast.everything.count, draw)


def _having_block_entities(registry: Registry) -> list[States]:
    kinds = ("ShulkerBoxBlock", "MovingPistonBlock")
    return [States([s for s in registry.states if s.block.is_a(kind)]) for kind in kinds]


def _put_among_block_entities(d: Dice, cast: Cast, subject: Subject, pools: list[States]) -> None:
    """All of a fixture but its failure."""
    piston = d.one_in(4)
    _put_subject(d, subject)
    d.put_byte(2)
    d.put_int32(pools[piston].any(d).id)
    d.put_int32((pools[piston].any(d) if d.below(4) else cast.neighbour(d, subject)).id)
    _put_fluids(d, cast, 1)
    d.put_byte(d.below(16))
    cast.entities.put_list(d, PISTON if piston else SHULKER)
    put_exclusion(d)


def block_entities(registry: Registry) -> Corpus:
    cast, pools = cast_of(registry), _having_block_entities(registry)

    def draw(d: Dice) -> None:
        subject = cast.representatives[d.index % len(cast.representatives)]
        _put_among_block_entities(d, cast, subject, pools)
        d.put_byte(0)

    return Corpus(4 * cast.everything.count, draw)


def failures(registry: Registry) -> Corpus:
    """Every representative meets every failure, in several worlds."""
    cast, pools = cast_of(registry), _having_block_entities(registry)
    subjects: i64 = len(cast.representatives)
    size = subjects * len(_FAILURES) * (4 if registry.extent == "sample" else 16)

    def draw(d: Dice) -> None:
        case = scattered(d, size)
        subject = cast.representatives[case % subjects]
        kind, read = _FAILURES[case // subjects % len(_FAILURES)]
        if kind == 4:
            _put_among_block_entities(d, cast, subject, pools)
        else:
            _put_world(d, cast, subject, _LONGEST_SCRIPT, 4)
            d.put_byte(d.below(16))
            d.put_byte(0)
            d.put_byte(0)
        d.put_byte(kind)
        d.put_byte(read)

    return Corpus(size, draw)
