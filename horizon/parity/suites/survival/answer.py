"""The library's side of the `survival` suite."""

from typing import Final

from horizon.blocks.behaviour.survival import survives_at
from horizon.blocks.behaviour.table import rule_name
from horizon.blocks.registry.states import Block
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.scripts.answer import Script, state

_OUTCOMES: Final[dict[Block, list[str]]] = {}


def _outcomes(block: Block) -> list[str]:
    names = _OUTCOMES.get(block)
    if names is None:
        names = _OUTCOMES[block] = [
            f"{rule_name(block)} {each}" for each in ("false", "true", "error")
        ]
    return names


def can_survive(f: Reader, out: Lines) -> None:
    of, x, y, z = state(f), f.int32(), f.int32(), f.int32()
    try:
        survives = survives_at(of, Script(f, out), x, y, z)
    except Exception:
        out.tally(_outcomes(of.block)[2])
        raise
    out.tally(_outcomes(of.block)[survives])
    out.line(b"survives").flag(survives)
