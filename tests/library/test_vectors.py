"""Replays answers that were taken from the game by other means than our adapters.

The folder is HORIZON_VECTORS, else `shared/vectors` beside the checkout; it may hold any subset.
"""

import hashlib
import json
import math
import os
import struct
from itertools import islice
from pathlib import Path

import pytest
from conftest import ROOT

from horizon import blocks as b
from horizon import geometry as g
from horizon.geometry import Aabb, Axis, BlockPos, BooleanOp, Direction, Vec3

FOLDER = Path(os.environ.get("HORIZON_VECTORS") or ROOT.parent / "shared" / "vectors")
VERSION = "26.1.2"


def number(bits):
    return struct.unpack(">d" if len(bits) == 16 else ">f", bytes.fromhex(bits))[0]


def numbers(row):
    return [number(bits) for bits in row]


def double(value):
    return "7ff8000000000000" if math.isnan(value) else struct.pack(">d", value).hex()


def single(value):
    bits = "7fc00000" if math.isnan(value) else struct.pack(">f", value).hex()
    assert double(number(bits)) == double(value), f"{value} is not a float"
    return bits


def doubles(values):
    return None if values is None else [double(value) for value in values]


def vec(row):
    return Vec3(*numbers(row))


def aabb(row):
    return Aabb(*numbers(row))


def side(word):
    return Direction[word.upper()]


def shape(recipe):
    match recipe["make"]:
        case "empty" | "block" as kind:
            return g.EMPTY if kind == "empty" else g.BLOCK
        case "create":
            return g.create(*numbers(recipe["box"]))
        case "grid":
            grid = recipe["grid"]
            axes = [each if isinstance(each, int) else numbers(each) for each in grid["coords"]]
            return g.from_layout(
                g.Layout(grid["kind"], axes, grid["cells"], grid["first"], grid["last"])
            )
        case "move":
            return shape(recipe["of"]).move(vec(recipe["by"]))
    return joined(recipe["make"], shape(recipe["a"]), shape(recipe["b"]), recipe["fn"])


def joined(how, first, second, op):
    return (first.join if how == "join" else first.join_unoptimized)(second, BooleanOp[op])


def grid(of):
    layout = g.layout_of(of)
    return {
        "kind": layout.kind,
        "coords": [each if isinstance(each, int) else doubles(each) for each in layout.axes],
        "cells": layout.cells,
        "first": list(layout.first),
        "last": list(layout.last),
        "boxes": [doubles(box) for box in of.boxes()],
    }


class World(b.BlockView):
    def __init__(self, registry, row):
        self.air, self.row, self.reads = registry["air"], row, []
        self.blocks = {tuple(pos): registry[name] for pos, name in row.get("world", [])}
        self.entities = {
            tuple(each["pos"]): b.ShulkerBox(each["status"].lower(), number(each["progress"]))
            for each in row.get("blockEntities", [])
        }

    def read(self, kind, pos, answer):
        self.reads.append([kind, list(pos)])
        return answer

    def block_state(self, *pos):
        return self.read("block", pos, self.blocks.get(pos, self.air))

    def fluid_state(self, *pos):
        return self.read("fluid", pos, self.blocks.get(pos, self.air).fluid)

    def brightness(self, *pos):
        return self.read("light", pos, self.row["light"])

    def block_entity(self, *pos):
        return self.read("blockEntity", pos, self.entities.get(pos))

    def piston_exclusion(self):
        return side(self.row["noClip"]) if self.row.get("noClip") else None


def vec3(row, _):
    match row["op"]:
        case "directionFromRotation":
            return {"out": doubles(Vec3.from_rotation(number(row["pitch"]), number(row["yaw"])))}
        case "rotation":
            return dict(zip(("pitch", "yaw"), map(single, vec(row["v"]).rotation()), strict=True))
        case "normalize":
            return {"out": doubles(vec(row["v"]).normalize())}
    turn = getattr(vec(row["v"]), f"{row['op'][0]}_rot")
    return {"out": doubles(turn(number(row["radians"])))}


def trig(row, _):
    if row["op"] == "sincos":
        return {"sin": single(g.sin(number(row["x"]))), "cos": single(g.cos(number(row["x"])))}
    table = [g.sin((i + 0.5) / 10430.378350470453) for i in range(65536)]
    return {"sha256": hashlib.sha256(struct.pack(">65536f", *table)).hexdigest()}


def boxes(row, _):
    box = aabb(row["box"])
    match row["op"]:
        case "clip":
            return {"out": doubles(box.clip(vec(row["from"]), vec(row["to"])))}
        case "intersect":
            other = aabb(row["other"])
            return {"out": doubles(box & other), "intersects": box.intersects(other)}
    change = box.contract if row["op"] == "contract" else box.expand_towards
    return {"out": doubles(change(vec(row["by"])))}


def shape_create(row, _):
    return {"out": grid((g.box if row["op"] == "box" else g.create)(*numbers(row["box"])))}


def shape_join(row, _):
    first = shape(row["a"])
    second = first if row["b"] == "a" else shape(row["b"])
    return {
        "out": grid(joined(row["op"], first, second, row["fn"])),
        "notEmpty": first.join_is_not_empty(second, BooleanOp[row["fn"]]),
    }


