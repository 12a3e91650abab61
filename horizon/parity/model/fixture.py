"""One fixture, with its text form and its id."""

from dataclasses import dataclass

from horizon.parity.model import arguments
from horizon.parity.model.suite import Operation, Suite
from horizon.parity.store.files import sha256
from horizon.parity.stream import batch
from horizon.parity.stream.reader import Reader


@dataclass(frozen=True)
class Fixture:
    suite: Suite
    operation: Operation
    packed: bytes
    registry: object = None
    index: int | None = None
    """Its place in the corpus, if it has one."""

    def with_values(self, values: arguments.Value) -> "Fixture":
        packed = arguments.pack(self.operation.arguments, values)
        return Fixture(self.suite, self.operation, packed, self.registry)

    @property
    def values(self) -> arguments.Value:
        return arguments.unpack(self.operation.arguments, self.packed, self.registry)

    @property
    def states(self) -> list[arguments.Value]:
        """Every block state that it names."""
        parts = arguments.walk(self.operation.arguments, self.values)
        named = (value for kind, value in parts if isinstance(kind, arguments.Named))
        return [value for value in named if hasattr(value, "block")]

    @property
    def fields(self) -> dict[str, str]:
        """Each argument as text."""
        declared = self.operation.arguments.fields.items()
        pairs = zip(declared, self.values, strict=True)
        return {name: arguments.show(kind, value) for (name, kind), value in pairs}

    @property
    def text(self) -> str:
        fields = (f"{name}={value}" for name, value in self.fields.items())
        return " ".join([f"{self.suite.name}/{self.operation.name}", *fields])

    @property
    def id(self) -> str:
        """The digest is of the text, so an id from another registry or generator cannot pass."""
        place = "custom" if self.index is None else self.index
        return f"{self.suite.name}/{self.operation.name}/{place}@{sha256(self.text.encode())[:8]}"

    def answer(self, minecraft: str) -> str:
        """The library's lines."""
        reader = Reader(batch.join([self.packed]), minecraft, self.registry)
        lines = batch.answer(self.operation.answer, reader, self.suite.error_kinds)
        return lines.text.getvalue().decode().removesuffix(";\n")


def from_corpus(suite: Suite, operation: Operation, index: int, registry: object) -> Fixture:
    draw = operation.corpus(registry).draw
    (packed,) = batch.split(batch.generate(draw, suite.seed(operation.name), index, 1))
    return Fixture(suite, operation, packed, registry, index)
