"""`updateShape` for every state, and the cascades that setting or removing a block starts."""

from horizon.blocks import Registry
from horizon.blocks.behaviour import building
from horizon.blocks.behaviour.building_rules import corals, liquids, redstone, shared, trees
from horizon.blocks.behaviour.building_rules.rule import Update
from horizon.parity.model.answers import line
from horizon.parity.model.arguments import ListOf, Variant, record
from horizon.parity.model.suite import Demands, Operation, Scope, Suite
from horizon.parity.suites.geometry.types import DIRECTION, POSITION
from horizon.parity.suites.scripts.types import ERROR_KINDS, STATE
from horizon.parity.suites.shape_updates import answer, draw
from horizon.parity.suites.sites.bindings import also_named, gaps_in
from horizon.parity.suites.sites.types import CHANGE_LINES, ROLL, SITE, TICK_LINES

_PASSING_ON = (shared.Leaking, shared.Waking, shared.Weakening, corals.Drying)
_ONLY_SCHEDULING = (Update, liquids.BubbleColumn, liquids.Liquid, redstone.Observer, trees.Leaves)


def _can_change(rule: Update) -> bool:
    while isinstance(rule, _PASSING_ON):
        rule = rule.rest
    return type(rule) not in _ONLY_SCHEDULING


def demands(registry: Registry) -> Demands:
    """Every block must have its rules, and each must leave a state, and change one if it can."""
    gaps = gaps_in(
        registry,
        [
            *(building.UPDATES, building.DIAGONAL_UPDATES, building.ARRIVALS),
            *(building.DEPARTURES, building.REACTIONS, building.TICKS, redstone.TERMINALS),
        ],
    )
    outcomes = set()
    for block in () if gaps else registry.blocks.values():
        names = answer.OUTCOMES.of(block.default)
        outcomes.add(names.left)
        if _can_change(building.UPDATES.of(block.default)):
            outcomes.add(names.changed)
    return Demands(sorted(outcomes), gaps)


ACT = (
    Variant("act")
    .case("set", pos=POSITION, state=STATE)
    .case("remove", pos=POSITION)
    .case("settle")
)
_UPDATE_LINES = [line("left"), line("becomes", state=STATE), *TICK_LINES]
_PYTHON = "blocks.behaviour.building.update_shape"
_IN_SITES = {
    "every_binding": ("each rule, from each side, in the plainest sites", draw.every_binding, 2048),
    "surrounded": ("each game class, among mixed neighbours", draw.surrounded, 3072),
}

SUITE = Suite(
    "shape-updates",
    Scope(
        shows="updateShape gives the game's state and schedules its ticks. In small sites of the "
        "overworld, set, remove and settle change the same blocks in the same order as a server, "
        "and schedule the same ticks.",
        does_not_show="The order of reads. Redstone power, sponges in water and golems, which "
        "cascades are drawn to avoid. Ticks that are not about support, which neither side runs. "
        "A powered comparator is given a signal.",
        imported="States, tags, cached shapes and flags; for each block the classes that declare "
        "its methods, and the fields that it was constructed with.",
        computed="Every rule, and the order of updates and ticks.",
    ),
    [
        Operation(
            record(
                "every_state", state=STATE, side=DIRECTION, neighbour=STATE, others=STATE, roll=ROLL
            ),
            "BlockState.updateShape: every state, from each side, by each family of neighbours",
            _PYTHON,
            answer.update_in_cross,
            draw.every_state,
            lines=_UPDATE_LINES,
            batch_size=16384,
            quick_size=128,
        ),
        *(
            Operation(
                record(name, site=SITE, pos=POSITION, side=DIRECTION, neighbour=STATE, roll=ROLL),
                f"BlockState.updateShape: {cases}",
                _PYTHON,
                answer.update,
                corpus,
                lines=_UPDATE_LINES,
                quick_size=quick_size,
            )
            for name, (cases, corpus, quick_size) in _IN_SITES.items()
        ),
        Operation(
            record("cascades", site=SITE, acts=ListOf(ACT), roll=ROLL),
            "Level.setBlock, removeBlock; LevelTicks.tick",
            "world.World.set, world.World.remove, world.World.settle",
            answer.cascade,
            draw.cascades,
            lines=[*CHANGE_LINES, line("fell", pos=POSITION), line("done")],
            batch_size=2048,
            quick_size=2048,
        ),
    ],
    needs_registry=True,
    recorded_registry="bundled",
    error_kinds=ERROR_KINDS,
    also_named=also_named,
    demands=demands,
)
