"""The library's side of the `world` suite. `Scene.java` and `Movers.java` are the twins."""

from typing import Final, final

from mypy_extensions import i64

from horizon.blocks.behaviour.shapes import interaction_shape
from horizon.blocks.block_entities import MovingPiston, ShulkerBox
from horizon.geometry.aabb import Aabb
from horizon.geometry.positions import BlockPos
from horizon.geometry.vec3 import ZERO, Vec3
from horizon.parity.stream.lines import Lines
from horizon.parity.stream.reader import Reader
from horizon.parity.suites.geometry.answer_values import (
    aabb,
    position,
    put_aabb,
    put_hit,
    put_position,
    put_shape,
    put_vector,
    vector,
)
from horizon.parity.suites.scripts.answer import block_entity, registry_of, state
from horizon.world.collision.border import Border
from horizon.world.collision.clipping import ClipFluids, ClipShapes
from horizon.world.entities import Entity
from horizon.world.storage.terrain import require_inside
from horizon.world.world import World

SIDE: Final = 8
KINDS: Final = ["mob", "mob_in_leather_boots", "rabbit", "strider", "falling_block"]
HELD_ITEMS: Final = ["air", "stone", "light", "scaffolding"]
_SHAPES: Final = list(ClipShapes)
_FLUIDS: Final = list(ClipFluids)


@final
class Scene:
    def __init__(self, f: Reader) -> None:
        level, origin, ground = World(registry_of(f)), position(f), state(f)
        self.level: Final = level
        self.origin: Final = origin
        self.vehicle: Entity | None = None
        require_inside(origin.x + SIDE, origin.y + SIDE, origin.z + SIDE)
        for z in range(origin.z, origin.z + SIDE):
            for x in range(origin.x, origin.x + SIDE):
                level.terrain.set_block(x, origin.y, z, ground)

    def cell(self, f: Reader) -> BlockPos:
        return BlockPos(
            self.origin.x + f.byte(), self.origin.y + f.byte(), self.origin.z + f.byte()
        )

    def entity(self, f: Reader) -> Entity:
        kind, entity = f.byte(), Entity(vector(f), f.single(), f.single())
        entity.max_up_step, entity.on_ground, entity.descending = f.single(), f.flag(), f.flag()
        entity.fall_distance, held = f.double(), HELD_ITEMS[f.byte()]
        entity.walks_on_powder_snow = 1 <= kind <= 2
        entity.walks_on_lava, entity.falling_block = kind == 3, kind == 4
        entity.held_item = "air" if entity.falling_block else held  # it has no hand
        entity.vehicle = self.vehicle
        return entity

    def asker(self, f: Reader) -> Entity | None:
        return self.entity(f) if f.flag() else None


def scene(f: Reader) -> Scene:
    built = Scene(f)
    level = built.level
    for _ in range(f.byte()):
        pos = built.cell(f)
        level.terrain.set_block(pos.x, pos.y, pos.z, state(f))
        inside = block_entity(f)
        level.terrain.set_block_entity(
            pos.x, pos.y, pos.z, inside if isinstance(inside, ShulkerBox | MovingPiston) else None
        )
    for _ in range(f.byte()):
        pos = built.cell(f)
        level.set_chunk_loaded(pos.x >> 4, pos.z >> 4, False)
    if f.flag():
        level.border = Border(f.double(), f.double(), f.double())
    for _ in range(f.byte()):
        other = Entity(ZERO)
        other.box, other.collidable, other.spectator = aabb(f), f.flag(), f.flag()
        built.vehicle = other if f.flag() else built.vehicle
        level.entities.append(other)
    return built


def shapes(f: Reader, out: Lines) -> None:
    here = scene(f)
    level, pos, who = here.level, here.cell(f), here.asker(f)
    out.line(b"large").flag(level[pos].has_large_collision)
    put_shape(out, level.collision_shape(pos, who))
    put_shape(out, level.outline_shape(pos, who))
    put_shape(out, interaction_shape(level[pos]))
    if who is not None:
        _tally_what_decided(out, level, pos, who)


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


def colliders(f: Reader, out: Lines) -> None:
    here = scene(f)
    who, region = here.asker(f), aabb(f)
    _put_colliders(out, here.level, region, who)
    out.line(b"no_collision").flag(here.level.no_collision(region, who))
    if who is not None:
        _put_support(out, here.level.supporting_block(who, region))


def _put_support(out: Lines, pos: BlockPos | None) -> None:
    if pos is None:
        out.line(b"support").word(b"none")
    else:
        put_position(out.line(b"support"), pos)


def collide(f: Reader, out: Lines) -> None:
    here = scene(f)
    who, movement = here.entity(f), vector(f)
    _put_colliders(out, here.level, who.box.expand_towards(movement), who)
    put_vector(out.line(b"allowed"), here.level.collide(who, movement))


def walk(f: Reader, out: Lines) -> None:
    """Each move starts where the last ended, on the ground if that one was stopped going down."""
    here = scene(f)
    who = here.entity(f)
    moves: i64 = f.byte()
    for _ in range(moves):
        movement = vector(f)
        allowed = here.level.collide(who, movement)
        feet = who.position + allowed
        who.put(feet, who.box_at(feet))  # the game takes a NaN, which `move_to` refuses
        who.on_ground = movement.y < 0.0 and allowed.y != movement.y
        put_vector(out.line(b"at"), who.position)
    _put_support(out, here.level.supporting_block(who))


def clip(f: Reader, out: Lines) -> None:
    here = scene(f)
    who = here.asker(f)
    hit = here.level.clip(vector(f), vector(f), _SHAPES[f.byte()], _FLUIDS[f.byte()], who)
    put_hit(out.line(b"hit"), hit)
