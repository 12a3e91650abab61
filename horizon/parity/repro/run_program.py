"""Writes a run over a course as calls of `horizon.physics`, one step after another."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from horizon.blocks import ShulkerBox
from horizon.java import to_float
from horizon.parity.repro.literals import Source
from horizon.parity.suites.edge_cases import answer_steps as more_steps
from horizon.parity.suites.movement import answer_steps as steps
from horizon.physics import FallingBlock, Item, NotModelledError, Player, Pose

_SHOW = """def show():
    print(mover.ticks, mover.position, mover.velocity, mover.fall_distance, mover.on_ground)
    print("  collisions:", mover.horizontal_collision, mover.minor_horizontal_collision, end=" ")
    print(mover.vertical_collision, "in water, lava, snow:", mover.in_water, end=" ")
    print(mover.in_lava and mover.ticks > 0, mover.in_powder_snow, "on:", mover.supporting_block)"""
_SHOW_POSE = """
    print("  pose:", mover.pose.name, "sprinting, swimming, gliding, flying:", end=" ")
    print(mover.sprinting, mover.swimming, mover.gliding, mover.flying)"""
_DESCRIBE = [
    'print("size:", mover.width, mover.height, "eyes:", mover.eye_height, end=" ")',
    'print("step:", to_float(mover.max_up_step), "landed:", mover.vertical_collision_below)',
    'print("  water, lava:", mover.immersion.water, mover.immersion.lava, end=" ")',
    'print("eyes in water:", mover.immersion.eyes_in_water)',
]


def is_run(objects: dict[str, Any]) -> bool:
    """Whether these arguments are a course and its steps, for which the library has no objects."""
    return isinstance(objects.get("course"), steps.Course)


def written_run(source: Source, objects: dict[str, Any]) -> tuple[list[list[str]], list[str]]:
    """Add the world and the entity to `source`. Returns a function that prints, and the run."""
    course: steps.Course = objects["course"]
    _add_world(source, course)
    start = source.of(course.point(objects["start"]))
    if "mode" in objects:
        made = f"{source.imported(Player)}({start}, mode={source.of(objects['mode'])})"
    elif "number" in objects:
        made = f"{source.imported(Item)}({start}, id={objects['number']})"
    else:
        made = f"{source.imported(FallingBlock)}({start})"
    source.assign("mover", made)

    taken = objects["steps" if "mode" in objects else "events"]
    body = [line for step in taken for line in _statements(source, course, step)]
    if "number" in objects and body:
        body = ["try:", *(f"    {line}" for line in body)]
        body += [f"except {source.imported(NotModelledError)}:", '    print("buried")']
    return [[_SHOW + _SHOW_POSE * ("mode" in objects)]], body


def _add_world(source: Source, course: steps.Course) -> None:
    world = course.level
    source.of(world)
    if world.fast_lava:
        source.statements.append("world.fast_lava = True")
    # A chunk with no block in it can be absent too, and nothing falls there.
    middle_x, middle_z = course.origin.x >> 4, course.origin.z >> 4
    for x in range(middle_x - 1, middle_x + 2):
        for z in range(middle_z - 1, middle_z + 2):
            absent = f"world.set_chunk_loaded({x}, {z}, False)"
            if not world.is_chunk_loaded(x, z) and absent not in source.statements:
                source.statements.append(absent)


def _statements(source: Source, course: steps.Course, step: steps.Step) -> Iterator[str]:
    match step:
        case steps.Hold():
            for keys, same in groupby(map(source.of, step.keys)):
                yield from _repeated(f"mover.tick(world, {keys})", len(list(same)))
        case steps.Wait():
            yield from _repeated("mover.tick(world)", step.ticks)
        case steps.Move():
            yield from _repeated(f"world.move(mover, {source.of(step.movement)})", step.times)
        case steps.Push():
            yield f"mover.push({source.of(step.impulse)})"
        case steps.Teleport():
            yield f"mover.move_to({source.of(course.point(step.to))})"
        case steps.Knockback():
            yield f"mover.knockback{source.of(step.blow)}"
        case steps.SetAttribute() | steps.SetEffect():
            held = "mover.effects" if isinstance(step, steps.SetEffect) else "mover.attributes"
            ((name, value),) = step.change.items()
            yield f"{held} = {source.imported(replace)}({held}, {name}={source.of(value)})"
        case steps.Wear():
            yield f"mover.equipment = {source.of(step.equipment)}"
        case steps.Tell():
            yield f"mover.{step.state} = {step.value}"
        case more_steps.Describe():
            source.imported(to_float)
            yield from _DESCRIBE
            yield f"if isinstance(mover, {source.imported(Player)}):"
            yield '    print("  can glide:", mover.can_glide)'
        case more_steps.Remove():
            yield "mover.removed = True"
        case more_steps.SetPose():
            yield f"mover.pose = {source.imported(Pose)}.{step.pose.name}"
        case more_steps.SetLid():
            x, y, z = course.origin + step.cell
            lid = f"{source.imported(ShulkerBox)}({source.of(step.status)})"
            yield f"world.terrain.set_block_entity({x}, {y}, {z}, {lid})"
        case _:
            raise TypeError(f"no statement is known for the step {type(step).__name__}")


def _repeated(statement: str, times: int) -> list[str]:
    if times == 1:
        return [statement, "show()"]
    return [f"for _ in range({times}):", f"    {statement}", "    show()"]
