"""The library's side of the `black-box` suite."""

from typing import Final

from horizon.blocks.registry.states import BlockState, Registry
from horizon.geometry.aabb import Aabb
from horizon.geometry.positions import BlockPos
from horizon.geometry.vec3 import Vec3
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.geometry.answer_values import put_vector
from horizon.physics.keys import Input
from horizon.physics.player import Player
from horizon.world.collision.border import Border
from horizon.world.entities import Entity
from horizon.world.errors import WorldError
from horizon.world.world import World

LAST_CELL: Final = 7

Placed = list[tuple[BlockPos, BlockState]]


def scene(registry: Registry, floor: BlockState, blocks: Placed) -> World:
    world = World(registry)
    world.fill((0, 0, 0), (LAST_CELL, 0, LAST_CELL), floor)
    for cell, state in blocks:
        world[cell] = state
    return world


def scene_with_entities(
    registry: Registry, floor: BlockState, blocks: Placed, entities: list[Aabb]
) -> World:
    world = scene(registry, floor, blocks)
    for box in entities:
        world.entities.append(Entity(box.bottom_center, box=box, collidable=True))
    return world


def scene_with_border(
    registry: Registry, floor: BlockState, blocks: Placed, border: Border
) -> World:
    world = scene(registry, floor, blocks)
    world.border = border
    return world


def player(position: Vec3, on_ground: bool) -> Entity:
    return Entity(position, on_ground=on_ground)


def player_in_context(
    position: Vec3, on_ground: bool, sneaking: bool, leather_boots: bool, fall_distance: float
) -> Entity:
    built = player(position, on_ground)
    built.descending, built.walks_on_powder_snow = sneaking, leather_boots
    built.fall_distance = fall_distance
    return built


def new_player(position: Vec3) -> Player:
    return Player(position)


def hold(ticks: int, keys: list[str], yaw: float, pitch: float) -> list[Input]:
    """Gives the input of each tick for which these keys are held."""
    forward = ("forward" in keys) - ("back" in keys)
    strafe = ("left" in keys) - ("right" in keys)
    jump, sneak, sprint = "jump" in keys, "sneak" in keys, "sprint" in keys
    return [Input(forward, strafe, jump, sneak, sprint, yaw, pitch)] * ticks


def _require_room(world: World, who: Entity) -> None:
    """No fixture starts inside anything, and this keeps a shrunk one from doing so."""
    if not world.no_collision(who.box.inflate(-1.0e-7), who):
        raise WorldError("the player starts inside something; move it, or use the suite `world`")


def move(out: Lines, scene: World, player: Entity, movement: Vec3) -> None:
    _require_room(scene, player)
    put_vector(out.line(b"moved"), player.position + scene.collide(player, movement))


def run(out: Lines, scene: World, player: Player, holds: list[list[Input]]) -> None:
    _require_room(scene, player)
    for held in holds:
        for keys in held:
            player.tick(scene, keys)
            put_vector(out.line(b"tick"), player.position)
            put_vector(out, player.velocity)
            out.flag(player.on_ground)
