"""The library's side of the `java` suite."""

from horizon.java import floats, integers, inverse_trig
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader


def casts(f: Reader, out: Lines) -> None:
    x = f.double()
    out.line(b"float").single(floats.to_float(x))
    out.line(b"truncate").integer(integers.to_int(x)).integer(integers.to_long(x))
    out.line(b"floor").integer(integers.floor_int(x)).integer(integers.floor_long(x))
    out.line(b"round").integer(integers.round_long(x))
    out.line(b"sqrt").double(floats.sqrt(x))
    out.line(b"next").double(floats.next_down(x)).double(floats.next_up(x))
    out.line(b"bits").integer(floats.to_bits(x)).flag(floats.is_finite(x))


def doubles(f: Reader, out: Lines) -> None:
    a, b = f.double(), f.double()
    out.line(b"divide").double(floats.divide(a, b))
    out.line(b"order").double(floats.minimum(a, b)).double(floats.maximum(a, b))
    out.line(b"same").flag(floats.same(a, b))


def ints(f: Reader, out: Lines) -> None:
    a, b = f.int32(), f.int32()
    out.line(b"wrap").integer(integers.wrap_int(a + b)).integer(integers.wrap_int(a * b))
    quotient = integers.quotient(a, b)
    out.line(b"divide").integer(quotient).integer(integers.remainder(a, b))


def longs(f: Reader, out: Lines) -> None:
    a, b = f.int64(), f.int64()
    out.line(b"wrap").integer(integers.wrap_long(int(a) * int(b))).integer(integers.wrap_int(a))
    out.line(b"double").double(floats.from_bits(a))


def asin(f: Reader, out: Lines) -> None:
    out.line(b"asin").double(inverse_trig.asin(f.double()))


def atan2(f: Reader, out: Lines) -> None:
    out.line(b"atan2").double(inverse_trig.atan2(f.double(), f.double()))
