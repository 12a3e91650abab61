"""Puts neighbour updates to one block, by the rules of building, and lets nothing happen."""

from enum import Enum, auto
from typing import NamedTuple

from horizon.audit.probe import BLOCKS, Probe
from horizon.blocks.behaviour.building import REACTIONS, TICKS, UPDATES
from horizon.blocks.behaviour.building_rules.falling import Falling
from horizon.blocks.behaviour.building_rules.rule import Reaction, Update
from horizon.blocks.behaviour.building_rules.shared import Breaking, Leaking, Waking, Weakening
from horizon.blocks.behaviour.level_access import LevelAccess, Reason, Spread
from horizon.blocks.behaviour.site import Site
from horizon.blocks.registry.states import Block, BlockState
from horizon.formats.chunks import Position
from horizon.geometry.directions import DIRECTIONS, Direction
from horizon.world.storage.terrain import HEIGHT

Question = Direction | None
"""A side is `updateShape` from there, with any tick that it asks for. None is `neighborChanged`."""

QUESTIONS: list[Question] = [*DIRECTIONS, None]

_NEVER_JUDGED = ("LiquidBlock", "BubbleColumnBlock")
# These only ever change, and in ways that matter to no other block's support.
_HARMLESS = ("LeavesBlock", "SnowyBlock", "HugeMushroomBlock", "NoteBlock")
# These lose their hold a face or a step at a time, so that a change may end in their going.
_GRADUAL = ("ScaffoldingBlock", "MultifaceBlock", "VineBlock")


class Effect(Enum):
    """This is what a question does to a block."""

    NONE = auto()
    CHANGES = auto()
    POPS = auto()
    FALLS = auto()
    UNCERTAIN = auto()


class Answer(NamedTuple):
    """`state` is what the block changes to, and otherwise the block as it was."""

    effect: Effect
    state: BlockState

    @property
    def goes(self) -> bool:
        """Says whether the block pops off or falls."""
        return self.effect is Effect.POPS or self.effect is Effect.FALLS


def questions_for(state: BlockState | None, *, with_changes: bool) -> list[Question]:
    """Returns the questions that can have an effect on a state. Most states have none."""
    skipped = _NEVER_JUDGED if with_changes else _NEVER_JUDGED + _HARMLESS
    if state is None or any(map(state.block.is_a, skipped)):
        return []
    # These steps of an update do the same from any of their sides, so one side stands for all.
    update, sides = UPDATES.of(state), set()
    while isinstance(update, Breaking | Weakening | Waking | Leaking):
        if not isinstance(update, Leaking):
            sides.add(Direction.DOWN if isinstance(update, Waking) else update.sides[0])
        update = update.rest
    questions: list[Question] = [*(sorted(sides) if type(update) is Update else DIRECTIONS)]
    return questions if type(REACTIONS.of(state)) is Reaction else [*questions, None]


def only_falls(state: BlockState) -> bool:
    """Says whether the state is like sand, on which only the block below has any effect."""
    return type(UPDATES.of(state)) is Waking and type(TICKS.of(state)) is Falling


def ask(probe: Probe, state: BlockState, place: Position, question: Question) -> Answer:
    """Answers under every supposition that matters, and is certain only if none can alter it."""
    probe.start(place)
    probe.supposing = 0
    first = _rehearse(probe, state, place, question)
    if not probe.supposed:
        return first
    answers = {0: first}
    while untried := {bits & probe.supposed for bits in range(8)} - answers.keys():
        probe.supposing = min(untried)
        answers[probe.supposing] = _rehearse(probe, state, place, question)
    # Two ways are all that light or a doubt can be, but a missing block could be any block.
    if not probe.supposed & BLOCKS and len(set(answers.values())) == 1:
        return first
    # Air is the best that a cactus can have on every side but the ground.
    fails_at_best = first.goes and probe.supposed == BLOCKS and state.block.is_a("CactusBlock")
    if fails_at_best and probe.cells.saved((place[0], place[1] - 1, place[2])) is not None:
        probe.start(place)
        probe.supposing = 0
        return _rehearse(probe, state, place, question)
    gradual = any(map(state.block.is_a, _GRADUAL))
    may_go = any(each.goes or (gradual and each.state is not state) for each in answers.values())
    return Answer(Effect.UNCERTAIN if may_go else Effect.NONE, state)


def _rehearse(probe: Probe, state: BlockState, place: Position, question: Question) -> Answer:
    site, level = Site(state.registry, probe, *place), _DryRun(place, state)
    try:
        if question is None:
            REACTIONS.of(state).react(level, site, state.registry.blocks["minecraft:air"])
        else:
            level.state = UPDATES.of(state).updated(level, site, question, site.block(question))
            if level.wants_tick and level.state.block is state.block:
                TICKS.of(level.state).run(level, site)
    except _Removed as removed:
        return Answer(Effect.FALLS if removed.args[0] is Reason.FELL else Effect.POPS, state)
    if level.state.is_air:
        return Answer(Effect.POPS, state)
    return Answer(Effect.NONE if level.state is state else Effect.CHANGES, level.state)


class _Removed(BaseException):
    """It stops a rule that has removed its block, since what that reads next is not the reason."""


class _DryRun(LevelAccess):
    """It notes what a rule would do to its own block. The cascade asks the others in their turn."""

    def __init__(self, place: Position, state: BlockState) -> None:
        super().__init__(range(-HEIGHT, HEIGHT))
        self._place = place
        self.state = state
        self.wants_tick = False

    def random(self, bound: int) -> int:
        return 0

    def schedule(self, site: Site, block: Block, delay: int) -> None:
        self.wants_tick = True

    def is_scheduled(self, site: Site, block: Block) -> bool:
        return False

    def set_block(
        self, site: Site, state: BlockState, reason: Reason, spread: Spread = Spread.EVERYTHING
    ) -> bool:
        changes = (site.x, site.y, site.z) == self._place and state is not self.state
        if changes:
            self.state = state
        return changes

    def remove(self, site: Site, reason: Reason) -> None:
        if (site.x, site.y, site.z) == self._place:
            raise _Removed(reason)

    def schedule_fluid(self, site: Site, fluid: str, delay: int) -> None:
        """Fluids do not flow in an audit."""

    def notify(self, site: Site, source: Block, state: BlockState | None = None) -> None:
        """Every block is asked anyway."""

    def notify_around(self, site: Site, source: Block, skip: Direction | None = None) -> None:
        """Every block is asked anyway."""
