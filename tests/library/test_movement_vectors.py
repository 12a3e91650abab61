"""Replays what the official 26.3 JARs answered for parts of a tick, through the tick's own code.

The rows are in `movement-26.3`, inside the folder of vectors. The game ran on a stand-in entity in
a stand-in world, and `StandIn` is that world here. Rows about what is not modelled are counted.
"""

import json
import math
from collections import Counter

import pytest
from test_vectors import FOLDER, aabb, double, doubles, number, single, vec

from horizon.blocks import bundled_registry
from horizon.blocks.behaviour.motion import BlockMotion
from horizon.geometry import Aabb, BlockPos, Vec3, resolve_step_movement, shape_of
from horizon.java import to_float
from horizon.physics import (
    Attributes,
    Effects,
    Equipment,
    Input,
    Player,
    angles,
    climbing,
    jumping,
    keys,
    swimming,
    things,
    tick,
    walking,
)
from horizon.physics.controls import rise_or_sink
from horizon.physics.stats import Stats, modified_friction
from horizon.world import World
from horizon.world.collision.level import Move
from horizon.world.momentum import Immersion
from horizon.world.moving import bouncing, edges, footing
from horizon.world.moving.edition import Edition
from horizon.world.moving.move import Simulation

POINT = Aabb(-0.0, -0.0, -0.0, -0.0, -0.0, -0.0)  # moved by anything, it is exactly there
RIDING, MOB, IMPOSSIBLE = "riding", "mobs", "values that the game or Horizon refuses"


class OutOfScopeError(Exception):
    """The row is about something that Horizon does not model."""


def skip_if(condition, reason):
    if condition:
        raise OutOfScopeError(reason)


def block(material=(), **flags):
    made = BlockMotion(bundled_registry()["air"])
    for owner, values in ((made, flags), (made.material, dict(material))):
        for name, value in values.items():
            setattr(owner, name, value)
    return made


class StandIn(Simulation):
    """Every cell holds one block, and each question is answered as the row says."""

    def __init__(self, row, everywhere=None):
        super().__init__(World(bundled_registry()).level)
        self.edition = Edition("26.3")
        self.row, self.everywhere, self.asked = row, everywhere or block(), {}

    def motion_at(self, x, y, z):
        self.asked["cell"] = [x, y, z]
        return self.everywhere

    def no_collision(self, entity, region):
        self.asked["region"] = region
        clear = self.row.get("clear", self.row.get("free"))
        return clear if isinstance(clear, bool) else list(region) in [[*aabb(b)] for b in clear]

    def resolve(self, entity, movement):
        shapes = [shape_of(aabb(each)) for each in self.row["obstacles"]]
        allowed = resolve_step_movement(
            entity.box, movement, lambda _: shapes, on_ground=entity.on_ground, max_up_step=0.0
        )
        return Move(entity, movement, allowed)

    def breaks_fall(self, entity, start, end):
        self.asked["ray"] = end
        return self.row["fall_ray_hits"]


class StillStandIn(StandIn):
    """A move leaves the velocity alone."""

    def move(self, entity, movement):
        self.asked["move"] = movement
        entity.horizontal_collision = self.row["hit_wall"]
        if "y_after" in self.row:
            entity.put(Vec3(0, number(self.row["y_after"]), 0), POINT)
        return movement


class ListedStandIn(StandIn):
    """The first read is of the block at the feet, which in these rows is not at the position."""

    def motion_at(self, x, y, z):
        pos = [x, y, z] if self.asked else self.row["block_pos"]
        self.asked["cell"] = pos
        found = next((each for each in self.row["blocks"] if each["pos"] == pos), None)
        assert found, f"the game never read {pos}"
        factor = number(found["factor"])
        return block(
            {"speed_factor": factor, "jump_factor": factor},
            is_fence=found["fence"],
            is_wall_or_gate=found["wall"] or found["gate"],
            is_open_water=found["water"] or found["bubble_column"],
        )


ATTRIBUTES = {
    "jump_strength": "jump_strength",
    "gravity": "gravity",
    "gravity_attribute": "gravity",
    "air_drag_modifier": "air_drag_modifier",
    "friction_modifier": "friction_modifier",
    "entity_bounciness": "bounciness",
    "ability_speed": "flying_speed",
    "flying_speed": "flying_speed",
}
FLAGS = {
    "on_ground": "on_ground",
    "sprinting": "sprinting",
    "flying": "flying",
    "sneaking": "descending",
    "suppressing_bounce": "descending",
    "holding_ladder": "descending",
    "was_in_powder_snow": "was_in_powder_snow",
    "no_physics": "no_physics",
    "removed": "removed",
    "hit_wall": "horizontal_collision",
    "hit_y": "vertical_collision",
    "hit_below": "vertical_collision_below",
    "hit_minor": "minor_horizontal_collision",
}


