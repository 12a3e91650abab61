"""Fixtures that are each built for one threshold or one rare rule, which chance would miss.

The questions are those of other suites. Most kinds of fixture kill a survivor of `make mutate`.
"""

from collections.abc import Callable
from dataclasses import replace

from horizon.blocks import Registry
from horizon.blocks.block_entities import SHULKER_STATUSES
from horizon.parity.model.answers import line
from horizon.parity.model.arguments import FLAG, INT, Choice, ListOf, Type, Variant, members, record
from horizon.parity.model.suite import Drawn, Operation, Scope, Suite, drawn
from horizon.parity.stream.batch import Draw
from horizon.parity.suites import geometry, movement, placement, shape_updates
from horizon.parity.suites.edge_cases import (
    answer_steps,
    draw_cascades,
    draw_clicks,
    draw_geometry,
    draw_runs,
)
from horizon.parity.suites.geometry.types import DISTANCE, FLOAT_DISTANCE, POSITION
from horizon.parity.suites.movement.types import CELL, EVENT, STEP
from horizon.parity.suites.sites.bindings import also_named
from horizon.physics import Pose


def _extended(steps: Variant) -> Variant:
    more = Variant(steps.name, dict(steps.cases))
    return more.case("describe", answer_steps.Describe).case("remove", answer_steps.Remove)


_STEP = (
    _extended(STEP)
    .case("pose", answer_steps.SetPose, pose=members("pose", Pose))
    .case("lid", answer_steps.SetLid, cell=CELL, status=Choice("lid", tuple(SHULKER_STATUSES)))
)

_SIZES = dict.fromkeys(("width", "height", "eye_height", "max_up_step"), FLOAT_DISTANCE)
_BODY_LINES = [
    line("body", **_SIZES, vertical_collision_below=FLAG, on=POSITION),
    line("fluids", water=DISTANCE, lava=DISTANCE, eyes_in_water=FLAG),
]


def _again(
    suite: Suite, name: str, fixtures: Callable[[Registry], Drawn], quick: int, **changed: Type
) -> Operation:
    """Put another suite's question, with other fixtures."""
    asked = suite.operation(name)
    arguments = record(name, **(asked.arguments.fields | changed))
    return replace(asked, arguments=arguments, fixtures=fixtures, quick_size=quick, batch_size=1024)


_PLAYER = _again(movement.SUITE, "player", draw_runs.player, 512, steps=ListOf(_STEP))
_ITEM = _again(movement.SUITE, "item", draw_runs.item, 128, events=ListOf(_extended(EVENT)))
_ITEM_LINES = [each for each in _ITEM.lines if each.name != "buried"]
_GEOMETRY: dict[str, tuple[Draw, int]] = {
    "vec3": (draw_geometry.vec3, 128),
    "block_pos": (draw_geometry.block_pos, 32),
    "aabb_vector": (draw_geometry.aabb_vector, 256),
    "aabb_clip": (draw_geometry.aabb_clip, 64),
    "shape_build": (draw_geometry.shape_build, 256),
    "shape_join": (draw_geometry.shape_join, 512),
    "shape_collide": (draw_geometry.shape_collide, 256),
    "shape_index": (draw_geometry.shape_index, 32),
    "shape_occludes": (draw_geometry.shape_occludes, 128),
    "step_heights": (draw_geometry.step_heights, 64),
    "traverse": (draw_geometry.traverse, 32),
    "sweep": (draw_geometry.sweep, 128),
}
"""These have as many quick fixtures in each half of their corpus, which is eight times as large."""

SUITE = Suite(
    "edge-cases",
    Scope(
        shows="At thresholds and in rare arrangements, the questions of the suites geometry, "
        "movement, placement and shape-updates get the game's answers. Runs also have open "
        "shulker boxes, removed entities and set poses.",
        does_not_show="Whatever else those suites leave out. The fixtures aim at the thresholds "
        "in Horizon's code, so they would miss one that only the game has.",
        imported="As in those suites.",
    ),
    [
        *(
            _again(geometry.SUITE, name, drawn(16 * quick, draw), quick)
            for name, (draw, quick) in _GEOMETRY.items()
        ),
        replace(
            _PLAYER, lines=[*_PLAYER.lines, *_BODY_LINES, line("player", pose=INT, can_glide=FLAG)]
        ),
        replace(_ITEM, lines=[*_ITEM_LINES, *_BODY_LINES]),
        replace(
            _again(placement.SUITE, "crowded", draw_clicks.clicks, 256), vanilla="BlockItem.place"
        ),
        _again(shape_updates.SUITE, "cascades", draw_cascades.cascades, 128),
    ],
    needs_registry=True,
    recorded_registry="bundled",
    error_kinds=geometry.SUITE.error_kinds | movement.SUITE.error_kinds,
    also_named=also_named,
)
