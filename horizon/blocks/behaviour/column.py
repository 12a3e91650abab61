"""One column of the behaviour table, which binds each state to its rule for one question."""

from collections.abc import Callable
from itertools import count
from typing import Final, Generic, TypeVar, cast, final

from mypy_extensions import i64

from horizon.blocks.errors import UnknownBehaviourError
from horizon.blocks.registry.states import Block, BlockState, Rule

R = TypeVar("R")  # a kind of `Rule`; a bound would cost compiled code a type test in each call

Rows = dict[str, Callable[[BlockState], R]]
"""For each game class, by its simple name, how to make the rule of one state."""

_SLOTS: Final = count()


@final
class Column(Generic[R]):
    """The rules for one question, by the game class that declares the methods which answer it.

    A state's rule is made when first needed, and kept. A class without a row is an error. With no
    methods, every state takes the row of `BlockBehaviour`, the root class.
    """

    def __init__(self, methods: list[str], *families: Rows[R]) -> None:
        self.methods: Final = methods
        self.rows: Final[Rows[R]] = {}
        self._slot: Final[i64] = next(_SLOTS)
        for family in families:
            twice = self.rows.keys() & family.keys()
            if twice:
                raise ValueError(f"two families bind {min(twice)} for {methods[0]}; keep one")
            self.rows.update(family)

    def of(self, state: BlockState) -> R:
        """The state's rule."""
        rule = state.rules[self._slot] if self._slot < len(state.rules) else None
        return self._bind(state) if rule is None else cast(R, rule)

    def _bind(self, state: BlockState) -> R:
        owner = state.block.declaring_class(self.methods) if self.methods else "BlockBehaviour"
        make = self.rows.get(owner)
        if make is None:
            raise not_implemented(state.block, self.methods)
        rule = make(state)
        state.keep(self._slot, cast(Rule, rule))
        return rule


def shared(rule: R) -> Callable[[BlockState], R]:
    """The row of a class whose states all follow one rule."""
    return lambda _: rule


def not_implemented(block: Block, methods: list[str]) -> UnknownBehaviourError:
    """The error for a block that takes one of the methods from a class without a rule."""
    return UnknownBehaviourError(
        f"{block} takes {' or '.join(methods)} from {block.declaring_class(methods)}, "
        "which Horizon does not implement; please report it"
    )
