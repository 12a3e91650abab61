"""The library's side of the `java` suite."""

from horizon.java import floats, integers, inverse_trig
from horizon.parity.stream.lines import Lines


def casts(out: Lines, x: float) -> None:
    out.line(b"float").single(floats.to_float(x))
    out.line(b"truncate").integer(integers.to_int(x)).integer(integers.to_long(x))
    out.line(b"floor").integer(integers.floor_int(x)).integer(integers.floor_long(x))
    out.line(b"round").integer(integers.round_long(x))
    out.line(b"sqrt").double(floats.sqrt(x))
    out.line(b"next").double(floats.next_down(x)).double(floats.next_up(x))
    out.line(b"bits").integer(floats.to_bits(x)).flag(floats.is_finite(x))


def doubles(out: Lines, a: float, b: float) -> None:
    out.line(b"divide").double(floats.divide(a, b))
    out.line(b"order").double(floats.minimum(a, b)).double(floats.maximum(a, b))
    out.line(b"same").flag(floats.same(a, b))


def ints(out: Lines, a: int, b: int) -> None:
    out.line(b"wrap").integer(integers.wrap_int(a + b)).integer(integers.wrap_int(a * b))
    quotient = integers.quotient(a, b)
    out.line(b"divide").integer(quotient).integer(integers.remainder(a, b))


def longs(out: Lines, a: int, b: int) -> None:
    out.line(b"wrap").integer(integers.wrap_long(a * b)).integer(integers.wrap_int(a))
    out.line(b"double").double(floats.from_bits(a))


def asin(out: Lines, x: float) -> None:
    out.line(b"asin").double(inverse_trig.asin(x))


def atan2(out: Lines, y: float, x: float) -> None:
    out.line(b"atan2").double(inverse_trig.atan2(y, x))
