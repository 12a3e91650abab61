"""Fixtures for the `movement` suite: keys that change, and now and then something from outside."""

from typing import Final

from mypy_extensions import i64

from horizon.blocks.registry.states import Registry
from horizon.parity.model.suite import Drawn
from horizon.parity.stream.codecs import Values
from horizon.parity.stream.random import Random
from horizon.parity.suites.movement.draw_courses import THEMES, Builder, Palette, Point
from horizon.parity.suites.movement.draw_openings import opening

_PLAYER_TICKS: Final = 200
_ITEM_TICKS: Final = 100
_FALLING_TICKS: Final = 40
_LOWEST_FOR_THINGS: Final = 150
"""From this height nothing falls out of the world in a run, where a server would remove it."""

# Its length shares no factor with the number of themes, so that each meets each.
_STYLES: Final = ["plain", "glider", "changed", "creative", "sneaker", "changed", "plain"]
_ATTRIBUTES: Final = {
    "movement_speed": [0.0, 0.02, 0.3, 1.0],
    "flying_speed": [0.0, 0.1, 0.4],
    "sneaking_speed": [0.0, 0.6, 1.0],
    "jump_strength": [0.0, 0.2, 1.5],
    "gravity": [-0.02, 0.0, 0.005, 0.048, 0.3],
    "scale": [0.0625, 0.2, 0.5, 1.0, 2.5],
    "step_height": [0.0, 0.25, 1.0, 2.5],
    "movement_efficiency": [0.5, 1.0],
    "water_movement_efficiency": [0.3, 1.0],
    "knockback_resistance": [0.4, 1.0],
}
_FRICTION_ATTRIBUTES: Final = {
    "bounciness": [0.3, 1.0],
    "friction_modifier": [0.0, 0.5, 1.5, 3.0],
    "air_drag_modifier": [0.0, 0.5, 4.0, 60.0],
}
_EFFECTS: Final = [
    "speed",
    "slowness",
    "jump_boost",
    "levitation",
    "slow_falling",
    "dolphins_grace",
    "weaving",
    "blindness",
]


def _attribute(rng: Random, choices: dict[str, list[float]]) -> Values:
    name = rng.pick(list(choices))
    values = choices[name]
    value = rng.pick(values) if rng.one_in(2) else rng.uniform(values[0], values[-1])
    return "attribute", (name, value)


def _effect(rng: Random) -> Values:
    return "effect", (rng.pick(_EFFECTS), rng.pick([0, 1, 1, 1, 2, 3, 7]))


def _wear(rng: Random, elytra: bool) -> Values:
    return "wear", (elytra, rng.one_in(2), rng.pick([0, 0, 1, 2, 3, 5]), rng.pick([0, 0, 1, 3, 6]))


def _vector(rng: Random, size: float) -> Point:
    x, y, z = rng.uniform(-size, size), rng.uniform(-size, size), rng.uniform(-size, size)
    return 0.0 if rng.one_in(4) else x, 0.0 if rng.one_in(3) else y, 0.0 if rng.one_in(4) else z


def _outside_event(rng: Random, builder: Builder, strongest: float) -> Values:
    kind = rng.below(10)
    if kind < 5:
        return "teleport", (builder.point(),)
    if kind < 8:
        return "push", (_vector(rng, rng.pick([0.004, 0.3, 0.3, 1.5, strongest])),)
    if rng.one_in(20):
        return "move", (_vector(rng, 0.02), 105)
    return "move", (_vector(rng, rng.pick([0.0004, 0.2, 1.5])), rng.between(1, 3))


def _player_event(rng: Random, builder: Builder, style: str) -> Values:
    if style == "changed" and rng.one_in(2):
        return _attribute(rng, _ATTRIBUTES) if rng.one_in(2) else _effect(rng)
    if style == "glider" and rng.one_in(2):
        return "tell", ("gliding", rng.one_in(2))
    if style == "creative" and rng.one_in(4):
        return "tell", ("flying", not rng.one_in(3))
    if rng.one_in(10):
        return "tell", ("using_item", rng.one_in(3))
    if rng.one_in(10):
        return "knockback", (
            rng.pick([0.0, 0.4, 0.4, 0.9]),
            rng.signed(rng.uniform(0.01, 3.0)),
            rng.uniform(-3.0, 3.0),
        )
    return _outside_event(rng, builder, 24.0)


def _yaw(rng: Random) -> float:
    """Along an axis, nearly along one so that walls are grazed, anywhere, or many turns round."""
    square = 45.0 * float(rng.between(-4, 4))
    grazing = 2.0 * square + rng.uniform(-12.0, 12.0)
    return rng.pick([square, grazing, rng.uniform(-180.0, 180.0), rng.uniform(-2000.0, 2000.0)])


