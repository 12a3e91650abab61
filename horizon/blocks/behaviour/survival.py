"""The column of survival: whether a block would stay, and why."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from horizon.blocks.behaviour.column import Column
from horizon.blocks.behaviour.site import Site
from horizon.blocks.behaviour.survival_rules import attached, plants, spreading
from horizon.blocks.behaviour.survival_rules.rule import Survival
from horizon.blocks.registry.states import Block, BlockState, FluidState, Registry, Rule
from horizon.blocks.view import BlockView
from horizon.geometry.directions import DIRECTIONS, Direction
from horizon.geometry.positions import BlockPos, PosLike, as_block_pos

SURVIVAL: Final = Column[Survival](["canSurvive"], attached.ROWS, plants.ROWS, spreading.ROWS)


def rule_name(block: Block) -> str:
    """The game class that declares `canSurvive`, and after a slash any other that has a say."""
    declared = block.data.declared
    owners = [declared.get(method) for method in ("canSurvive", "mayPlaceOn", "canAttachTo")]
    return "/".join(dict.fromkeys([owner for owner in owners if owner]))


def survives_at(state: BlockState, view: BlockView, x: i64, y: i64, z: i64) -> bool:
    """`can_survive` for hot loops, which have no position object."""
    return SURVIVAL.of(state).survives(Site(state.registry, view, x, y, z))


@final
class RulesById(Rule):
    """One registry's rules in a flat table, so that a batch need not fetch any state."""

    def __init__(self, any_state: BlockState) -> None:
        self._registry: Final = any_state.registry
        self._rules: Final = vec[Survival | None]([None] * self._registry.export.total_states)

    def survives(self, state_id: i64, site: Site) -> bool:
        """`can_survive`, of the state with that id."""
        rule = self._rules[state_id] if 0 <= state_id < len(self._rules) else None
        if rule is None:
            rule = self._rules[state_id] = SURVIVAL.of(self._registry.by_id(state_id))
        return rule.survives(site)


_TABLES: Final = Column[RulesById]([], {"BlockBehaviour": RulesById})


def rules_by_id(registry: Registry) -> RulesById:
    """The registry's table, which is kept with its first state."""
    return _TABLES.of(registry.states[0])


def can_survive(state: BlockState, view: BlockView, pos: PosLike) -> bool:
    """`BlockState.canSurvive`: whether the state would stay at `pos`, whatever is there now."""
    at = as_block_pos(pos)
    return survives_at(state, view, at.x, at.y, at.z)


@final
class Read:
    """One question to the world: of a `block`, a `fluid`, the `light` or a `block_entity`."""

    def __init__(self, kind: str, pos: BlockPos, answer: object) -> None:
        self.kind: Final = kind
        self.pos: Final = pos
        self.answer: Final = answer

    def __repr__(self) -> str:
        return f"Read({self.kind!r}, {self.pos!r}, {self.answer!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return Read, (self.kind, self.pos, self.answer)


@final
class Explanation:
    """An answer with the rule and the reads that gave it. Print it; it is true if it survives."""

    def __init__(self, state: BlockState, pos: BlockPos, survives: bool, reads: list[Read]) -> None:
        self.state: Final = state
        self.pos: Final = pos
        self.survives: Final = survives
        self.rule: Final = rule_name(state.block)
        self.reads: Final = reads

    def __bool__(self) -> bool:
        return self.survives

    def __reduce__(self) -> tuple[object, ...]:
        return Explanation, (self.state, self.pos, self.survives, self.reads)

    def __repr__(self) -> str:
        outcome = "survives" if self.survives else "does not survive"
        lines = [f"{self.state} at {_spaced(self.pos)} {outcome}, by the rule of {self.rule}"]
        for read in self.reads:
            lines.append(f"  {read.kind} {self._whereabouts(read.pos)}: {read.answer}")
        return "\n".join(lines)

    def _whereabouts(self, pos: BlockPos) -> str:
        sides = [side.name.lower() for side in DIRECTIONS if self.pos.relative(side) == pos]
        relation = "here" if pos == self.pos else "".join(sides)
        return f"at {_spaced(pos)} ({relation})" if relation else f"at {_spaced(pos)}"


def _spaced(pos: BlockPos) -> str:
    return f"{pos.x} {pos.y} {pos.z}"


@final
class _ReadRecorder(BlockView):
    """Passes reads on to a view, and notes them."""

    def __init__(self, view: BlockView) -> None:
        self.view: Final = view
        self.reads: Final[list[Read]] = []

    def block_state(self, x: i64, y: i64, z: i64) -> BlockState:
        state = self.view.block_state(x, y, z)
        self.reads.append(Read("block", BlockPos(x, y, z), state))
        return state

    def fluid_state(self, x: i64, y: i64, z: i64) -> FluidState:
        fluid = self.view.fluid_state(x, y, z)
        self.reads.append(Read("fluid", BlockPos(x, y, z), fluid))
        return fluid

    def block_entity(self, x: i64, y: i64, z: i64) -> object:
        entity = self.view.block_entity(x, y, z)
        self.reads.append(Read("block_entity", BlockPos(x, y, z), entity))
        return entity

    def brightness(self, x: i64, y: i64, z: i64) -> int:
        light = self.view.brightness(x, y, z)
        self.reads.append(Read("light", BlockPos(x, y, z), light))
        return light

    def piston_exclusion(self) -> Direction | None:
        return self.view.piston_exclusion()


def explain(state: BlockState, view: BlockView, pos: PosLike) -> Explanation:
    """Answers as `can_survive` does, and gives the reasons."""
    recorder = _ReadRecorder(view)
    return Explanation(state, as_block_pos(pos), can_survive(state, recorder, pos), recorder.reads)
