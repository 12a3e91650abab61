"""Generates and answers whole batches. In a batch, each fixture follows its length in bytes."""

from collections.abc import Callable

from librt.strings import read_i32_le
from mypy_extensions import i64, u8

from horizon.parity.stream.dice import Dice
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader


def generate(draw: Callable[[Dice], None], seed: i64, start: i64, count: i64) -> bytes:
    dice = Dice(seed)
    packed = dice.packed
    for index in range(start, start + count):
        dice.put_int32(0)
        body = len(packed)
        dice.begin(index)
        draw(dice)
        length = len(packed) - body
        for place in range(i64(4)):
            packed[body - 4 + place] = u8((length >> (8 * place)) & 255)
    return packed.getvalue()


def answer(
    evaluate: Callable[[Reader, Lines], None], batch: Reader, kinds: dict[type[Exception], str]
) -> Lines:
    """Any exception becomes a line, so that a crash in the library is a mismatch with an id."""
    out = Lines()
    while batch.at < len(batch.data):
        length = batch.int32()
        end = batch.at + length
        try:
            evaluate(batch, out)
        except Exception as error:
            out.line(b"error").word(kinds.get(type(error), type(error).__name__).encode())
        out.end()
        batch.at = end
    return out


def split(batch: bytes) -> list[bytes]:
    fixtures = []
    at: i64 = 0
    while at < len(batch):
        end = at + 4 + i64(read_i32_le(batch, at))
        fixtures.append(batch[at + 4 : end])
        at = end
    return fixtures


def join(fixtures: list[bytes]) -> bytes:
    return b"".join([len(each).to_bytes(4, "little") + each for each in fixtures])
