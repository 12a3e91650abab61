"""The type of a building site, and the lines that say what happened on one."""

from horizon.parity.model.answers import WORD, line
from horizon.parity.model.arguments import FINITE, INT, ListOf, record, small
from horizon.parity.suites.geometry.types import POSITION
from horizon.parity.suites.scripts.types import STATE
from horizon.parity.suites.sites import answer

# An overworld of air. The boxes are filled first, and then the blocks are set, all in silence.
# The border's middle is at the origin.
SITE = record(
    "site",
    answer.site,
    boxes=ListOf(record("filled box", corner=POSITION, opposite=POSITION, state=STATE)),
    blocks=ListOf(record("standing block", pos=POSITION, state=STATE)),
    light=small(0, 15),
    border=FINITE,
)
ROLL = INT
"""The game's random numbers are cut from the bits of this one."""

BLOCK_TICK = line("tick", pos=POSITION, block=WORD, delay=INT)
TICK_LINES = [BLOCK_TICK, line("fluid_tick", pos=POSITION, fluid=WORD, delay=INT)]
CHANGE_LINES = [line("change", pos=POSITION, state=STATE), *TICK_LINES]