def _holds(rng: Random, style: str, hurried: bool, most: i64) -> list[tuple[i64, Values]]:
    """Draws some keys to hold, with their ticks. At times one key is tapped twice first."""
    walk = rng.pick(["forward", "forward", "forward", "forward", "none", "backward"])
    strafe = rng.pick(["none", "none", "none", "none", "left", "right"])
    jump, sneak = rng.one_in(3), not rng.one_in(4) if style == "sneaker" else rng.one_in(7)
    pitch = rng.pick([0.0, rng.uniform(-90.0, 90.0), rng.uniform(-40.0, 40.0), rng.signed(90.0)])
    turn, tilt = rng.uniform(-15.0, 15.0), rng.uniform(-4.0, 4.0)
    steady = rng.one_in(2)
    rest = (
        sneak,
        rng.one_in(3) != hurried,
        _yaw(rng),
        pitch,
        0.0 if steady else turn,
        0.0 if steady else tilt,
    )
    parts: list[tuple[i64, str, bool]] = []
    if rng.one_in(4):
        released = (walk, False) if style in ("creative", "glider") else ("none", jump)
        jump = jump or style in ("creative", "glider")
        parts = [(1, released[0], released[1]), (rng.between(1, 2), walk, jump)]
        parts.append((rng.between(1, 7), released[0], released[1]))
    parts.append((rng.between(1, rng.pick([4, 12, 24])), walk, jump))
    holds: list[tuple[i64, Values]] = []
    for wanted, walking, jumping in parts:
        ticks = min(wanted, most)
        most -= ticks
        if ticks:
            holds.append((ticks, ("hold", (ticks, walking, strafe, jumping, *rest))))
    return holds


def _player(rng: Random, palette: Palette, bouncy: bool) -> Values:
    theme, style = THEMES[rng.index % len(THEMES)], _STYLES[rng.index % len(_STYLES)]
    builder, mode = Builder(rng, palette, theme), "survival"
    if style == "creative":
        mode = "spectator" if rng.one_in(6) else "creative"
    steps, spent = opening(rng, builder)
    if spent:
        steps.append(("teleport", (builder.point(),)))
    steps += [_attribute(rng, _FRICTION_ATTRIBUTES) for _ in range(3 if bouncy else 0)]
    if style == "glider" or rng.one_in(2):
        steps.append(_wear(rng, style == "glider" or rng.one_in(6)))
    if style == "changed":
        steps += [_attribute(rng, _ATTRIBUTES), _effect(rng), _effect(rng)]
    fenced = not rng.one_in(4)
    left: i64 = _PLAYER_TICKS - spent
    while left > 0:
        for ticks, hold in _holds(rng, style, theme == "deep", left):
            left -= ticks
            steps.append(hold)
        if rng.one_in(2):
            steps.append(_player_event(rng, builder, style))
        if not fenced and rng.one_in(2):  # or it would spend the run falling
            steps.append(("teleport", (builder.point(),)))
    return builder.course(-60, fenced), builder.point(), mode, steps


def player(registry: Registry) -> Drawn:
    palette = Palette(registry, True)
    return Drawn(25_000, lambda rng: _player(rng, palette, False))


def bouncy_player(registry: Registry) -> Drawn:
    palette = Palette(registry, True)
    return Drawn(1_000, lambda rng: _player(rng, palette, True))


def _thing(rng: Random, palette: Palette, ticks: i64) -> tuple[Values, Point, list[Values]]:
    builder = Builder(rng, palette, THEMES[rng.index % len(THEMES)])
    events: list[Values] = [("push", (_vector(rng, 0.4),))]
    while ticks > 0:
        waited = min(ticks, rng.between(1, 30))
        ticks -= waited
        events += [("wait", (waited,)), _outside_event(rng, builder, 3.0)]
    return builder.course(_LOWEST_FOR_THINGS, not rng.one_in(6)), builder.point(), events


def _item(rng: Random, palette: Palette) -> Values:
    course, start, events = _thing(rng, palette, _ITEM_TICKS)
    return course, start, rng.between(1, 1000), events


def item(registry: Registry) -> Drawn:
    palette = Palette(registry, False)
    return Drawn(4_000, lambda rng: _item(rng, palette))


def falling_block(registry: Registry) -> Drawn:
    palette = Palette(registry, False)
    return Drawn(2_000, lambda rng: _thing(rng, palette, _FALLING_TICKS))
