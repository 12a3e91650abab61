"""The library's side of the `world` suite. `Scene.java` and `Movers.java` are the twins."""

from typing import Final, final

from horizon.blocks.behaviour.shapes import interaction_shape
from horizon.blocks.block_entities import MovingPiston, ShulkerBox
from horizon.blocks.registry.states import BlockState, Registry
from horizon.geometry.aabb import Aabb
from horizon.geometry.positions import BlockPos
from horizon.geometry.vec3 import ZERO, Vec3
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import (
    put_aabb,
    put_hit,
    put_position,
    put_shape,
    put_vector,
)
from horizon.world.collision.border import Border
from horizon.world.collision.clipping import ClipFluids, ClipShapes
from horizon.world.entities import Entity
from horizon.world.storage.terrain import require_inside
from horizon.world.world import World

SIDE: Final = 8


def entity(
    kind: str,
    position: Vec3,
    width: float,
    height: float,
    max_up_step: float,
    on_ground: bool,
    descending: bool,
    fall_distance: float,
    held_item: str,
) -> Entity:
    built = Entity(position, width, height)
    built.max_up_step, built.on_ground, built.descending = max_up_step, on_ground, descending
    built.fall_distance = fall_distance
    built.walks_on_powder_snow = kind in ("mob_in_leather_boots", "rabbit")
    built.walks_on_lava, built.falling_block = kind == "strider", kind == "falling_block"
    built.held_item = "air" if built.falling_block else held_item  # it has no hand
    return built


def bystander(box: Aabb, collidable: bool, spectator: bool, ridden: bool) -> tuple[Entity, bool]:
    """Build another entity, and give it with whether the entity that asks rides it."""
    built = Entity(ZERO)
    built.box, built.collidable, built.spectator = box, collidable, spectator
    return built, ridden


@final
class Scene:
    """A world that holds one cube of blocks, whose cells are counted from `origin`."""

    def __init__(
        self,
        registry: Registry,
        origin: BlockPos,
        ground: BlockState,
        blocks: list[tuple[BlockPos, BlockState, object]],
        absent_chunks: list[BlockPos],
        border: Border | None,
        entities: list[tuple[Entity, bool]],
    ) -> None:
        level = World(registry)
        self.level: Final = level
        self.origin: Final = origin
        self._vehicle: Entity | None = None
        require_inside(origin.x + SIDE, origin.y + SIDE, origin.z + SIDE)
        for z in range(origin.z, origin.z + SIDE):
            for x in range(origin.x, origin.x + SIDE):
                level.terrain.set_block(x, origin.y, z, ground)
        for cell, state, inside in blocks:
            pos = origin + cell
            level.terrain.set_block(pos.x, pos.y, pos.z, state)
            level.terrain.set_block_entity(
                pos.x,
                pos.y,
                pos.z,
                inside if isinstance(inside, ShulkerBox | MovingPiston) else None,
            )
        for cell in absent_chunks:
            level.set_chunk_loaded((origin.x + cell.x) >> 4, (origin.z + cell.z) >> 4, False)
        if border is not None:
            level.border = border
        for other, ridden in entities:
            level.entities.append(other)
            self._vehicle = other if ridden else self._vehicle

    def entered_by(self, who: Entity | None) -> World:
        """Seat the entity on the last bystander that is marked as ridden, and give the world."""
        if who is not None:
            who.vehicle = self._vehicle
        return self.level


def shapes(out: Lines, scene: Scene, cell: BlockPos, entity: Entity | None) -> None:
    level, pos = scene.entered_by(entity), scene.origin + cell
    out.line(b"large").flag(level[pos].has_large_collision)
    put_shape(out, level.collision_shape(pos, entity))
    put_shape(out, level.outline_shape(pos, entity))
    put_shape(out, interaction_shape(level[pos]))
    if entity is not None:
        _tally_what_decided(out, level, pos, entity)


def _tally_what_decided(out: Lines, level: World, pos: BlockPos, who: Entity) -> None:
    """A trait counts, with its value, if the opposite value would give other shapes."""

    def seen() -> object:
        return level.collision_shape(pos, who).boxes(), level.outline_shape(pos, who).boxes()

    above, falling = who.position.y >= float(pos.y) + 1.0, who.fall_distance > 2.5
    holding = who.held_item == str(level[pos].block)
    opposites: list[tuple[str, bool, object]] = [
        ("position", above, Vec3(0.0, float(pos.y) + (-2.0 if above else 2.0), 0.0)),
        ("descending", who.descending, not who.descending),
        ("fall_distance", falling, 0.0 if falling else 3.0),
        ("falling_block", who.falling_block, not who.falling_block),
        ("walks_on_powder_snow", who.walks_on_powder_snow, not who.walks_on_powder_snow),
        ("walks_on_lava", who.walks_on_lava, not who.walks_on_lava),
        ("held_item", holding, "air" if holding else str(level[pos].block)),
    ]
    before = seen()
    for name, value, opposite in opposites if level[pos].block.data.contextual else []:
        kept = getattr(who, name)
        setattr(who, name, opposite)
        if seen() != before:
            out.tally(f"{name} {'true' if value else 'false'}")
        setattr(who, name, kept)


def _put_colliders(out: Lines, level: World, region: Aabb, who: Entity | None) -> None:
    for each in level.colliders(region, who):
        out.line(b"collider").integer(len(each.box_list()))
        if not each.is_empty:
            put_aabb(out, each.bounds())


def colliders(out: Lines, scene: Scene, entity: Entity | None, region: Aabb) -> None:
    level = scene.entered_by(entity)
    _put_colliders(out, level, region, entity)
    out.line(b"no_collision").flag(level.no_collision(region, entity))
    if entity is not None:
        _put_support(out, level.supporting_block(entity, region))


def _put_support(out: Lines, pos: BlockPos | None) -> None:
    if pos is None:
        out.line(b"support").word(b"none")
    else:
        put_position(out.line(b"support"), pos)


def collide(out: Lines, scene: Scene, entity: Entity, movement: Vec3) -> None:
    level = scene.entered_by(entity)
    _put_colliders(out, level, entity.box.expand_towards(movement), entity)
    put_vector(out.line(b"allowed"), level.collide(entity, movement))


def walk(out: Lines, scene: Scene, entity: Entity, moves: list[Vec3]) -> None:
    """Each move starts where the last ended, on the ground if that one was stopped going down."""
    level = scene.entered_by(entity)
    for movement in moves:
        allowed = level.collide(entity, movement)
        feet = entity.position + allowed
        entity.put(feet, entity.box_at(feet))  # the game takes a NaN, which `move_to` refuses
        entity.on_ground = movement.y < 0.0 and allowed.y != movement.y
        put_vector(out.line(b"at"), entity.position)
    _put_support(out, level.supporting_block(entity))


def clip(
    out: Lines,
    scene: Scene,
    entity: Entity | None,
    start: Vec3,
    end: Vec3,
    shapes: ClipShapes,
    fluids: ClipFluids,
) -> None:
    hit = scene.entered_by(entity).clip(start, end, shapes, fluids, entity)
    put_hit(out.line(b"hit"), hit)
