"""The library's side of the `movement` suite."""

from horizon.geometry.vec3 import Vec3
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.movement.answer_steps import Course, Run, Step
from horizon.physics.errors import NotModelledError
from horizon.physics.player import GameMode, Player
from horizon.physics.things import FallingBlock, Item


def _take(run: Run, kind: str, steps: list[Step]) -> None:
    try:
        for step in steps:
            step.take(run)
    finally:
        run.outcomes.tally(run.out, kind)


def player(out: Lines, course: Course, start: Vec3, mode: GameMode, steps: list[Step]) -> None:
    _take(Run(out, course, Player(course.point(start), mode=mode)), "player", steps)


def item(out: Lines, course: Course, start: Vec3, number: int, events: list[Step]) -> None:
    """The run ends when the item is inside a block, since chance then takes over."""
    dropped = Item(course.point(start), id=number)
    try:
        _take(Run(out, course, dropped), "item", events)
    except NotModelledError:
        out.line(b"buried").integer(dropped.ticks + 1)
        out.tally("item buried")


def falling_block(out: Lines, course: Course, start: Vec3, events: list[Step]) -> None:
    _take(Run(out, course, FallingBlock(course.point(start))), "falling block", events)
