"""The support that every cached state gives."""

from horizon.parity.model.answers import lines
from horizon.parity.model.arguments import FLAG, record
from horizon.parity.model.suite import Operation, Scope, Suite
from horizon.parity.suites.block_support import answer
from horizon.parity.suites.scripts.draw import every_state
from horizon.parity.suites.scripts.types import STATE, SUPPORT_LINES

SUITE = Suite(
    "block-support",
    Scope(
        shows="Every cached state passes the same support tests as in the game, on six sides and "
        "of three kinds, and the same states are uncached.",
        does_not_show="The support of uncached states.",
        imported="Which states are cached, and their support shapes.",
        computed="Faces, and every test on them.",
    ),
    [
        Operation(
            record("cached_support", state=STATE),
            "BlockState.isFaceSturdy",
            "blocks.is_face_sturdy",
            answer.cached_support,
            every_state,
            lines=[*lines(cached=FLAG), *SUPPORT_LINES],
            quick_size=1024,
        )
    ],
    needs_registry=True,
)
