"""The compiled loops behind a world's batch forms. NumPy is imported only when one is called."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from librt.strings import BytesWriter, read_i32_le
from mypy_extensions import i64, u8

from horizon.blocks.behaviour.site import Site
from horizon.blocks.behaviour.survival import rules_by_id
from horizon.blocks.registry.states import Registry
from horizon.blocks.view import BlockView
from horizon.geometry.packing import VECTOR_BYTES, HitColumns, read_vector, write_vector
from horizon.geometry.rays import DEFAULT_BUDGET
from horizon.world.collision.clipping import Caster
from horizon.world.collision.level import Level
from horizon.world.entities import Entity

if TYPE_CHECKING:
    from horizon.geometry.arrays import Hits


def collide_many(level: Level, entity: Entity, positions: Any, movements: Any, ground: Any) -> Any:
    """Puts the entity at each position in turn, and back where it was."""
    from horizon.geometry import arrays  # noqa: PLC0415

    at = arrays.packed("positions", positions, "<f8", 3)
    rows: i64 = len(at) // VECTOR_BYTES
    by = arrays.packed("movements", movements, "<f8", 3, rows)
    grounded = arrays.packed("on_ground", ground, "?", 0, rows)
    out, position, box, on_ground = BytesWriter(), entity.position, entity.box, entity.on_ground
    try:
        for row in range(rows):
            feet = read_vector(at, row)
            entity.put(feet, entity.box_at(feet))
            entity.on_ground = grounded[row] != 0
            write_vector(out, level.collide(entity, read_vector(by, row)))
    finally:
        entity.put(position, box)
        entity.on_ground = on_ground
    return arrays.unpacked(out.getvalue(), "<f8", 3)


def clip_many(level: Level, caster: Caster, starts: Any, ends: Any) -> Hits:
    """Casts a ray to each end."""
    from horizon.geometry import arrays  # noqa: PLC0415

    to = arrays.packed("ends", ends, "<f8", 3)
    rows: i64 = len(to) // VECTOR_BYTES
    at, hits = arrays.packed("starts", starts, "<f8", 3, rows), arrays.GrowingHits(rows)
    out = HitColumns(hits.extend)
    for row in range(rows):
        start, end = read_vector(at, row), read_vector(to, row)
        out.add(level.clip(caster, start, end, DEFAULT_BUDGET))
    out.hand_over()
    return hits.whole()


def can_survive_many(view: BlockView, registry: Registry, state_ids: Any, positions: Any) -> Any:
    """Asks whether each state would stay at its position."""
    from horizon.geometry import arrays  # noqa: PLC0415

    at = arrays.packed("positions", positions, "<i4", 3)
    rows: i64 = len(at) // 12
    ids, out = arrays.packed("states", state_ids, "<i4", 0, rows), BytesWriter()
    rules, site = rules_by_id(registry), Site(registry, view, 0, 0, 0)
    for row in range(rows):
        state_id = i64(read_i32_le(ids, 4 * row))
        x, y = i64(read_i32_le(at, 12 * row)), i64(read_i32_le(at, 12 * row + 4))
        site.move_to(x, y, i64(read_i32_le(at, 12 * row + 8)))
        out.append(u8(i64(rules.survives(state_id, site))))
    return arrays.unpacked(out.getvalue(), "?")