def level_of(amplifier):
    skip_if(amplifier is not None and not 0 <= amplifier <= 255, IMPOSSIBLE)
    return 0 if amplifier is None else amplifier + 1


def stats_of(row):
    """The attributes are set past their ranges, as the stand-in's were."""
    attributes = Attributes()
    for key in ATTRIBUTES.keys() & row.keys():
        object.__setattr__(attributes, ATTRIBUTES[key], number(row[key]))
    effects = Effects(
        jump_boost=level_of(row.get("jump_boost")),
        levitation=level_of(row.get("levitation")),
        slow_falling=row.get("slow_falling", 0),
        dolphins_grace=row.get("dolphins_grace", 0),
    )
    stats = Stats(attributes, effects, Equipment())
    if "speed" in row:
        stats.walking_speed = stats.sprinting_speed = number(row["speed"])
    if "water_slowdown" in row:
        stats.water_drag = number(row["water_slowdown"])
        stats.water_efficiency = to_float(number(row["water_efficiency"]))
    if "air_drag" in row:
        stats.traits.air_drag = number(row["air_drag"])
    stats.traits.living = row.get("living", row["method"] not in ("move", "getBlockSpeedFactor"))
    return stats


def player_of(row):
    skip_if(row.get("riding") or row.get("steered_by_player"), RIDING)
    skip_if(row.get("ridden") and row["floats_when_ridden"], RIDING)
    skip_if(row.get("omnidirectional") or row.get("discard_friction"), MOB)
    skip_if(row.get("holding_ladder") and not row["player"], MOB)
    skip_if(row.get("no_gravity"), "entities without gravity")
    yaw = number(row.get("yaw", "00000000"))
    skip_if(not math.isfinite(yaw), IMPOSSIBLE)

    player = Player((0, 0, 0))
    player.stats = stats_of(row)
    player.traits, player.keys = player.stats.traits, Input(jump=row.get("jumping"))
    player.yaw = yaw
    player.walks_on_powder_snow = bool(row.get("leather_boots") or row.get("powder_snow_mob"))
    for key in FLAGS.keys() & row.keys():
        setattr(player, FLAGS[key], row[key])
    if "velocity" in row:
        player._velocity = vec(row["velocity"])
    if "fall_distance" in row:
        player.fall_distance = number(row["fall_distance"])
    if row.get("supporting_pos"):
        player.supporting_block = BlockPos(*row["supporting_pos"])
    feet = Vec3(0, number(row["y_before"]), 0) if "y_before" in row else player.position
    box = aabb(row["box"]) if "box" in row else POINT
    player.put(vec(row["position"]) if "position" in row else feet, box)
    return player


def velocity_after(action):
    def replay(row, player):
        action(row, player)
        return {"velocity": doubles(player.velocity)}

    return replay


def on_jump_block(row):
    return StandIn(row, block({"jump_factor": number(row["jump_factor"])}))


def jump_power(row, player):
    skip_if(number(row["multiplier"]) != 1, MOB)
    return {"value": single(jumping.jump_power(on_jump_block(row), player))}


def apply_gravity(_, player):
    skip_if(player.traits.gravity == 0, "entities without gravity")
    things.apply_gravity(player)


def push(row, player):
    skip_if(not vec(row["delta"]).is_finite(), IMPOSSIBLE)
    player.push(vec(row["delta"]))


def stroke(row, player):
    player.immersion = Immersion(1.0, 0.0, False)
    player.keys = Input(jump=row["method"] == "jumpInLiquid", sneak=row["method"] != "jumpInLiquid")
    rise_or_sink(player)
    jumping.jump_or_swim_up(StandIn(row), player)


def back_off(row, player):
    skip_if(row["mover"] not in ("SELF", "PLAYER"), "pistons and shulkers")
    player.max_up_step = number(row["step_height"])
    return {"vector": doubles(edges.back_off_from_edge(StandIn(row), player, vec(row["movement"])))}


def sink(row, player):
    x, y, z = vec(row["movement"])
    return {
        "vector": doubles([x, swimming.sunk(player, y, player.traits.gravity, row["falling"]), z])
    }


