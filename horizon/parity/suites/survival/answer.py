"""The library's side of the `survival` suite."""

from typing import Final

from horizon.blocks.behaviour.survival import can_survive, rule_name
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.positions import BlockPos
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.scripts.answer import Script

_OUTCOMES: Final[dict[Block, list[str]]] = {}


def _outcomes(block: Block) -> list[str]:
    names = _OUTCOMES.get(block)
    if names is None:
        names = _OUTCOMES[block] = [
            f"{rule_name(block)} {each}" for each in ("false", "true", "error")
        ]
    return names


def survival(out: Lines, state: BlockState, pos: BlockPos, world: Script) -> None:
    try:
        survives = can_survive(state, world, pos)
    except Exception:
        out.tally(_outcomes(state.block)[2])
        raise
    out.tally(_outcomes(state.block)[survives])
    out.line(b"survives").flag(survives)
