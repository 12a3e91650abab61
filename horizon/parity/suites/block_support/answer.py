"""The library's side of the `block-support` suite."""

from horizon.blocks.registry.states import BlockState
from horizon.blocks.view import BlockView
from horizon.geometry.positions import ORIGIN
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.scripts.answer import put_sturdiness


def cached_support(out: Lines, state: BlockState) -> None:
    out.line(b"cached").flag(state.cached_support is not None)
    if state.cached_support is not None:
        put_sturdiness(out, state, BlockView(), ORIGIN)
