"""The library's side of the `shape-updates` suite."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.building import UPDATES, update_shape
from horizon.blocks.behaviour.column import Column
from horizon.blocks.registry.states import BlockState, Rule
from horizon.blocks.view import BlockView
from horizon.geometry.directions import Direction, step_x, step_y, step_z
from horizon.geometry.positions import BlockPos
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.sites.answer import dice, put_changes, put_ticks
from horizon.world.building.editor import Editor
from horizon.world.world import World

MIDDLE: Final = BlockPos(8, 8, 8)

Act = tuple[BlockPos, BlockState] | BlockPos | None
"""An act sets a state, removes a block, or settles."""


@final
class Outcomes(Rule):
    """These are the names under which the updates of one state are counted."""

    def __init__(self, state: BlockState) -> None:
        binding = state.block.declaring_class(UPDATES.methods)
        self.changed: Final = f"{binding} changed"
        self.left: Final = f"{binding} left"


OUTCOMES: Final = Column[Outcomes]([], {"BlockBehaviour": Outcomes})


@final
class Cross(BlockView):
    """A state stands in the air, with a neighbour on one side and `others` on the rest."""

    def __init__(
        self, state: BlockState, side: i64, neighbour: BlockState, others: BlockState
    ) -> None:
        self.state: Final = state
        self.side: Final = side
        self.neighbour: Final = neighbour
        self.others: Final = others

    def block_state(self, x: i64, y: i64, z: i64) -> BlockState:
        x, y, z = x - MIDDLE.x, y - MIDDLE.y, z - MIDDLE.z
        if x == step_x(self.side) and y == step_y(self.side) and z == step_z(self.side):
            return self.neighbour
        distance = x * x + y * y + z * z
        if distance > 1:
            return self.state.registry.block("air").default
        return self.others if distance == 1 else self.state

    def brightness(self, x: i64, y: i64, z: i64) -> int:
        return 15


def update_in_cross(
    out: Lines,
    state: BlockState,
    side: Direction,
    neighbour: BlockState,
    others: BlockState,
    roll: i64,
) -> None:
    view = Cross(state, side, neighbour, others)
    _update(out, Editor(state.registry, view, draw=dice(roll)), MIDDLE, side, neighbour)


def update(
    out: Lines, site: World, pos: BlockPos, side: Direction, neighbour: BlockState, roll: i64
) -> None:
    site.building.random = dice(roll)
    _update(out, site.building.editor(), pos, side, neighbour)


def _update(
    out: Lines, editor: Editor, pos: BlockPos, side: Direction, neighbour: BlockState
) -> None:
    before = editor.draft.block_state(pos.x, pos.y, pos.z)
    after = update_shape(before, editor, editor.site(pos), side, neighbour)
    if after is before:
        out.line(b"left")
    else:
        out.line(b"becomes").word(after.name.encode())
    out.tally(OUTCOMES.of(before).left if after is before else OUTCOMES.of(before).changed)
    put_ticks(out, editor.ticks)


def cascade(out: Lines, site: World, acts: list[Act], roll: i64) -> None:
    site.building.random = dice(roll)
    for act in acts:
        if act is None:
            changes = site.settle()
        elif isinstance(act, BlockPos):
            changes = site.remove(act)
        else:
            changes = site.set(act[0], act[1])
        put_changes(out, changes)
        out.line(b"done")
