"""Mistakes that real reimplementations have shipped. `--quick` must catch each of them."""

import pytest

MISTAKES = {
    "no 1e-7 margin": (
        "geometry/shape_collide",
        "horizon/geometry/placed.py",
        "(low + EPSILON < end)",
        "(low < end)",
    ),
    "no margin in a shape of several cells": (
        "geometry/step_up",
        "horizon/geometry/placed.py",
        "moving.min_on(axis) + EPSILON",
        "moving.min_on(axis)",
    ),
    "a double where vanilla has a float": (
        "world/contextual",
        "horizon/blocks/behaviour/shape_rules/by_entity.py",
        "to_float(0.9)",
        "0.9",
    ),
    "truncating instead of flooring": (
        "geometry/traverse",
        "horizon/geometry/rays.py",
        "floor_int(start)",
        "int(start)",
    ),
    "a fixed Y, X, Z order": (
        "world/collide",
        "horizon/geometry/movement.py",
        "    if z_before_x(movement):",
        "    if False:",
    ),
    "shapes flattened to boxes": (
        "geometry/shape_collide",
        "horizon/geometry/movement.py",
        "shapes:\n        # Checked",
        "[__import__('horizon').geometry.shape_of(b) for s in shapes for b in s.boxes()]:\n #",
    ),
    "no position offset on bamboo": (
        "dynamic-support/uncached",
        "horizon/blocks/behaviour/shape_rules/by_place.py",
        "self.shape.move(offset_at(self.state, x, z))",
        "self.shape.move(offset_at(self.state, x, z) * 0.0)",
    ),
    "a fence confined to its cell": (
        "world/collide",
        "horizon/world/collision/colliders.py",
        "return sides == 1 or",
        "return (sides == 1 and state.cached_collision is None) or",
    ),
    "Python's min on signed zero": (
        "geometry/aabb_pair",
        "horizon/java/floats.py",
        "return -(-a - b) if a == 0.0 else a",
        "return min(a, b)",
    ),
    "a fused multiply-add": (
        "geometry/scalars",
        "horizon/geometry/scalars.py",
        "    return start + fraction * (end - start)",
        "    from fractions import Fraction as F\n"
        "    plain = start + fraction * (end - start)\n"
        "    if not 0 < abs(plain) < 1e99: return plain\n"
        "    return float(F(start) + F(fraction) * F(end - start))",
    ),
    "a repeated read dropped": (
        "survival/sequences",
        "horizon/blocks/behaviour/survival_rules/plants.py",
        "        site.block(Direction.DOWN)  # the game drops",
        "        # the game drops",
    ),
    "a fluid tag tested on the block": (
        "survival/every_state",
        "horizon/blocks/behaviour/survival_rules/plants.py",
        "(self.fluids in fluid.tags or below in self.blocks)",
        "(self.fluids in below.fluid.tags or below in self.blocks)",
    ),
    "a source where full water will do": (
        "survival/every_fluid",
        "horizon/blocks/behaviour/survival_rules/plants.py",
        "fluid.amount == 8",
        "fluid.is_source",
    ),
    "any water where a source is needed": (
        "survival/every_fluid",
        "horizon/blocks/behaviour/survival_rules/plants.py",
        'fluid.type == "minecraft:water" and fluid.is_source',
        'fluid.type.endswith("water")',
    ),
    "the middle of a face counted as its upper half": (
        "placement/crowded",
        "horizon/blocks/behaviour/click.py",
        "float(self.site.y) > 0.5",
        "float(self.site.y) >= 0.5",
    ),
    "updates run first come, first served": (
        "shape-updates/cascades",
        "horizon/world/building/update_queue.py",
        "stack.append(self._new.pop())",
        "stack.insert(0, self._new.pop(0))",
    ),
}


@pytest.mark.parametrize(("caught_by", "file", "right", "wrong"), MISTAKES.values(), ids=MISTAKES)
def test_quick_catches(horizon, checkout, caught_by, file, right, wrong):
    checkout.edit(file, right, wrong)
    (outcome,) = horizon.json("parity", caught_by, "--quick", "--jobs", 1, status=1)["suites"]
    found = outcome["mismatches"]
    assert any("error" not in each["ours"] for each in found), "a crash is not the mistake"
