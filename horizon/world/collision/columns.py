"""A grid of columns that finds, among many numbered boxes, the few that may be near a region."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from horizon.geometry.aabb import Aabb
from horizon.java.integers import floor_int

MOST_SCANNED: Final = 12
"""No more boxes than this are quicker to scan than to look up."""
_MOST_SEARCHED: Final = 64
_MOST_ENTERED: Final = 4096


@final
@mypyc_attr(serializable=True)
class ColumnGrid:
    """Each box is entered under every column, `width` blocks square, that it meets or touches."""

    def __init__(self, width: float) -> None:
        self._width = width
        self._numbers: dict[int, set[int]] = {}
        self._keys: dict[int, list[int]] = {}
        self._large: set[int] = set()  # the boxes that are too large to enter column by column

    def put(self, number: int, box: Aabb | None) -> None:
        """Enters a box in place of the one that had this number. None only removes that one."""
        for key in self._keys.pop(number, []):
            self._numbers[key].remove(number)
            if not self._numbers[key]:
                del self._numbers[key]
        self._large.discard(number)
        if box is not None:
            keys = self._keys[number] = self._columns(box, _MOST_ENTERED)
            if not keys:
                self._large.add(number)
            for key in keys:
                self._numbers.setdefault(key, set()).add(number)

    def is_wide(self, region: Aabb) -> bool:
        """Says whether the region spans too many columns to look up one by one."""
        return not self._columns(region, _MOST_SEARCHED)

    def near(self, region: Aabb) -> list[int]:
        """Returns the numbers in the region's columns, in order; all of them for a wide region."""
        return sorted(set(self.near_in_any_order(region)))

    def near_in_any_order(self, region: Aabb) -> list[int]:
        """Returns what `near` does, but in any order and with repeats."""
        x0, x1, z0, z1 = self._span(region, _MOST_SEARCHED)
        if x0 > x1:
            return list(self._keys)
        found = list(self._large) if self._large else []
        for x in range(x0, x1 + 1):
            for z in range(z0, z1 + 1):
                numbers = self._numbers.get(_key(x, z))
                if numbers is not None:
                    for number in numbers:
                        found.append(number)  # `extend` would make an iterator
        return found

    def _columns(self, box: Aabb, most: i64) -> list[int]:
        x0, x1, z0, z1 = self._span(box, most)
        return [_key(x, z) for x in range(x0, x1 + 1) for z in range(z0, z1 + 1)]

    def _span(self, box: Aabb, most: i64) -> tuple[i64, i64, i64, i64]:
        """Returns the first and last column on x and on z, or no columns if over `most`."""
        x0, x1 = floor_int(box.min_x / self._width), floor_int(box.max_x / self._width)
        z0, z1 = floor_int(box.min_z / self._width), floor_int(box.max_z / self._width)
        if box.has_nan() or float(x1 - x0 + 1) * float(z1 - z0 + 1) > float(most):
            return 1, 0, 1, 0
        return x0, x1, z0, z1


def _key(x: i64, z: i64) -> int:
    """Columns that are 2**28 apart share a key, which only adds candidates."""
    return (x & 0xFFFFFFF) << 28 | z & 0xFFFFFFF
