"""Packs and reads each kind of declared type. `arguments.codec` puts these together."""

import math
from collections.abc import Callable
from typing import Any, Final, cast, final

from librt.strings import (
    BytesWriter,
    read_f32_le,
    read_f64_le,
    read_i32_le,
    read_i64_le,
    write_f32_le,
    write_f64_le,
    write_i32_le,
    write_i64_le,
)
from mypy_extensions import i32, i64, u8

from horizon.blocks.registry.states import Registry
from horizon.parity.stream.errors import LayoutError
from horizon.parity.stream.reader import Reader

Values = tuple[object, ...]
"""A record's fields in their declared order, or a variant's word with its fields."""

ByName = dict[str, object]
"""A record's fields by their names, which reads better where there are many."""

SUPPLIED: Final = ["out", "registry", "minecraft"]
"""The parameters that a builder or an answer function may take before the declared ones."""

_FLOAT_MAX: Final = 3.4028234663852886e38


class Codec:
    """Packs the plain values of one type, and reads them back."""

    def pack(self, packed: BytesWriter, value: Any) -> None:
        """Append a value's bytes, or raise `LayoutError` if it is not of this type."""
        raise NotImplementedError

    def read(self, reader: Reader) -> object:
        """Read one value. An error from building it is left in `reader.failure`."""
        raise NotImplementedError


def read_whole(codec: Codec, reader: Reader) -> object:
    """Read a fixture to its very end. Only then is an error from building its objects raised."""
    value = codec.read(reader)
    failure, reader.failure = reader.failure, None
    if reader.at != reader.end:
        raise LayoutError("a fixture is longer than its operation declares")
    if failure is not None:
        raise failure
    return value


@final
class Double(Codec):
    """A double, with one NaN."""

    def pack(self, packed: BytesWriter, value: Any) -> None:
        if math.isnan(cast(float, value)):  # the sign of a computed NaN depends on the processor
            write_i64_le(packed, 0x7FF8000000000000)
        else:
            write_f64_le(packed, value)

    def read(self, reader: Reader) -> object:
        return read_f64_le(reader.data, reader.take(8))


@final
class Single(Codec):
    """A float, to which any double is rounded."""

    def pack(self, packed: BytesWriter, value: Any) -> None:
        number: float = value
        if math.isnan(number):
            write_i32_le(packed, 0x7FC00000)
        else:
            write_f32_le(packed, number * math.inf if abs(number) > _FLOAT_MAX else number)

    def read(self, reader: Reader) -> object:
        return read_f32_le(reader.data, reader.take(4))


@final
class Whole(Codec):
    """An integer of 1, 4 or 8 bytes."""

    def __init__(self, size: i64, low: i64, high: i64) -> None:
        self._size: Final = size
        self._low: Final = low
        self._high: Final = high

    def pack(self, packed: BytesWriter, value: Any) -> None:
        number: i64 = value
        if not self._low <= number <= self._high:
            raise LayoutError(f"{number} is not from {self._low} to {self._high}, as declared")
        if self._size == 1:
            packed.append(u8(number))
        elif self._size == 4:
            write_i32_le(packed, i32(number))
        else:
            write_i64_le(packed, number)

    def read(self, reader: Reader) -> object:
        if self._size == 1:
            return reader.byte()
        at = reader.take(self._size)
        return (
            i64(read_i32_le(reader.data, at)) if self._size == 4 else read_i64_le(reader.data, at)
        )


class Word(Codec):
    """One of a few words. A flag may also be given as a `bool`."""

    def __init__(self, words: list[str], objects: list[object]) -> None:
        self.words: Final = words
        self._objects: Final = objects or list[object](words)
        self._places: Final[dict[object, int]] = {word: i for i, word in enumerate(words)}
        if words == ["false", "true"]:
            self._places.update({False: 0, True: 1})

    def place_of(self, word: object) -> i64:
        place = self._places.get(word)
        if place is None:
            raise LayoutError(f"{word!r} is none of the declared {', '.join(self.words)}")
        return place

    def pack(self, packed: BytesWriter, value: Any) -> None:
        packed.append(u8(self.place_of(value)))

    def read(self, reader: Reader) -> object:
        return self._objects[reader.place(len(self._objects))]