def shape_collide(row, _):
    axis, shapes = Axis[row["axis"].upper()], map(shape, row["shapes"])
    return {"out": double(g.collide(axis, aabb(row["box"]), shapes, number(row["distance"])))}


def shape_clip(row, _):
    hit = shape(row["shape"]).clip(vec(row["from"]), vec(row["to"]), BlockPos(*row["pos"]))
    return {
        "out": hit
        and {
            "location": doubles(hit.location),
            "direction": hit.direction.name.lower(),
            "pos": list(hit.pos),
            "inside": hit.inside,
        }
    }


def shape_closest(row, _):
    return {"out": doubles(shape(row["shape"]).closest_point_to(vec(row["point"])))}


def face_support(row, _):
    of, towards = shape(row["shape"]), side(row["direction"])
    tests = {kind.name.lower(): b.is_supporting(of, towards, kind) for kind in b.SupportType}
    return {"face": grid(of.face(towards)), "sameAsInput": of.face(towards) is of, **tests}


def entity_collide(row, _):
    box, movement, step = aabb(row["box"]), vec(row["movement"]), number(row["maxUpStep"])
    bounds = g.entity_collision_bounds(box, movement, step, minecraft=VERSION)
    queries = [["entities", doubles(bounds)]]

    def colliders(region):
        queries.append(["blocks", doubles(region)])
        border = [row["borderShape"]] if row["borderShape"] else []
        later = row["extraStepShapes"] if len(queries) > 2 else []
        return map(shape, row["entityShapes"] + border + row["blockShapes"] + later)

    out = g.resolve_step_movement(
        box, movement, colliders, on_ground=row["onGround"], max_up_step=step
    )
    return {"out": doubles(out), "queries": queries}


def finite_or_refused(row, keys, path):
    """Non-finite paths are refused on purpose, whatever the game made of them."""
    if all(math.isfinite(value) for key in keys for value in numbers(row[key])):
        return list(islice(path(), row["stopAt"]))
    with pytest.raises(g.NonFiniteError):
        path()
    return None


def traverse_blocks(row, _):
    ends = vec(row["from"]), vec(row["to"])
    visits = finite_or_refused(row, ["from", "to"], lambda: g.traverse_blocks(*ends))
    if visits is None:
        return {}
    return {"visits": [list(pos) for pos in visits], "stopped": len(visits) == row["stopAt"]}


def sweep_blocks(row, _):
    path = vec(row["from"]), vec(row["to"]), aabb(row["boxAtTarget"])
    keys = ["from", "to", "boxAtTarget"]
    visits = finite_or_refused(row, keys, lambda: g.sweep_intersected_blocks(*path))
    if visits is None:
        return {}
    return {"visits": [[*pos, step] for pos, step in visits], "out": len(visits) < row["stopAt"]}


def piston(row, registry):
    moving = b.MovingPiston(
        registry[row["movedState"]],
        side(row["direction"]),
        extending=row["extending"],
        source=row["source"],
        progress=number(row["progress"]),
    )
    return {"out": grid(b.piston_shape(moving, World(registry, row), BlockPos(*row["pos"])))}


def offsets(row, registry):
    place = registry[row["state"]], World(registry, row), BlockPos(*row["pos"])
    return {
        "offset": doubles(b.block_offset(place[0], place[2])),
        "boxes": [doubles(box) for box in b.collision_shape(*place).boxes()],
        "sturdy": {
            kind.name.lower(): [
                d.name.lower() for d in Direction if b.is_face_sturdy(*place, d, kind)
            ]
            for kind in b.SupportType
        },
    }


def can_survive(row, registry):
    world = World(registry, row)
    out = b.can_survive(registry[row["state"]], world, BlockPos(*row["pos"]))
    return {"out": out, "reads": world.reads}


REPLAYS = {"aabb": boxes} | {
    replay.__name__: replay
    for replay in (
        *(vec3, trig, shape_create, shape_join, shape_collide, shape_clip, shape_closest),
        *(
            face_support,
            entity_collide,
            traverse_blocks,
            sweep_blocks,
            piston,
            offsets,
            can_survive,
        ),
    )
}
ERRORS = {"IllegalArgumentException": (g.CoordinateError, g.IllegalJoinError)}


@pytest.mark.parametrize("name", REPLAYS)
def test_vectors(name, capsys):
    path = FOLDER / f"{name}.jsonl"
    if not path.is_file():
        pytest.skip(f"no {path.name}: set HORIZON_VECTORS to a folder of vectors")
    registry, replayed = b.bundled_registry(VERSION), 0
    for line, row in enumerate(map(json.loads, path.read_text().splitlines()), 1):
        if "error" in row:
            with pytest.raises(ERRORS[row["error"]]):
                REPLAYS[name](row, registry)
        else:
            ours = REPLAYS[name](row, registry)
            assert ours == {key: row[key] for key in ours}, f"{path.name}:{line}"
        replayed += 1
    with capsys.disabled():
        print(f"\n{name}: {replayed} rows replayed")
    assert replayed
