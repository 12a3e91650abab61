"""`canSurvive` for every block, with the order of its reads."""

from horizon.blocks import Registry, UnknownBehaviourError, UnknownNameError
from horizon.blocks.behaviour.survival import SURVIVAL, rule_name
from horizon.blocks.behaviour.survival_rules.attached import Always
from horizon.parity.model.answers import lines
from horizon.parity.model.arguments import FLAG, Value, record
from horizon.parity.model.suite import Demands, Operation, Scope, Suite
from horizon.parity.suites.geometry.types import POSITION
from horizon.parity.suites.scripts.types import ERROR_KINDS, READ_LINES, SCRIPT, STATE
from horizon.parity.suites.survival import answer, draw


def demands(registry: Registry) -> Demands:
    """Every block must have a rule, and every rule that can go both ways must do so."""
    outcomes: set[str] = set()
    gaps = []
    for block in registry.blocks.values():
        try:
            always = isinstance(SURVIVAL.of(block.default), Always)
        except (UnknownBehaviourError, UnknownNameError) as error:
            gaps.append(str(error))
        else:
            answers = ("true",) if always else ("true", "false")
            outcomes.update(f"{rule_name(block)} {each}" for each in answers)
    return Demands(sorted(outcomes), gaps)


def _rule_class(arguments: Value) -> str:
    try:
        rule = type(SURVIVAL.of(arguments[0]))
    except (UnknownBehaviourError, UnknownNameError):
        return "blocks.behaviour.survival"
    return f"{rule.__module__.removeprefix('horizon.')}.{rule.__name__}"


_CORPORA = {
    "every_state": ("every state, in several worlds", draw.every_state),
    "every_neighbour": ("each behaviour, surrounded by each state", draw.every_neighbour),
    "sequences": ("neighbours that change from read to read", draw.sequences),
    "light": ("every light level", draw.light),
    "fluids": ("fluids that do not follow from the blocks", draw.fluids),
    "block_entities": ("absent, closed and open shulker boxes, and pistons", draw.block_entities),
    "failures": ("a failure at each position of each kind of read", draw.failures),
    "every_fluid": ("each read of a fluid, with each fluid state", draw.every_fluid),
}

SUITE = Suite(
    "survival",
    Scope(
        shows="can_survive gives the game's answer after the same block, fluid, light and block "
        "entity reads in the same order, and passes a failed read on.",
        does_not_show="Placement, neighbour updates or scheduled ticks.",
        imported="States, fluids, tags, cached shapes, definition flags; for each block the "
        "classes that declare its rule, the rule's fields, and its ignition odds.",
        computed="Every rule, with the solidity, support and dynamic shapes that it asks about.",
    ),
    [
        Operation(
            record(name, state=STATE, pos=POSITION, world=SCRIPT),
            f"BlockState.canSurvive: {cases}",
            "blocks.can_survive",
            answer.survival,
            corpus,
            lines=[*READ_LINES, *lines(survives=FLAG)],
            batch_size=16384,
            quick_size={"every_state": 4096, "sequences": 2048, "every_fluid": 1024}.get(name, 512),
        )
        for name, (cases, corpus) in _CORPORA.items()
    ],
    needs_registry=True,
    error_kinds=ERROR_KINDS,
    cause=lambda arguments: rule_name(arguments[0].block),
    concerned=_rule_class,
    demands=demands,
)
