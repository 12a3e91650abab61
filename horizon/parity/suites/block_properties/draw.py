"""Made-up blocks whose shapes lie on the thresholds of solidity and of being a full cube."""

from horizon.parity.stream.codecs import ByName
from horizon.parity.stream.random import Random
from horizon.parity.suites.geometry.draw_shapes import Recipe, created, shape
from horizon.parity.suites.geometry.draw_values import jittered, sixteenths


def _collision(rng: Random) -> Recipe:
    kind = rng.below(3)
    if kind == 0:  # the three sizes sum to 35/16, give or take a step
        x, y = 0.5 + sixteenths(rng, 0, 8), rng.uniform(0.5, 0.99)
        return created((0.0, 0.0, 0.0), (x, y, rng.nudged(rng.nudged(2.1875 - x - y))))
    if kind == 1:  # slender, and about one block high
        bottom = 0.0 if rng.below(3) else sixteenths(rng, -8, 8)
        return created((0.1, bottom, 0.1), (rng.uniform(0.2, 0.5), rng.nudged(bottom + 1.0), 0.4))
    return shape(rng, 1)


def _nearly_full(rng: Random) -> Recipe:
    low = (jittered(rng, 0.0), jittered(rng, 0.0), 0.0)
    return created(low, (1.0, jittered(rng, 1.0), jittered(rng, 1.0)))


def synthetic(rng: Random) -> ByName:
    return {
        "collision": _collision(rng),
        "cached": not rng.one_in(8),
        "force_solid_on": rng.one_in(8),
        "force_solid_off": rng.one_in(8),
        "occlusion": _nearly_full(rng) if rng.one_in(2) else shape(rng, 1),
        "can_occlude": not rng.one_in(4),
    }
