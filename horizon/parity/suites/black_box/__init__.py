"""Questions that any engine can answer: a plain player among plain blocks, and only the result."""

from collections.abc import Callable

from horizon.parity.model.answers import line
from horizon.parity.model.arguments import FLAG, ListOf, Record, Value, record
from horizon.parity.model.suite import Drawn, Operation, Scope, Suite
from horizon.parity.stream.batch import Draw
from horizon.parity.suites.black_box import answer, draw_moves, draw_runs, types
from horizon.parity.suites.black_box.draw_scenes import Palette
from horizon.parity.suites.geometry.types import FINITE_MOVEMENT, MOVEMENT, POINT
from horizon.world.errors import WorldError

_Tier = Callable[[Palette], Draw]
_MOVES, _RUNS = 2000, 1000
_PLAIN_BLOCKS = {"air", "stone"}
_TELLING_KEYS = ["sneak", "sprint", "left", "right", "jump"]
"""A run on plain blocks is grouped by the first of these that it uses."""


def _move(
    name: str,
    feature: str,
    tier: _Tier,
    scene: Record = types.SCENE,
    player: Record = types.PLAYER,
) -> Operation:
    return Operation(
        record(name, scene=scene, player=player, movement=FINITE_MOVEMENT),
        f"Entity.collide, of a standing player {feature}",
        "world.World.collide",
        answer.move,
        lambda registry: Drawn(_MOVES, tier(Palette(registry))),
        lines=[line("moved", position=POINT)],
        batch_size=512,
    )


def _run(name: str, feature: str, tier: _Tier) -> Operation:
    return Operation(
        record(name, scene=types.SCENE, player=types.NEW_PLAYER, holds=ListOf(types.HOLD)),
        f"ClientLevel.tickNonPassenger, of a LocalPlayer {feature}",
        "physics.Player.tick",
        answer.run,
        lambda registry: Drawn(_RUNS, tier(Palette(registry))),
        lines=[line("tick", position=POINT, velocity=MOVEMENT, on_ground=FLAG)],
        needs_client=True,
        batch_size=512,
        quick_size=24,
    )


def _cause(arguments: Value) -> str:
    """The blocks that a scene features or, if it has none, what the player does there."""
    (floor, blocks, *_), _, doing = arguments
    names = {str(state.block) for state in (floor, *(state for _, state in blocks))}
    if featured := sorted(names - _PLAIN_BLOCKS):
        return " and ".join(featured)
    if isinstance(doing, list):
        held = {key for _, keys, *_ in doing for key in keys}
        return next((f"the key {key}" for key in _TELLING_KEYS if key in held), "walking")
    x, _, z = doing
    return "mostly along z" if abs(x) < abs(z) else "mostly along x"


SUITE = Suite(
    "black-box",
    Scope(
        shows="A plain player near the origin, on a floor of 8 by 8 blocks, ends a move where the "
        "game's does, and has its position, velocity and footing after each of 20 ticks of keys. "
        "Each operation adds one feature. The blocks are all in 1.21 too. A run starts at rest "
        "and not yet on the ground, so a player on the floor lands in its second tick.",
        does_not_show="How a result was reached, far places, odd numbers, effects, attributes, or "
        "a start inside a block. A move is collision alone: no edge holds a sneaking player back "
        "and no block slows it. `world` and `movement` go further.",
        imported="Cached collision shapes; offset limits; each block's friction, speed and jump "
        "factors; tags.",
        computed="Shapes that depend on the player or the position, movement, and every tick.",
    ),
    [
        _move("move_full_blocks", "among stone", draw_moves.full_blocks),
        _move("move_partial_blocks", "at slabs, fences and the like", draw_moves.partial_blocks),
        _move("move_offsets", "at bamboo and dripstone", draw_moves.offsets),
        _move(
            "move_context",
            "at scaffolding and powder snow",
            draw_moves.context,
            player=types.PLAYER_IN_CONTEXT,
        ),
        _move(
            "move_entities",
            "at the boxes of boats and shulkers",
            draw_moves.entities,
            scene=types.SCENE_WITH_ENTITIES,
        ),
        _move(
            "move_border", "at the world border", draw_moves.border, scene=types.SCENE_WITH_BORDER
        ),
        _run("run_full_blocks", "among stone", draw_runs.full_blocks),
        _run("run_partial_blocks", "among slabs, fences and the like", draw_runs.partial_blocks),
        _run("run_surfaces", "on what is slippery, springy or sticky", draw_runs.surfaces),
        _run("run_climbing", "at ladders, vines and scaffolding", draw_runs.climbing),
        _run("run_fluids", "in water and lava", draw_runs.fluids),
    ],
    needs_registry=True,
    recorded_registry="bundled",
    error_kinds={WorldError: "OutOfScopeError"},
    cause=_cause,
)
