"""Every block item, used from every face and look, with all that follows on a server."""

from horizon.blocks import Registry, UnknownBehaviourError
from horizon.blocks.behaviour.building import COMPLETIONS, PLACEMENTS
from horizon.blocks.behaviour.building_rules.replacing import REPLACEMENTS
from horizon.blocks.behaviour.items import items_of
from horizon.geometry import BlockHit
from horizon.parity.model.answers import line, lines, or_none
from horizon.parity.model.arguments import FLAG, ListOf, record
from horizon.parity.model.suite import Demands, Operation, Scope, Suite
from horizon.parity.suites.geometry.types import ANGLE, BOX, DIRECTION, FINITE_POINT, POSITION
from horizon.parity.suites.placement import answer, draw
from horizon.parity.suites.scripts.types import ERROR_KINDS, STATE
from horizon.parity.suites.sites.bindings import also_named, gaps_in
from horizon.parity.suites.sites.types import BLOCK_TICK, CHANGE_LINES, ROLL, SITE


def demands(registry: Registry) -> Demands:
    """Every block and item must have its rules, and each must be seen to place and to refuse."""
    gaps = gaps_in(registry, [PLACEMENTS, COMPLETIONS, REPLACEMENTS])
    outcomes = {f"{answer.binding(block)} chose" for block in registry.blocks.values()}
    for data in registry.export.items:
        try:
            item = items_of(registry).named(data.name)
        except UnknownBehaviourError as error:
            gaps.append(str(error))
        else:
            for name in (data.placing_class, answer.binding(item.block)):
                outcomes.update([f"{name} placed", f"{name} refused"])
    return Demands(sorted(outcomes), gaps)


HIT = record("hit", BlockHit, location=FINITE_POINT, side=DIRECTION, pos=POSITION, inside=FLAG)
PLAYER = record(
    "player", answer.player, position=FINITE_POINT, yaw=ANGLE, pitch=ANGLE, sneaking=FLAG
)

_USES = {
    "every_item": ("every item, on every face, with every look", draw.every_item, 128),
    "every_binding": ("each rule, in the plainest sites", draw.every_binding, 2048),
    "crowded": ("each game class, among the blocks that it minds", draw.crowded, 4096),
}

SUITE = Suite(
    "placement",
    Scope(
        shows="In small sites of the overworld, a click places the game's state or is refused as "
        "in the game, and the same blocks change in the same order, with the same ticks.",
        does_not_show="Why a click is refused, since the game does not say. What a clicked block "
        "does when it is used, an item's components, or the order of reads. Redstone power, "
        "sponges in water, golems and entities that a path lifts, which sites are drawn to avoid.",
        imported="States, tags, cached shapes and flags; the classes that declare each block's "
        "methods; each item's class and blocks.",
        computed="Every rule of blocks and items, obstruction, and the updates that follow.",
    ),
    [
        # An item is given as a state of the block that it places.
        *(
            Operation(
                record(
                    name,
                    site=SITE,
                    item=STATE,
                    hit=HIT,
                    player=PLAYER,
                    operator=FLAG,
                    others=ListOf(BOX),
                    roll=ROLL,
                ),
                f"BlockItem.place: {cases}",
                "world.World.place",
                answer.place,
                corpus,
                lines=[line("placed"), line("refused"), *CHANGE_LINES],
                quick_size=quick_size,
            )
            for name, (cases, corpus, quick_size) in _USES.items()
        ),
        Operation(
            record(
                "every_block", site=SITE, block=STATE, item=STATE, hit=HIT, player=PLAYER, roll=ROLL
            ),
            "Block.getStateForPlacement, BlockState.canBeReplaced",
            "blocks.behaviour.building.state_for_placement",
            answer.choose,
            draw.every_block,
            lines=[*lines(replacing=FLAG), *or_none("state", state=STATE), BLOCK_TICK],
            quick_size=2048,
        ),
    ],
    needs_registry=True,
    recorded_registry="bundled",
    error_kinds=ERROR_KINDS,
    also_named=also_named,
    demands=demands,
)