def in_fluid(row, player):
    world, method = StillStandIn(row, block(climbable=row.get("climbing", False))), row["method"]
    if method == "travelInLava" or row.get("in_water") is False:
        skip_if(number(row["jump_threshold"]) != jumping.wading_depth(player), MOB)
        player.immersion = Immersion(0.0, number(row["lava_depth"]), False)
    else:
        player.immersion = Immersion(1.0, 0.0, False)
    if method == "jumpOutOfFluid":
        world.move(player, player.velocity)
        swimming.hop_onto_bank(world, player, number(row["y_before"]))
    elif method == "travelInFluid":
        swimming.travel_in_fluid(world, player, vec(row["input"]))
    else:
        travel = swimming.travel_in_water if player.in_water else swimming.travel_in_lava
        travel(world, player, vec(row["input"]), player.traits.gravity, row["falling"])
    region = world.asked.get("region")
    answer = {"velocity": doubles(player.velocity), "free_offset": doubles(region and region.low)}
    return (
        answer if method == "jumpOutOfFluid" else {**answer, "move": doubles(world.asked["move"])}
    )


def player_travel(row, player):
    """The inherited travel did nothing, so afterwards only a flyer's climb can be compared."""
    world = StillStandIn({"hit_wall": False}, block(has_fluid=row["fluid_above"]))
    if row["swimming"]:
        swimming.steer_swimmer(world, player, number(row["look_y"]))
    answer = {"velocity_before_base": doubles(player.velocity)}
    if row["out"]["fluid_pos"]:
        answer["fluid_pos"] = world.asked["cell"]
    if row["flying"] and player.velocity.is_finite():
        before = player.velocity
        tick.travel(world, player, Vec3(0, 0, 0))
        answer["velocity"] = doubles([before.x, player.velocity.y, before.z])
    return answer


def key_impulse(row, _):
    held = Input(row["forward"] - row["backward"], row["left"] - row["right"])
    return {"impulse": [single(each) for each in keys.impulse_of(held)]}


def modify_input(row, _):
    item = number(row["item_multiplier"]) if row["using_item"] else 1.0
    sneak = to_float(number(row["sneaking_speed"])) if row["moving_slowly"] else 1.0
    wish = keys.wish_from(*map(number, row["impulse"]), item, sneak)
    return {"impulse": [single(wish.x), single(wish.z)]}


def cell_under(depth):
    def replay(row, player):
        support = block(is_fence=row["fence"], is_wall_or_gate=row["wall"] or row["gate"])
        return {"pos": list(footing.cell_under(StandIn(row, support), player, depth(row, player)))}

    return replay


def restitute(row, player):
    bounce = number(row["block_restitution"])
    floor = block({"bounce": bounce, "suppresses_bounce": row["block_suppresses_bounce"]})
    bouncing.restitute(player, floor, row["hit_x"], row["hit_z"], vec(row["moved"]))


def acceleration(row, player):
    flyer = player.copy()
    flyer.flying = True  # whose air control is a number of its own, as the stand-in's was
    return walking.acceleration(StandIn(row), flyer, number(row["friction"]))


def on_ladder(row):
    material = {"friction": number(row["friction"])} if "friction" in row else {}
    ladder = block(material, climbable=row["climbing"], is_scaffolding=row["in_scaffolding"])
    return StillStandIn(row, ladder)


def hold_on(row, player):
    player._velocity = vec(row["movement"])
    skip_if(not player.velocity.is_finite(), IMPOSSIBLE)
    climbing.hold_on(on_ladder(row), player)
    return {"vector": doubles(player.velocity), "fall_distance": double(player.fall_distance)}


def in_air(row, player):
    world = on_ladder(row)
    if row["method"] == "travelInAir":
        skip_if(row["client"] and not row["chunk_loaded"], "chunks that a client lacks")
        skip_if(row["climbing"] and not row["on_ground"], MOB)
        player.flying = not row["on_ground"]
        walking.travel_in_air(world, player, vec(row["input"]))
        answer = {"velocity": doubles(player.velocity)}
    else:
        speed = acceleration(row, player)
        answer = {"vector": doubles(walking.stride(world, player, vec(row["input"]), speed))}
    fallen = double(player.fall_distance)
    return {**answer, "move": doubles(world.asked["move"]), "fall_distance": fallen}


def move(row, player):
    """The stand-in never measured a fall, and was simply told whether a collision is minor."""
    movement, free = vec(row["movement"]), row["no_physics"]
    skip_if(not (free or row["authoritative"]), "entities that the other side moves")
    skip_if(row["piston_movement"] and not free, "pistons and shulkers")
    player.stuck_multiplier = vec(row["stuck_multiplier"])
    if row["edge_movement"] and not free:
        movement = vec(row["edge_movement"])
        if player.stuck_multiplier.length_sqr() > 1e-7:
            player.stuck_multiplier = Vec3(1, 1, 1)
    skip_if(not vec(row["out"]["position"]).is_finite(), IMPOSSIBLE)
    skip_if(not max(map(abs, [*player.position, *movement])) < 1e7 and not free, IMPOSSIBLE)
    world = StandIn(row, block({"speed_factor": number(row["speed_factor"])}))
    world.move(player, movement)
    answer = {key: getattr(player, FLAGS[key]) for key in row["out"].keys() & FLAGS.keys()}
    if row["wall_is_minor"]:
        del answer["hit_minor"]
    if free or not (player.on_ground or movement.y * player.traits.gravity < 0):
        answer["fall_distance"] = double(player.fall_distance)
    for key in ("position", "velocity", "stuck_multiplier"):
        answer[key] = doubles(getattr(player, key))
    return {**answer, "fall_ray_end": doubles(world.asked.get("ray"))}


