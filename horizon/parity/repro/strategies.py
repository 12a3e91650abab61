"""Hypothesis strategies, derived from the declarations of operations."""

import math
from collections import defaultdict

from hypothesis import strategies as st

from horizon.blocks import Registry
from horizon.parity.model import arguments
from horizon.parity.model.arguments import Choice, Integer, ListOf, Named, Real, Record, Type, Value
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.suite import Operation, Suite

_NESTING = 2
"""How many times a variant may hold itself."""
_LONGEST_LIST = 5
_MARGINS = [0.0, 0.0, 1e-7, -1e-7, 5e-8, -5e-8, 9.999999747378752e-06, -9.999999747378752e-06]


def fixtures(
    suite: Suite, operation: Operation, registry: Registry | None
) -> st.SearchStrategy[Fixture]:
    """Half hold no wild number, since in a large fixture one is enough to hide all the rest."""
    both = (_values(operation.arguments, registry, wild, _NESTING) for wild in (False, True))
    return st.one_of(*both).map(Fixture(suite, operation, b"", registry).with_values)


def _values(
    kind: Type, registry: Registry | None, wild: bool, nesting: int
) -> st.SearchStrategy[Value]:
    def values(inner: Type, deeper: bool = False) -> st.SearchStrategy[Value]:
        return _values(inner, registry, wild, nesting - deeper)

    match kind:
        case Real():
            return _reals(kind, wild)
        case Integer():
            near = st.integers(max(kind.low, -3), min(kind.high, max(kind.low, 0) + 4))
            return st.one_of(near, st.integers(kind.low, kind.high)) if wild else near
        case Choice():
            return st.sampled_from(kind.words)
        case Named():
            return _named(kind, registry)
        case Record():
            return st.tuples(*(values(each) for each in kind.fields.values()))
        case ListOf():
            return st.lists(values(kind.item), max_size=_LONGEST_LIST)
        case _:
            return st.one_of(
                [
                    st.tuples(st.just(word), values(case, recursive))
                    for word, case in kind.cases.items()
                    if (recursive := kind in case.fields.values()) <= nesting
                ]
            )


def _reals(kind: Real, wild: bool) -> st.SearchStrategy[float]:
    """Mostly at or beside the lattice that shapes lie on, since random doubles never meet."""
    lattice = st.builds(
        _beside, st.integers(-24, 40), st.sampled_from(_MARGINS), st.integers(-1, 1)
    )
    anything = st.floats(allow_nan=not kind.finite, allow_infinity=not kind.finite)
    reals = st.sampled_from([lattice, lattice, lattice, st.floats(-3, 3), *[anything] * wild])
    chosen = reals.flatmap(lambda each: each)
    return chosen.map(arguments.narrow) if kind.code == arguments.FLOAT.code else chosen


def _beside(sixteenths: int, margin: float, steps: int) -> float:
    value = sixteenths / 16 + margin
    return math.nextafter(value, steps * math.inf) if steps else value


def _named(kind: Named, registry: Registry | None) -> st.SearchStrategy[Value]:
    """A game class first, so that blocks with many states or colours do not crowd out the rest."""
    groups: dict[object, list[Value]] = defaultdict(list)
    for each in kind.every(registry):
        groups[each.block.data.classes[0] if hasattr(each, "block") else None].append(each)
    pools = list(groups.values())

    def pick(pool: int, place: int) -> Value:
        return pools[pool][place % len(pools[pool])]

    return st.builds(pick, st.integers(0, len(pools) - 1), st.integers(0, 1 << 16))
