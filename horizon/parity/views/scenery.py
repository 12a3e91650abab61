"""What there is to see in a mismatch: blocks, who moves, what was asked, and both answers."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from horizon.blocks import BlockState, BlockView
from horizon.blocks.behaviour.shapes import collision_for, outline_for
from horizon.geometry import BLOCK, Aabb, Axis, BlockPos, Vec3, VoxelShape
from horizon.parity.model.answers import Line
from horizon.parity.model.arguments import Meaning
from horizon.parity.model.differences import first_difference, words
from horizon.parity.model.fixture import Fixture
from horizon.parity.model.json_form import world_in
from horizon.parity.views.lines import readable, reads_of
from horizon.world import ClipShapes, Entity

_FARTHEST = 1e12
_MOST_LINES = 80
_STEPS_BEFORE, _STEPS_AFTER = 12, 6
_ORIGIN = Vec3(0, 0, 0)


class Role(StrEnum):
    """What a figure stands for. Later ones are drawn over earlier ones."""

    SCENERY = "scenery"
    BLOCK = "block"
    """A block or shape that has a part in the answer."""
    FLUID = "fluid"
    SUBJECT = "subject"
    """The entity, box or block that the question is about."""
    ASKED = "asked"
    """The movement or ray that was asked for, and whatever both sides answered alike."""
    RIGHT = "right"
    LEFT = "left"


@dataclass(frozen=True)
class Figure:
    """A box between two corners, or else a path through some points, which may be only one."""

    role: Role
    points: tuple[Vec3, ...]
    title: str
    is_box: bool = False

    @property
    def bounds(self) -> Aabb:
        """The smallest box around it."""
        low, high = (Vec3(*map(end, zip(*self.points, strict=True))) for end in (min, max))
        return Aabb.between(low, high)


def figures(fixture: Fixture, minecraft: str, left: list[Line], right: list[Line]) -> list[Figure]:
    """All that is finite and can be drawn. If the library is broken, a part may be missing."""
    found: list[Figure] = []
    with suppress(Exception):
        scene = _Scene(fixture, minecraft)
        found += scene.answers(left, right)
        if not any(each.role is Role.SUBJECT for each in found):  # a walk has left its start behind
            found += scene.arguments()
        found += scene.scripted_blocks(left, right)
        found += scene.blocks(near=[each for each in found if _is_finite(each)])
    return [each for each in dict.fromkeys(found) if _is_finite(each)]


def _is_finite(figure: Figure) -> bool:
    return all(abs(n) < _FARTHEST for point in figure.points for n in point)


def _box(role: Role, box: Aabb, title: str) -> Figure:
    return Figure(role, (box.low, box.high), title, is_box=True)


def _boxes(role: Role, shape: VoxelShape, at: Vec3, title: str) -> list[Figure]:
    return [_box(role, each.move(at), title) for each in shape.boxes()]


def _nested(thing: object) -> Iterator[object]:
    if isinstance(thing, list | tuple):
        for each in thing:
            yield from _nested(each)
    else:
        yield thing


class _Scene:
    """A fixture's arguments as the library's objects."""

    def __init__(self, fixture: Fixture, minecraft: str) -> None:
        self.fixture, self.given = fixture, fixture.objects(minecraft)
        self.world = next(filter(None, map(world_in, self.given.values())), None)
        self.entity = next((each for each in self.given.values() if isinstance(each, Entity)), None)
        box = self.entity.box if self.entity else self.given.get("box")
        self.mover = box if isinstance(box, Aabb) else None
        """The box that a movement applies to."""
        self.feet = self.mover.bottom_center if self.mover else _ORIGIN
        pos = self.given.get("pos")
        if "cell" in self.given:
            pos = self.given["scene"].origin + self.given["cell"]
        self.pos = pos if isinstance(pos, BlockPos) else BlockPos(0, 0, 0)
        """The cell in which the shapes of arguments and answers stand."""

    def arguments(self) -> Iterator[Figure]:
        given = self.given
        if "start" in given and "end" in given:
            yield Figure(Role.ASKED, (given["start"], given["end"]), "the ray or path asked for")
        if "axis" in given and "distance" in given:
            yield from self._moved(Role.ASKED, self._along(given["distance"]), "the move asked for")
        for name, kind in self.fixture.operation.arguments.fields.items():
            for each in _nested(given[name]) if name not in ("start", "end") else ():
                yield from self._argument(name, kind.meaning, each)

    def _argument(self, name: str, meaning: Meaning, thing: object) -> Iterable[Figure]:
        if isinstance(thing, Entity | Aabb):
            return [_box(Role.SUBJECT, thing.box if isinstance(thing, Entity) else thing, name)]
        if isinstance(thing, VoxelShape):
            return _boxes(Role.BLOCK, thing, self.pos.corner(), name)
        if isinstance(thing, BlockState):
            return self._state(Role.SUBJECT, thing, self.pos)
        if isinstance(thing, BlockPos) and name not in ("pos", "cell"):
            return [_box(Role.SUBJECT, Aabb.of_block(thing), name)]
        if meaning is Meaning.MOVEMENT and isinstance(thing, Vec3):
            return self._moved(Role.ASKED, thing, f"the {name} asked for")
        if meaning in (Meaning.POINT, Meaning.VECTOR) and isinstance(thing, Vec3):
            points = (thing,) if meaning is Meaning.POINT else (_ORIGIN, thing)
            return [Figure(Role.ASKED, points, name)]
        return []

    def _along(self, distance: float) -> Vec3:
        return _ORIGIN.with_axis(self.given.get("axis", Axis.Y), distance)

    def _moved(self, role: Role, movement: Vec3, title: str) -> list[Figure]:
        path = Figure(role, (self.feet, self.feet + movement), title)
        return [path, _box(role, self.mover.move(movement), title)] if self.mover else [path]

    def _state(
        self, role: Role, state: BlockState, pos: BlockPos, view: BlockView | None = None
    ) -> list[Figure]:
        """Its collision shape; its outline if it has none or a ray asks for that; else its cell."""
        context = self.entity.collision_context() if self.entity else None
        place = state, view or BlockView(), pos.x, pos.y, pos.z
        title = f"{state} at {pos.x} {pos.y} {pos.z}"
        shape = collision_for(context, *place)
        if not shape or self.given.get("shapes") is ClipShapes.OUTLINE:
            shape = outline_for(context, *place)
        if not shape and role is Role.BLOCK:
            role = Role.SCENERY if state.fluid.is_empty else Role.FLUID
        return _boxes(role, shape or BLOCK, pos.corner(), title)

    def scripted_blocks(self, left: list[Line], right: list[Line]) -> Iterator[Figure]:
        for lines in (left, right):
            for read in reads_of(self.fixture, lines).values():
                if isinstance(read.value, BlockState):
                    yield from self._state(Role.BLOCK, read.value, BlockPos(*read.pos))
                elif read.kind == "fluid" and read.shown != "empty":
                    cell = Aabb.of_block(BlockPos(*read.pos))
                    yield _box(Role.FLUID, cell, f"{read.shown} at {read.where}")

    def blocks(self, near: list[Figure]) -> Iterator[Figure]:
        """The world's blocks. Those that an answer or the subject touches are in front."""
        if self.world is None:
            return
        touched = [each.bounds.inflate(0.02) for each in near if each.is_box]
        for path in (each for each in near if not each.is_box):
            points = path.points[-1:] if path.role is Role.ASKED else path.points
            touched += [Aabb.between(point, point).inflate(0.02) for point in points]
        for pos, state in self.world.non_air_blocks():
            parts = self._state(Role.BLOCK, state, pos, self.world)
            matters = any(part.bounds.intersects(box) for part in parts for box in touched)
            yield from parts if matters else (replace(each, role=Role.SCENERY) for each in parts)
        yield from (_box(Role.BLOCK, each.box, "another entity") for each in self.world.entities)

    def answers(self, left: list[Line], right: list[Line]) -> Iterator[Figure]:
        """A walk is two paths around where they part. Of other answers, what only one side has."""
        first = first_difference(left, right, reads=False)
        if first and first.left and _point_in(first.left) and _is_step(left, first.left):
            for role, lines in ((Role.LEFT, left), (Role.RIGHT, right)):
                yield from self._path(role, lines, first.left.label, first.place)
            return
        shared = set(map(words, left)) & set(map(words, right))
        for role, lines in ((Role.LEFT, left), (Role.RIGHT, right)):
            own = [line for line in lines if words(line) not in shared and not line.is_read]
            for line in own[:_MOST_LINES]:
                yield from self._line(role, line)
        agreed = [line for line in left if words(line) in shared and line.label in ("box", "visit")]
        for line in agreed[:_MOST_LINES]:
            yield from self._line(Role.BLOCK, line)

    def _path(self, role: Role, lines: list[Line], label: str, place: int) -> Iterator[Figure]:
        def points(some: list[Line]) -> list[Vec3]:
            return [point for line in some if line.label == label and (point := _point_in(line))]

        before = [self.feet] * bool(self.mover) + points(lines[:place])
        after = points(lines[place:])[:_STEPS_AFTER]
        if before:
            yield Figure(Role.ASKED, tuple(before[-_STEPS_BEFORE:]), "the path while both agree")
        if after:
            yield Figure(role, (*before[-1:], *after), "the path from there on")
        if self.mover and before and after:
            yield _box(role, self.mover.move(after[0] - self.feet), readable(lines[place]))
            yield _box(Role.SUBJECT, self.mover.move(before[-1] - self.feet), "the step before")

    def _line(self, role: Role, line: Line) -> Iterator[Figure]:
        title, registry = readable(line), self.fixture.registry
        state = next((each.value for each in line.fields if each.meaning is Meaning.STATE), None)
        for field in line.fields:
            value: Any = field.value
            if field.meaning is Meaning.BOX:
                at = self.pos.corner() if line.label == "box" else _ORIGIN
                yield _box(role, Aabb(*value).move(at), title)
            elif field.meaning is Meaning.MOVEMENT:
                yield from self._moved(role, Vec3(*value), title)
            elif field.meaning is Meaning.DISTANCE and "axis" in self.given:
                yield from self._moved(role, self._along(value), title)
            elif field.meaning is Meaning.POINT:
                yield Figure(role, (Vec3(*value),), title)
            elif field.meaning is Meaning.VECTOR:
                yield Figure(role, (_ORIGIN, Vec3(*value)), title)
            elif field.meaning is Meaning.POSITION and state and registry and state in registry:
                yield from self._state(role, registry[state], BlockPos(*value))
            elif field.meaning is Meaning.POSITION and not _point_in(line):
                yield _box(role, Aabb.of_block(BlockPos(*value)), title)


def _point_in(line: Line) -> Vec3 | None:
    return next((Vec3(*each.value) for each in line.fields if each.meaning is Meaning.POINT), None)


def _is_step(lines: list[Line], line: Line) -> bool:
    """Whether a line is one of several that each give one point, as the steps of a walk do."""
    points = sum(each.meaning is Meaning.POINT for each in line.fields)
    return points == 1 and sum(each.label == line.label for each in lines) > 1