def out_of_scope(reason):
    return lambda *_: skip_if(True, reason)


def value(function, bits=single):
    return lambda row, player: {"value": bits(function(row, player))}


REPLAYS = {
    "getJumpBoostPower": value(lambda _, player: player.stats.jump_bonus),
    "getJumpPower": jump_power,
    "jumpFromGround": velocity_after(lambda r, p: jumping.jump_from_ground(on_jump_block(r), p)),
    "getGravity": value(lambda _, player: player.traits.gravity, double),
    "getEffectiveGravity": value(lambda _, player: bouncing.effective_gravity(player), double),
    "applyGravity": velocity_after(apply_gravity),
    "jumpInLiquid": velocity_after(stroke),
    "goDownInWater": velocity_after(stroke),
    "addDeltaMovement": velocity_after(push),
    "getFlyingSpeed": value(lambda _, player: walking.air_control(player)),
    "getAirDrag": value(lambda _, player: player.traits.air_drag),
    "maybeBackOffFromEdge": back_off,
    "getFluidFallingAdjustedMovement": sink,
    "floatInLiquidWhileRidden": out_of_scope(RIDING),
    **dict.fromkeys(["jumpOutOfFluid", "travelInWater", "travelInLava", "travelInFluid"], in_fluid),
    "travel": player_travel,
    "isAffectedByFluids": out_of_scope("questions that the tick does not ask apart"),
    "tick": key_impulse,
    "modifyInput": modify_input,
    "getOnPos": cell_under(lambda *_: to_float(1e-5)),
    "getOnPosLegacy": cell_under(lambda *_: footing.TREAD_DEPTH),
    "getBlockPosBelowThatAffectsMyMovement": cell_under(lambda _, p: p.traits.floor_depth),
    "getOnPos(float)": cell_under(lambda row, _: number(row["offset"])),
    "getBlockJumpFactor": value(lambda row, p: footing.jump_factor(ListedStandIn(row), p)),
    "getBlockSpeedFactor": value(lambda row, p: footing.speed_factor(ListedStandIn(row), p)),
    "restituteMovementAfterCollisions": velocity_after(restitute),
    "computeModifiedFriction": value(
        lambda row, player: modified_friction(
            number(row["friction"]), player.stats.friction_modifier
        )
    ),
    "getInputVector": lambda row, _: {
        "vector": doubles(
            angles.thrust(vec(row["input"]), *map(number, (row["speed"], row["yaw"])))
        )
    },
    "getFrictionInfluencedSpeed": value(acceleration),
    "handleOnClimbable": hold_on,
    "handleRelativeFrictionAndCalculateMovement": in_air,
    "travelInAir": in_air,
    "move": move,
}
FILES = [
    "edge-backoff",
    "entity-move",
    "living-air",
    "living-fluid",
    "living-motion",
    "local-input",
]


def canonical(answer):
    """Any NaN equals any other."""
    if isinstance(answer, list):
        return [canonical(each) for each in answer]
    is_nan = isinstance(answer, str) and math.isnan(number(answer))
    return "NaN" if is_nan else answer


@pytest.mark.parametrize("name", [*FILES, "movement-support", "player-travel", "restitution"])
def test_movement_vectors(name, capsys):
    path = FOLDER / "movement-26.3" / f"{name}.jsonl"
    if not path.is_file():
        pytest.skip(f"no movement-26.3/{path.name}: set HORIZON_VECTORS to a folder of vectors")
    replayed, skipped, wrong = 0, Counter(), []
    for line, row in enumerate(map(json.loads, path.read_text().splitlines()), 1):
        try:
            ours = REPLAYS[row["method"]](row, player_of(row))
        except OutOfScopeError as reason:
            skipped[str(reason)] += 1
            continue
        replayed += 1
        wrong += [(line, key) for key in ours if canonical(ours[key]) != canonical(row["out"][key])]
    with capsys.disabled():
        reasons = "".join(f"; {count} for {reason}" for reason, count in skipped.most_common())
        print(f"\n{name}: {replayed} rows replayed, {skipped.total()} skipped{reasons}")
    assert replayed
    assert not wrong
