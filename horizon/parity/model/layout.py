"""Writes declarations as the text from which `Binding.java` makes the game's readers.

Each line is a kind, a name and what that kind needs, between tabs. Fields and cases are written as
a name and then a type's name. A variant's case is a record named `VARIANT.CASE`.
"""

from collections.abc import Iterator

from horizon.parity.model import arguments
from horizon.parity.model.arguments import Choice, Integer, ListOf, Named, Real, Record, Type
from horizon.parity.stream.errors import LayoutError

_NUMBERS = {"<d": "double", "<f": "float", "<q": "long", "<i": "int", "<B": "byte"}


def describe(operations: list[tuple[Record, str, bool]]) -> str:
    """Each operation is its arguments, its function's name and whether it needs the client."""
    types: dict[str, list[str]] = {}
    fields = [each for of, _, _ in operations for each in of.fields.values()]
    for kind in arguments.types_in(*fields):
        for row in _rows(kind):
            if types.setdefault(row[1], row) != row:
                raise LayoutError(f"two different types are named {row[1]}; rename one of them")
    rows = [
        ["client operation" if client else "operation", of.name, function, *_fields(of)]
        for of, function, client in operations
    ]
    return "".join("\t".join(row) + "\n" for row in [*types.values(), *rows])


def _fields(of: Record) -> list[str]:
    return [part for name, kind in of.fields.items() for part in (name, kind.name)]


def _rows(kind: Type) -> Iterator[list[str]]:
    match kind:
        case Real() | Integer():
            yield [_NUMBERS[kind.code], kind.name]
        case Choice():
            yield ["choice", kind.name, *kind.words]
        case Named():
            yield ["record", kind.name, "id", arguments.INT.name]
            yield from _rows(arguments.INT)
        case Record():
            yield ["record", kind.name, *_fields(kind)]
        case ListOf():
            yield ["list", kind.name, kind.item.name]
        case _:
            cases = {f"{kind.name}.{word}": case for word, case in kind.cases.items()}
            yield ["variant", kind.name, *cases]
            yield from (["record", name, *_fields(case)] for name, case in cases.items())
