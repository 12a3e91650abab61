"""Generates and answers whole batches. In a batch, each fixture follows its length in bytes."""

from collections.abc import Callable
from typing import Final, cast, final

from librt.strings import BytesWriter, read_i32_le, write_i32_le
from mypy_extensions import i64, u8

from horizon.parity.stream.codecs import ByName, Codec, Fields, Values, read_whole
from horizon.parity.stream.errors import LayoutError
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.random import Random
from horizon.parity.stream.reader import Reader

Draw = Callable[[Random], Values | ByName]


@final
class Packer:
    """A generator, with the layout of the arguments that it returns."""

    def __init__(self, arguments: Codec, draw: Draw) -> None:
        self.arguments: Final = arguments
        self.draw: Final = draw


@final
class Call:
    """An answer function, with the reader of its arguments."""

    def __init__(self, arguments: Fields, function: Callable[..., None]) -> None:
        self._arguments: Final = arguments
        self._function: Final = function

    def __call__(self, fixture: Reader, out: Lines) -> None:
        fixture.out = out
        self._function(*cast(Values, read_whole(self._arguments, fixture)))


def generate(packer: Packer, seed: i64, start: i64, count: i64) -> bytes:
    """Draw and pack `count` consecutive fixtures."""
    rng, packed = Random(seed), BytesWriter()
    for index in range(start, start + count):
        write_i32_le(packed, 0)
        body = len(packed)
        rng.begin(index)
        packer.arguments.pack(packed, packer.draw(rng))
        length = len(packed) - body
        for place in range(i64(4)):
            packed[body - 4 + place] = u8((length >> (8 * place)) & 255)
    return packed.getvalue()


def answer(call: Call, batch: Reader, kinds: dict[type[Exception], str]) -> Lines:
    """Any exception becomes a line, so that a crash in the library is a mismatch with an id."""
    out = Lines()
    while batch.at < len(batch.data):
        batch.end = batch.at + 4 + i64(read_i32_le(batch.data, batch.at))
        batch.at += 4
        try:
            call(batch, out)
        except LayoutError:
            raise
        except Exception as error:
            out.line(b"error").word(kinds.get(type(error), type(error).__name__).encode())
        out.end()
    return out


def split(batch: bytes) -> list[bytes]:
    """Take a batch apart into its fixtures."""
    fixtures = []
    at: i64 = 0
    while at < len(batch):
        end = at + 4 + i64(read_i32_le(batch, at))
        fixtures.append(batch[at + 4 : end])
        at = end
    return fixtures


def join(fixtures: list[bytes]) -> bytes:
    """Put fixtures together as a batch."""
    return b"".join([len(each).to_bytes(4, "little") + each for each in fixtures])
