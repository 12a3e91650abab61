"""The scripted world. `Script.java` and `BlockEntities.java` are the twins."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.shapes import is_face_sturdy
from horizon.blocks.block_entities import MovingPiston
from horizon.blocks.registry.states import BlockState, FluidState, Registry
from horizon.blocks.support import SupportType
from horizon.blocks.view import BlockView
from horizon.geometry.directions import DIRECTIONS, Direction
from horizon.geometry.positions import BlockPos
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import DIRECTION_WORDS
from horizon.parity.suites.scripts.errors import InjectedError

READS: Final = ["block", "fluid", "light", "block_entity"]
_BLOCK: Final = 0
_FLUID: Final = 1
_LIGHT: Final = 2
_BLOCK_ENTITY: Final = 3


def state(registry: Registry, number: i64) -> BlockState:
    return registry.by_id(number)


def fluid(registry: Registry, number: i64) -> FluidState:
    return registry.fluids[number]


def piston(
    moved: BlockState,
    direction: Direction,
    extending: bool,
    source: bool,
    progress: float,
    previous: float,
) -> MovingPiston:
    return MovingPiston(
        moved, direction, extending=extending, source=source, progress=progress, previous=previous
    )


def failing(kind: str, read: int) -> tuple[int, int]:
    """Say which kind of read fails, and after how many of that kind."""
    return READS.index(kind), read


@final
class Script(BlockView):
    """Prints each read, and answers it from a list, in turn and whatever the position."""

    def __init__(
        self,
        out: Lines,
        registry: Registry,
        blocks: list[BlockState],
        fluids: list[FluidState],
        light: int,
        block_entities: list[object],
        piston_exclusion: Direction | None,
        failure: tuple[int, int] | None,
    ) -> None:
        self._out: Final = out
        self._blocks: Final = blocks or [registry.block("air").default]
        self._fluids: Final = fluids or [registry.fluids[0]]
        self._light: Final = light
        self._entities: Final = block_entities
        self._excluded: Final = piston_exclusion
        self._failing_kind: Final[i64] = -1 if failure is None else failure[0]
        self._until_failure: i64 = 0 if failure is None else failure[1]
        self._blocks_read: i64 = 0
        self._fluids_read: i64 = 0
        self._entities_read: i64 = 0

    def _note(self, kind: i64, label: bytes, x: i64, y: i64, z: i64) -> None:
        self._out.line(label).integer(x).integer(y).integer(z)
        if kind == self._failing_kind:
            if self._until_failure == 0:
                raise InjectedError
            self._until_failure -= 1

    def block_state(self, x: i64, y: i64, z: i64) -> BlockState:
        self._note(_BLOCK, b"block", x, y, z)
        self._blocks_read += 1
        return self._blocks[(self._blocks_read - 1) % len(self._blocks)]

    def fluid_state(self, x: i64, y: i64, z: i64) -> FluidState:
        self._note(_FLUID, b"fluid", x, y, z)
        self._fluids_read += 1
        return self._fluids[(self._fluids_read - 1) % len(self._fluids)]

    def brightness(self, x: i64, y: i64, z: i64) -> int:
        self._note(_LIGHT, b"light", x, y, z)
        self._out.integer(0)  # the sky's darkening, which `brightness` is defined to leave out
        return self._light

    def block_entity(self, x: i64, y: i64, z: i64) -> object:
        self._note(_BLOCK_ENTITY, b"block_entity", x, y, z)
        if not self._entities:
            return None
        self._entities_read += 1
        return self._entities[(self._entities_read - 1) % len(self._entities)]

    def piston_exclusion(self) -> Direction | None:
        return self._excluded


def put_sturdiness(out: Lines, of: BlockState, view: BlockView, pos: BlockPos) -> None:
    """A side's line follows the reads that its three tests made."""
    for side in DIRECTIONS:
        full = is_face_sturdy(of, view, pos, side, SupportType.FULL)
        center = is_face_sturdy(of, view, pos, side, SupportType.CENTER)
        rigid = is_face_sturdy(of, view, pos, side, SupportType.RIGID)
        out.line(DIRECTION_WORDS[side]).flag(full).flag(center).flag(rigid)
