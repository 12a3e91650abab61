"""The library's side of the `block-support` suite."""

from horizon.blocks.view import BlockView
from horizon.geometry.positions import ORIGIN
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.scripts.answer import put_sturdiness, state


def cached_support(f: Reader, out: Lines) -> None:
    of = state(f)
    out.line(b"cached").flag(of.cached_support is not None)
    if of.cached_support is not None:
        put_sturdiness(out, of, BlockView(), ORIGIN)
