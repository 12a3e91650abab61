"""`World`: a `Level`, with batch forms, and with the solids and contacts that the game lacks.

NumPy is imported, and solids and contacts are set up, only when first used.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from librt.strings import BytesWriter, read_i32_le
from mypy_extensions import i64, mypyc_attr

from horizon.blocks.behaviour.survival import survives_at
from horizon.blocks.registry.states import BlockState, Registry
from horizon.geometry.aabb import Aabb
from horizon.geometry.packing import VECTOR_BYTES, read_vector, write_hit, write_vector
from horizon.geometry.positions import BlockHit
from horizon.geometry.rays import DEFAULT_BUDGET
from horizon.geometry.vec3 import Vec3
from horizon.world.collision.clipping import Caster, ClipFluids, ClipShapes
from horizon.world.collision.level import Level
from horizon.world.contacts.wiring import WorldContacts
from horizon.world.entities import Entity
from horizon.world.solids import motion, riding
from horizon.world.solids.cover import Cover
from horizon.world.solids.index import SolidIndex
from horizon.world.solids.solid import Solid
from horizon.world.storage.terrain import Place, as_pos

if TYPE_CHECKING:
    from horizon.geometry.arrays import Hits


@mypyc_attr(allow_interpreted_subclasses=True)
class World(Level):
    """Blocks, light, entities and a border. It starts as air, at the given light level.

    Without solids, every answer is the game's. It is for one thread at a time.
    """

    def __init__(self, registry: Registry, light: int = 15) -> None:
        super().__init__(registry, light)
        self.ticks = 0
        self._solids: SolidIndex | None = None
        self._contacts: WorldContacts | None = None

    @property
    def solids(self) -> SolidIndex:
        """`world.solids.add(solid)` is all that it takes."""
        solids = self._solids
        if solids is None:
            solids = self._solids = SolidIndex(self)
        return solids

    @property
    def cover(self) -> Cover:
        """What solids mean for rain, shade and blasts."""
        return Cover(self.solids)

    @property
    def contacts(self) -> WorldContacts:
        """`world.contacts.track(entity)` makes its moves report what they hit."""
        contacts = self._contacts
        if contacts is None:
            contacts = self._contacts = WorldContacts(self)
        return contacts

    def solids_stopping(self, entity: Entity | None, area: Aabb) -> list[Solid]:
        return [] if self._solids is None else self._solids.stopping(entity, area)

    def collide(self, entity: Entity, movement: Vec3) -> Vec3:
        """`Entity.collide`: how much of the movement is allowed, stepping up. Nothing moves."""
        if self._solids is None:
            return self.collide_with_level(entity, movement)
        return motion.resolve(self._solids, entity, movement).allowed

    def move(self, entity: Entity, movement: Vec3) -> Vec3:
        """Moves it as far as `collide` allows, sets `on_ground`, and returns how far that was."""
        if entity.no_physics:
            moved = motion.Motion(movement, False)
        elif self._solids is None:
            moved = motion.among_blocks(self, entity, movement)
        else:
            moved = motion.resolve(self._solids, entity, movement)
        if self._contacts is None or not self._contacts.report_move(entity, movement, moved):
            moved.commit(entity, movement)
        return moved.allowed

    def tick(self) -> None:
        """Solids take their next poses, carry their riders and push out `entities`."""
        self.ticks += 1
        if self._solids is not None:
            riding.tick(self._solids)
        if self._contacts is not None:
            self._contacts.forget_removed()

    def no_collision(self, region: Aabb, entity: Entity | None = None) -> bool:
        """`noCollision`: whether the region is clear of blocks, entities, solids and the border."""
        clear = self.is_clear(region, entity)
        return clear and (self._solids is None or not self._solids.touches(region, entity))

    def clip(
        self,
        start: Vec3,
        end: Vec3,
        shapes: ClipShapes = ClipShapes.COLLIDER,
        fluids: ClipFluids = ClipFluids.NONE,
        entity: Entity | None = None,
        budget: int = DEFAULT_BUDGET,
    ) -> BlockHit | None:
        """`BlockGetter.clip`: the first hit, or None. It visits `budget` blocks at most."""
        return self._cast(Caster(self, entity, shapes, fluids), start, end, budget)

    def _cast(self, caster: Caster, start: Vec3, end: Vec3, budget: int) -> BlockHit | None:
        hit = caster.cast(start, end, budget)
        return hit if self._solids is None else self.cover.clip(start, end, hit)

    def paste(
        self, corner: Place, blocks: Any, palette: Sequence[BlockState | str] | None = None
    ) -> None:
        """From an array indexed [x, y, z]: of names, of places in `palette`, or of state ids."""
        from horizon.world.storage import arrays

        arrays.paste(self, as_pos(corner), blocks, palette)

    def collide_many(
        self, entity: Entity, positions: Any, movements: Any, on_ground: Any = None
    ) -> Any:
        """`collide` for an entity like this one at each of (n, 3) positions. It returns (n, 3)."""
        from horizon.geometry import arrays

        at = arrays.packed("positions", positions, "<f8", 3)
        rows: i64 = len(at) // VECTOR_BYTES
        by = arrays.packed("movements", movements, "<f8", 3, rows)
        grounded = arrays.packed(
            "on_ground", entity.on_ground if on_ground is None else on_ground, "?", 0, rows
        )
        out, kept = BytesWriter(), (entity.position, entity.box, entity.on_ground)
        try:
            for row in range(rows):
                entity.move_to(read_vector(at, row))
                entity.on_ground = grounded[row] != 0
                write_vector(out, self.collide(entity, read_vector(by, row)))
        finally:
            entity.position, entity.box, entity.on_ground = kept
        return arrays.unpacked(out.getvalue(), "<f8", 3)

    def clip_many(
        self,
        starts: Any,
        ends: Any,
        shapes: ClipShapes = ClipShapes.COLLIDER,
        fluids: ClipFluids = ClipFluids.NONE,
        entity: Entity | None = None,
    ) -> Hits:
        """`clip` for each of (n, 3) ends. One start may serve for all."""
        from horizon.geometry import arrays

        to = arrays.packed("ends", ends, "<f8", 3)
        rows: i64 = len(to) // VECTOR_BYTES
        at = arrays.packed("starts", starts, "<f8", 3, rows)
        out, caster = BytesWriter(), Caster(self, entity, shapes, fluids)
        for row in range(rows):
            write_hit(
                out, self._cast(caster, read_vector(at, row), read_vector(to, row), DEFAULT_BUDGET)
            )
        return arrays.hits(out.getvalue())

    def can_survive_many(self, states: Any, positions: Any) -> Any:
        """`can_survive` at each of (n, 3) positions: of one state, or of n state ids."""
        from horizon.geometry import arrays

        at = arrays.packed("positions", positions, "<i4", 3)
        rows: i64 = len(at) // 12
        given = self.state(states).id if isinstance(states, BlockState | str) else states
        ids, out = arrays.packed("states", given, "<i4", 0, rows), BytesWriter()
        for row in range(rows):
            state = self.registry.by_id(i64(read_i32_le(ids, 4 * row)))
            x, y = i64(read_i32_le(at, 12 * row)), i64(read_i32_le(at, 12 * row + 4))
            out.append(
                1 if survives_at(state, self, x, y, i64(read_i32_le(at, 12 * row + 8))) else 0
            )
        return arrays.unpacked(out.getvalue(), "?")
