"""Puts mineflex through the suite `black-box`, as far as its list of blocks goes."""

from types import SimpleNamespace

from mineflex.data.provider import Registry
from mineflex.physics.collision import resolve_collision
from mineflex.physics.controls import ControlState
from mineflex.physics.engine import PhysicsEngine
from mineflex.types import Vec3
from mineflex.world.world import World

from horizon.candidate import Engine, UnsupportedError, parse_state

MOVES = ["full_blocks", "partial_blocks"]
RUNS = ["full_blocks", "partial_blocks", "climbing", "fluids"]
REGISTRY = Registry()
engine = Engine("mineflex")


def vector(given: SimpleNamespace) -> Vec3:
    return Vec3(given.x, given.y, given.z)


def world_of(blocks: list[SimpleNamespace]) -> World:
    """It has one definition for all states of a block, so the properties are not passed on."""
    world = World(REGISTRY)
    for each in blocks:
        definition = REGISTRY.get_block(parse_state(each.state)[0])
        if definition is None:
            raise UnsupportedError("a block is not in its registry")
        world.set_block_state(vector(each), definition.default_state_id)
    return world


@engine.answers(*(f"black-box/move_{tier}" for tier in MOVES))
def move(
    blocks: list[SimpleNamespace], player: SimpleNamespace, movement: SimpleNamespace
) -> dict[str, object]:
    body, wanted = PhysicsEngine(vector(player.position)), vector(movement)
    allowed, _, _ = resolve_collision(
        body.bounding_box, wanted, world_of(blocks), body.step_height, player.on_ground
    )
    return {"line": "moved", "position": body.position + allowed}


@engine.answers(*(f"black-box/run_{tier}" for tier in RUNS))
def run(
    blocks: list[SimpleNamespace], player: SimpleNamespace, holds: list[SimpleNamespace]
) -> list[dict[str, object]]:
    body, world = PhysicsEngine(vector(player.position)), world_of(blocks)
    lines = []
    for hold in holds:
        body.controls = ControlState(**dict.fromkeys(hold.keys, True))
        body.yaw, body.pitch = hold.yaw, hold.pitch
        for _ in range(hold.ticks):
            body.tick(world)
            motion = {"position": body.position, "velocity": body.velocity}
            lines.append({"line": "tick", **motion, "on_ground": body.on_ground})
    return lines


engine.serve()
