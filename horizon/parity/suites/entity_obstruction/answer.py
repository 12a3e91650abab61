"""The library's side of the `entity-obstruction` suite."""

from collections.abc import Iterator

from horizon.geometry.aabb import Aabb
from horizon.geometry.vec3 import ZERO
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import aabb, put_aabb, shape
from horizon.parity.suites.scripts.errors import InjectedError
from horizon.world.entities import Entity, is_unobstructed


def _numbered(entities: list[Entity], number: int) -> Entity | None:
    return entities[number - 1] if 1 <= number <= len(entities) else None


def _search(entities: list[Entity], fails_at: int, region: Aabb, out: Lines) -> Iterator[Entity]:
    put_aabb(out.line(b"query"), region)
    fails = 1 <= fails_at <= len(entities) + 1
    yield from entities[: fails_at - 1] if fails else entities
    if fails:
        raise InjectedError


def obstruction(f: Reader, out: Lines) -> None:
    built = shape(f)
    entities: list[Entity] = []
    for _ in range(f.byte()):
        entity = Entity(ZERO)
        entity.box, entity.spectator = aabb(f), f.flag()
        entity.removed, entity.blocks_building = f.flag(), f.flag()
        entity.vehicle = _numbered(entities, f.byte())
        entities.append(entity)
    source, fails_at = _numbered(entities, f.byte()), f.byte()
    clear = is_unobstructed(built, lambda box: _search(entities, fails_at, box, out), source=source)
    out.line(b"unobstructed").flag(clear)
