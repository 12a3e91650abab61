"""The library's side of the `entity-obstruction` suite."""

from collections.abc import Iterator

from horizon.geometry.aabb import Aabb
from horizon.geometry.shape import VoxelShape
from horizon.geometry.vec3 import ZERO
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import put_aabb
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


def occupant(
    box: Aabb, spectator: bool, removed: bool, blocks_building: bool, vehicle: int
) -> tuple[Entity, int]:
    """Build an entity, and give it with the number of its vehicle."""
    entity = Entity(ZERO)
    entity.box, entity.spectator = box, spectator
    entity.removed, entity.blocks_building = removed, blocks_building
    return entity, vehicle


def obstruction(
    out: Lines, shape: VoxelShape, entities: list[tuple[Entity, int]], source: int, fails_at: int
) -> None:
    found: list[Entity] = []
    for entity, vehicle in entities:
        entity.vehicle = _numbered(found, vehicle)
        found.append(entity)
    clear = is_unobstructed(
        shape, lambda box: _search(found, fails_at, box, out), source=_numbered(found, source)
    )
    out.line(b"unobstructed").flag(clear)