@final
class Id(Codec):
    """Something from the registry."""

    def __init__(self, by_id: Callable[[Registry, int], object]) -> None:
        self._by_id: Final = by_id

    def pack(self, packed: BytesWriter, value: Any) -> None:
        write_i32_le(packed, value.id)

    def read(self, reader: Reader) -> object:
        number = i64(read_i32_le(reader.data, reader.take(4)))
        try:
            return self._by_id(cast(Registry, reader.registry), number)
        except Exception as error:
            reader.failure = reader.failure or error
        return None


@final
class _Supplied(Codec):
    """Takes no bytes, and gives one of `SUPPLIED`."""

    def __init__(self, name: str) -> None:
        self._which: Final[i64] = SUPPLIED.index(name)

    def read(self, reader: Reader) -> object:
        if self._which == 0:
            return reader.out
        return reader.registry if self._which == 1 else reader.minecraft


@final
class Fields(Codec):
    """A record, given as a tuple, or as a dict by the names of its fields."""

    def __init__(
        self, fields: dict[str, Codec], supplied: list[str], build: Callable[..., object] | None
    ) -> None:
        self._names: Final = list(fields)
        self._fields: Final = list(fields.values())
        self._parameters: Final[list[Codec]] = [*map(_Supplied, supplied), *self._fields]
        self._build: Final = build

    def pack(self, packed: BytesWriter, value: Any) -> None:
        values: Values = value if isinstance(value, tuple) else self._in_order(value)
        if len(values) != len(self._fields):
            raise LayoutError(f"{values!r} is not the declared ({', '.join(self._names)})")
        for i in range(len(values)):
            self._fields[i].pack(packed, values[i])

    def _in_order(self, named: object) -> Values:
        if not isinstance(named, dict) or set(named) != set(self._names):
            raise LayoutError(f"{named!r} is not the declared ({', '.join(self._names)})")
        return tuple(named[name] for name in self._names)

    def read(self, reader: Reader) -> object:
        values = tuple(each.read(reader) for each in self._parameters)
        if self._build is None or reader.failure is not None:
            return values
        try:
            return self._build(*values)
        except Exception as error:
            reader.failure = error
        return None


def only(*fields: object) -> object:
    """Build a record of one field as that field, and a record of none as `None`."""
    return fields[0] if fields else None


@final
class Items(Codec):
    """A list, after its length in one byte."""

    def __init__(self, item: Codec) -> None:
        self._item: Final = item

    def pack(self, packed: BytesWriter, value: Any) -> None:
        items: list[object] = value
        if len(items) > 255:
            raise LayoutError(f"a list of {len(items)} items is over the limit of 255")
        packed.append(u8(len(items)))
        for item in items:
            self._item.pack(packed, item)

    def read(self, reader: Reader) -> object:
        return [self._item.read(reader) for _ in range(reader.byte())]


@final
class Cases(Word):
    """A variant. A case that has no fields may be given as its word alone."""

    def __init__(self, words: list[str], cases: Callable[[], list[Codec]], plain: bool) -> None:
        super().__init__(words, [])
        self._make_cases: Final = cases
        self._cases: list[Codec] = []
        self._plain: Final = plain

    def _case(self, place: i64) -> Codec:
        if not self._cases:  # made late, since a case may hold the variant itself
            self._cases = self._make_cases()
        return self._cases[place]

    def pack(self, packed: BytesWriter, value: Any) -> None:
        word, fields = (value, ()) if isinstance(value, str) else value
        place = self.place_of(word)
        packed.append(u8(place))
        self._case(place).pack(packed, fields)

    def read(self, reader: Reader) -> object:
        place = reader.place(len(self.words))
        value = self._case(place).read(reader)
        return (self.words[place], value) if self._plain else value
