"""The scripted world. `Script.java` and `BlockEntities.java` are the twins."""

from typing import Final, cast, final

from librt.strings import read_i32_le
from mypy_extensions import i64

from horizon.blocks.behaviour.shapes import sturdy_at
from horizon.blocks.block_entities import SHULKER_STATUSES, MovingPiston, ShulkerBox
from horizon.blocks.registry.states import BlockState, FluidState, Registry
from horizon.blocks.support import CENTER, FULL, RIGID
from horizon.blocks.view import BlockView
from horizon.geometry.directions import DIRECTIONS, Direction
from horizon.geometry.positions import BlockPos
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import DIRECTION_WORDS, direction
from horizon.parity.suites.scripts.errors import InjectedError

_BLOCK: Final = 1
_FLUID: Final = 2
_LIGHT: Final = 3
_BLOCK_ENTITY: Final = 4
_NO_ENTITIES: Final[list[object]] = []


def registry_of(f: Reader) -> Registry:
    return cast(Registry, f.registry)


def state(f: Reader) -> BlockState:
    return registry_of(f).by_id(f.int32())


def piston(f: Reader) -> MovingPiston:
    moved, towards, extending, source = state(f), direction(f), f.flag(), f.flag()
    return MovingPiston(
        moved, towards, extending=extending, source=source, progress=f.single(), previous=f.single()
    )


def block_entity(f: Reader) -> object:
    case = f.byte()
    if case < 2:
        return "another kind of block entity" if case else None
    return (
        piston(f) if case == 3 else ShulkerBox(SHULKER_STATUSES[f.byte()], f.single(), f.single())
    )


@final
class Script(BlockView):
    """Prints each read, and answers it from the fixture. Ids are looked up only when read."""

    def __init__(self, f: Reader, out: Lines) -> None:
        self._registry: Final = registry_of(f)
        self._data: Final = f.data
        self._out: Final = out
        self._block_count: Final = f.byte()
        self._blocks_at: Final = f.skip(4 * self._block_count)
        self._fluid_count: Final = f.byte()
        self._fluids_at: Final = f.skip(4 * self._fluid_count)
        self._light: Final = f.byte()
        count = f.byte()
        self._entities: Final = [block_entity(f) for _ in range(count)] if count else _NO_ENTITIES
        self._excluded: Final = f.byte()
        self._failing_kind: Final = f.byte()
        self._until_failure = f.byte() if self._failing_kind else i64(0)
        self._blocks_read: i64 = 0
        self._fluids_read: i64 = 0
        self._entities_read: i64 = 0

    def _note(self, kind: i64, label: bytes, x: i64, y: i64, z: i64) -> None:
        self._out.line(label).integer(x).integer(y).integer(z)
        if kind == self._failing_kind:
            if self._until_failure == 0:
                raise InjectedError
            self._until_failure -= 1

    def _id(self, at: i64, turn: i64, count: i64) -> i64:
        return i64(read_i32_le(self._data, at + 4 * (turn if turn < count else turn % count)))

    def block_state(self, x: i64, y: i64, z: i64) -> BlockState:
        self._note(_BLOCK, b"block", x, y, z)
        if self._block_count == 0:
            return self._registry.block("air").default
        self._blocks_read += 1
        return self._registry.by_id(
            self._id(self._blocks_at, self._blocks_read - 1, self._block_count)
        )

    def fluid_state(self, x: i64, y: i64, z: i64) -> FluidState:
        self._note(_FLUID, b"fluid", x, y, z)
        if self._fluid_count == 0:
            return self._registry.fluids[0]
        self._fluids_read += 1
        return self._registry.fluids[
            self._id(self._fluids_at, self._fluids_read - 1, self._fluid_count)
        ]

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
        return DIRECTIONS[self._excluded - 1] if self._excluded else None


def put_sturdiness(out: Lines, of: BlockState, view: BlockView, pos: BlockPos) -> None:
    """A side's line follows the reads that its three tests made."""
    for side in range(i64(6)):
        full = sturdy_at(of, view, pos.x, pos.y, pos.z, side, FULL)
        center = sturdy_at(of, view, pos.x, pos.y, pos.z, side, CENTER)
        rigid = sturdy_at(of, view, pos.x, pos.y, pos.z, side, RIGID)
        out.line(DIRECTION_WORDS[side]).flag(full).flag(center).flag(rigid)
