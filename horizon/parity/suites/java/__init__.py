"""`horizon.java` against the JDK."""

from horizon.parity.model.answers import line, lines
from horizon.parity.model.arguments import DOUBLE, FLAG, FLOAT, INT, LONG, record
from horizon.parity.model.suite import Operation, Scope, Suite, drawn
from horizon.parity.suites.java import answer, draw

SUITE = Suite(
    "java",
    Scope(
        shows="horizon.java gives the JDK's bits for casts, rounding, wrapping and inverse trig.",
        does_not_show="Anything about the game. NaNs are compared as one value.",
    ),
    [
        Operation(
            record("casts", x=DOUBLE),
            "(float), (int), (long), Math.floor, round, sqrt, nextUp, nextDown, doubleToLongBits",
            "java.floats, java.integers",
            answer.casts,
            drawn(100_000, draw.one_double),
            lines=[
                *lines(float=FLOAT, round=LONG, sqrt=DOUBLE),
                line("truncate", int=INT, long=LONG),
                line("floor", int=INT, long=LONG),
                line("next", down=DOUBLE, up=DOUBLE),
                line("bits", bits=LONG, finite=FLAG),
            ],
        ),
        Operation(
            record("doubles", a=DOUBLE, b=DOUBLE),
            "/, Math.min, Math.max, Double.compare",
            "java.divide, java.minimum, java.maximum",
            answer.doubles,
            drawn(40_000, draw.two_doubles),
            lines=[*lines(divide=DOUBLE, same=FLAG), line("order", min=DOUBLE, max=DOUBLE)],
        ),
        Operation(
            record("ints", a=INT, b=INT),
            "int +, *, /, %",
            "java.wrap_int, java.quotient, java.remainder",
            answer.ints,
            drawn(40_000, draw.two_ints),
            lines=[line("wrap", sum=INT, product=INT), line("divide", quotient=INT, remainder=INT)],
        ),
        Operation(
            record("longs", a=LONG, b=LONG),
            "long *, (int), Double.longBitsToDouble",
            "java.wrap_long, java.wrap_int, java.from_bits",
            answer.longs,
            drawn(20_000, draw.two_longs),
            lines=[line("wrap", product=LONG, int=INT), *lines(double=DOUBLE)],
        ),
        Operation(
            record("asin", x=DOUBLE),
            "Math.asin",
            "java.asin",
            answer.asin,
            drawn(100_000, draw.sine),
            lines=lines(asin=DOUBLE),
        ),
        Operation(
            record("atan2", y=DOUBLE, x=DOUBLE),
            "Math.atan2",
            "java.atan2",
            answer.atan2,
            drawn(100_000, draw.slope),
            lines=lines(atan2=DOUBLE),
        ),
    ],
    needs_game=False,
    error_kinds={ZeroDivisionError: "ArithmeticException"},
)
