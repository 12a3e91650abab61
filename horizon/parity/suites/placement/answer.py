"""The library's side of the `placement` suite."""

from mypy_extensions import i64

from horizon.blocks.behaviour.building import state_for_placement
from horizon.blocks.behaviour.items import items_of
from horizon.blocks.registry.states import Block, BlockState
from horizon.geometry.aabb import Aabb
from horizon.geometry.positions import BlockHit
from horizon.geometry.vec3 import ZERO, Vec3
from horizon.parity.stream.lines import Lines
from horizon.parity.suites.sites.answer import dice, put_changes, put_ticks
from horizon.world.building.builder import placer_of
from horizon.world.entities import Entity
from horizon.world.world import World


def player(position: Vec3, yaw: float, pitch: float, sneaking: bool) -> Entity:
    """Builds the player who clicks."""
    return Entity(position, yaw=yaw, pitch=pitch, descending=sneaking)


def binding(block: Block) -> str:
    """Names the game class whose rule places the block."""
    return block.data.declared["getStateForPlacement"]


def place(
    out: Lines,
    site: World,
    item: BlockState,
    hit: BlockHit,
    player: Entity,
    operator: bool,
    others: list[Aabb],
    roll: i64,
) -> None:
    site.building.random = dice(roll)
    for box in others:
        site.entities.append(Entity(ZERO, box=box))
    changes = site.place(item.block.name, hit, player, operator=operator)
    outcome = "placed" if changes.refusal is None else "refused"
    out.line(outcome.encode())
    out.tally(f"{binding(item.block)} {outcome}")
    out.tally(f"{items_of(site.registry).named(item.block.name).data.placing_class} {outcome}")
    put_changes(out, changes)


def choose(
    out: Lines,
    site: World,
    block: BlockState,
    item: BlockState,
    hit: BlockHit,
    player: Entity,
    roll: i64,
) -> None:
    site.building.random = dice(roll)
    editor, held = site.building.editor(), items_of(site.registry).named(item.block.name)
    click = held.click(editor, placer_of(player, held, True), hit, editor.site(hit.pos))
    state = state_for_placement(block.block, click)
    out.line(b"replacing").flag(click.replacing)
    out.line(b"state").word(b"none" if state is None else state.name.encode())
    put_ticks(out, editor.ticks)
    if state is not None:
        out.tally(f"{binding(block.block)} chose")
