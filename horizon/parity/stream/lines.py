"""Writes canonical lines. `Out.java` is the twin.

A line is a label and its values. Doubles are 16 hex digits and floats 8, with one NaN; integers
always carry a sign, so that no token can be read two ways. A fixture's last line ends in `;`.
"""

import math
from typing import Final, final

from librt.strings import BytesWriter, read_f32_be, write_f32_be, write_f64_be
from mypy_extensions import i64, u8

END: Final = b";\n"

_HEX: Final = b"0123456789abcdef"
_SPACE: Final = 32
_FLOAT_MAX: Final = 3.4028234663852886e38


@final
class Lines:
    """Collects the answers to a batch. Each method that writes returns it, so calls chain."""

    def __init__(self) -> None:
        self.text: Final = BytesWriter()
        self.count: i64 = 0
        self.outcomes: Final[dict[str, int]] = {}
        self._scratch: Final = BytesWriter()
        self._open = False

    def line(self, label: bytes) -> "Lines":
        """Begin a line. The values that follow belong to it."""
        if self._open:
            self.text.append(10)
        self._open = True
        self.count += 1
        self.text.write(label)
        return self

    def end(self) -> None:
        """Close one fixture's answer."""
        if not self._open:
            self.count += 1
        self._open = False
        self.text.write(END)

    def word(self, word: bytes) -> "Lines":
        self.text.append(_SPACE)
        self.text.write(word)
        return self

    def flag(self, value: bool) -> "Lines":
        return self.word(b"true" if value else b"false")

    def integer(self, value: i64) -> "Lines":
        self.text.append(_SPACE)
        if value >= 0:
            self.text.append(43)
            self._digits(value)
        else:
            # The last digit goes apart, since the lowest long has no negation.
            self.text.append(45)
            above, last = -(value + 1) // 10, -(value + 1) % 10 + 1
            if above > 0 or last == 10:
                self._digits(above + last // 10)
            self._digits(last % 10)
        return self

    def _digits(self, value: i64) -> None:
        if value >= 10:
            self._digits(value // 10)
        self.text.append(u8(48 + value % 10))

    def double(self, value: float) -> "Lines":
        if math.isnan(value):
            return self.word(b"7ff8000000000000")
        self._scratch.truncate(0)
        write_f64_be(self._scratch, value)
        return self._hex()

    def single(self, value: float) -> "Lines":
        """A value that is no float is written as a double: narrowing it here would hide a bug."""
        if math.isnan(value):
            return self.word(b"7fc00000")
        if _FLOAT_MAX < abs(value) < math.inf:
            return self.double(value)
        self._scratch.truncate(0)
        write_f32_be(self._scratch, value)
        exact = read_f32_be(self._scratch.getvalue(), 0) == value
        return self._hex() if exact else self.double(value)

    def _hex(self) -> "Lines":
        self.text.append(_SPACE)
        for i in range(len(self._scratch)):
            byte = i64(self._scratch[i])
            self.text.append(_HEX[byte >> 4])
            self.text.append(_HEX[byte & 15])
        return self

    def tally(self, outcome: str) -> None:
        """Count something for the report. It is no part of the compared text."""
        self.outcomes[outcome] = self.outcomes.get(outcome, 0) + 1
