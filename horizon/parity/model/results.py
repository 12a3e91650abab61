"""What comparing one batch gave."""

from typing import Annotated

import msgspec

from horizon.parity.model.mismatch import Mismatch
from horizon.parity.model.suite import Batch

Sha256 = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]


class BatchResult(msgspec.Struct, frozen=True, omit_defaults=True):
    """One batch's digests and counts, and whatever differed in it."""

    batch: Batch
    inputs_sha256: Sha256
    output_sha256: Sha256
    references_sha256: list[Sha256]
    """One for each side that answered, in the order of the sides."""
    lines: int
    outcomes: dict[str, int] = {}
    mismatches: list[Mismatch] = []
    failing: bytes = b""
    """For a candidate, a bit for each fixture that did not match, the first in the lowest place."""
    passed: list[int] = []
    """If it has mismatches, the indices of some fixtures that matched."""

    @property
    def matches(self) -> bool:
        """Whether some side answered, and every one that did wrote the same as we did."""
        return set(self.references_sha256) == {self.output_sha256} and not self.mismatches
