"""One fixture, with its text form and its id."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from horizon.blocks.registry.states import Registry
from horizon.parity.model import answers, arguments
from horizon.parity.model.suite import Operation, Suite
from horizon.parity.stream import batch
from horizon.parity.stream.reader import Reader


@dataclass(frozen=True)
class Fixture:
    """One operation's packed arguments, with the registry that gives their ids meaning."""

    suite: Suite
    operation: Operation
    packed: bytes
    registry: Registry | None = None
    index: int | None = None
    """Its place in the corpus, if it has one."""

    def with_values(self, values: arguments.Value) -> "Fixture":
        """Make a fixture of the same operation from plain values."""
        packed = arguments.pack(self.operation.arguments, values)
        return Fixture(self.suite, self.operation, packed, self.registry)

    @property
    def values(self) -> arguments.Value:
        return arguments.unpack(self.operation.arguments, self.packed, self.registry)

    @property
    def states(self) -> list[arguments.Value]:
        """These are all the block states that it names."""
        parts = arguments.walk(self.operation.arguments, self.values)
        return [value for kind, value in parts if kind.meaning is arguments.Meaning.STATE]

    @property
    def fields(self) -> dict[str, str]:
        """This holds each argument as text."""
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
        digest = sha256(self.text.encode()).hexdigest()
        return f"{self.suite.name}/{self.operation.name}/{place}@{digest[:8]}"

    def objects(self, minecraft: str) -> dict[str, Any]:
        """Build each argument as the answer function gets it: a `Vec3`, a shape, a scene."""
        pairs = zip(self.operation.arguments.fields.items(), self.values, strict=True)
        return {
            name: arguments.build(kind, value, self.registry, minecraft)
            for (name, kind), value in pairs
        }

    def lines(self, answer: str) -> list[answers.Line]:
        """Turn either side's answer into lines of named fields."""
        return answers.parse(self.operation.lines, answer)

    def answer(self, minecraft: str) -> str:
        """Ask the library, and return its lines."""
        reader = Reader(batch.join([self.packed]), minecraft, self.registry)
        lines = batch.answer(self.operation.answer, reader, self.suite.error_kinds)
        return lines.text.getvalue().decode().removesuffix(";\n")


def from_corpus(
    suite: Suite, operation: Operation, index: int, registry: Registry | None
) -> Fixture:
    """Rebuild the fixture at one place in an operation's corpus."""
    draw = operation.corpus(registry).draw
    (packed,) = batch.split(batch.generate(draw, suite.seed(operation.name), index, 1))
    return Fixture(suite, operation, packed, registry, index)
