"""Collision and ray casting in a world of blocks, entities and a border."""

from horizon.parity.model.answers import line, lines, or_none
from horizon.parity.model.arguments import FLAG, INT, ListOf, record
from horizon.parity.model.suite import Demands, Operation, Scope, Suite
from horizon.parity.suites.geometry.types import (
    BOX,
    FINITE_MOVEMENT,
    FINITE_POINT,
    HIT_LINES,
    MOVEMENT,
    POINT,
    POSITION,
    SHAPE_LINES,
)
from horizon.parity.suites.scripts.types import ERROR_KINDS
from horizon.parity.suites.world import answer, draw
from horizon.parity.suites.world.types import (
    CELL,
    CLIP_FLUIDS,
    CLIP_SHAPES,
    ENTITY,
    ENTITY_OR_NONE,
    SCENE,
)
from horizon.world.errors import WorldError

_TRAITS = (
    "position descending fall_distance falling_block walks_on_powder_snow walks_on_lava held_item"
)
_SHAPES = "BlockState.getCollisionShape, getShape, getInteractionShape, hasLargeCollisionShape"
_PYTHON_SHAPES = "world.World.collision_shape, world.World.outline_shape"
_COLLIDER_LINES = [line("collider", boxes=INT, bounds=BOX), line("collider", boxes=INT)]

SUITE = Suite(
    "world",
    Scope(
        shows="In small scenes, the shapes that an entity meets, the colliders chosen and their "
        "order, movement with step-up, walks of 200 moves, the supporting block and ray hits are "
        "the game's.",
        does_not_show="The rest of Entity.move, the order of the game's entity index, a moving "
        "border, experimental minecarts, solids or contacts. The game keeps a fluid state's height "
        "from the first time it is asked; that cache is emptied before each cell of a ray. Rays "
        "that move a subnormal distance on an axis are left out: the game may never return.",
        imported="Cached collision shapes; outline and interaction shapes with no entity; which "
        "blocks ask about the entity; offset limits; fluid levels.",
        computed="Shapes that depend on the entity or the position, the broad phase, the border, "
        "movement and rays.",
    ),
    [
        Operation(
            record("every_state", scene=SCENE, cell=CELL, entity=ENTITY_OR_NONE),
            f"{_SHAPES}, for every state",
            _PYTHON_SHAPES,
            answer.shapes,
            draw.every_state,
            lines=[*lines(large=FLAG), *SHAPE_LINES],
            batch_size=1024,
        ),
        Operation(
            record("contextual", scene=SCENE, cell=CELL, entity=ENTITY_OR_NONE),
            f"{_SHAPES}, for blocks that ask about the entity",
            _PYTHON_SHAPES,
            answer.shapes,
            draw.contextual,
            lines=[*lines(large=FLAG), *SHAPE_LINES],
            batch_size=1024,
            quick_size=768,
        ),
        Operation(
            record("colliders", scene=SCENE, entity=ENTITY_OR_NONE, region=BOX),
            "Entity.collectAllColliders, BlockCollisions; CollisionGetter.noCollision, "
            "findSupportingBlock",
            "world.World.colliders, world.World.no_collision, world.World.supporting_block",
            answer.colliders,
            draw.colliders,
            lines=[*_COLLIDER_LINES, *lines(no_collision=FLAG), *or_none("support", pos=POSITION)],
            quick_size=512,
        ),
        Operation(
            record("overshoot", scene=SCENE, entity=ENTITY_OR_NONE, region=BOX),
            "BlockCollisions, of a block that a piston has carried further than one cell",
            "world.World.colliders, world.World.no_collision",
            answer.colliders,
            draw.overshoot,
            lines=[*_COLLIDER_LINES, *lines(no_collision=FLAG), *or_none("support", pos=POSITION)],
        ),
        Operation(
            record("collide", scene=SCENE, entity=ENTITY, movement=FINITE_MOVEMENT),
            "Entity.collide, collectAllColliders",
            "world.World.collide",
            answer.collide,
            draw.collide,
            lines=[*_COLLIDER_LINES, line("allowed", movement=MOVEMENT)],
            quick_size=512,
        ),
        Operation(
            record("walk", scene=SCENE, entity=ENTITY, moves=ListOf(FINITE_MOVEMENT)),
            "Entity.collide, each time from where the last move ended",
            "world.World.collide",
            answer.walk,
            draw.walk,
            lines=[line("at", position=POINT), *or_none("support", pos=POSITION)],
            batch_size=128,
            quick_size=4,
        ),
        Operation(
            record(
                "clip",
                scene=SCENE,
                entity=ENTITY_OR_NONE,
                start=FINITE_POINT,
                end=FINITE_POINT,
                shapes=CLIP_SHAPES,
                fluids=CLIP_FLUIDS,
            ),
            "BlockGetter.clip",
            "world.World.clip",
            answer.clip,
            draw.clip,
            lines=HIT_LINES,
            quick_size=1024,
        ),
    ],
    needs_registry=True,
    error_kinds=ERROR_KINDS | {WorldError: "OutOfScopeError"},
    demands=lambda _registry: Demands(
        [f"{trait} {value}" for trait in _TRAITS.split() for value in ("true", "false")]
    ),
)
