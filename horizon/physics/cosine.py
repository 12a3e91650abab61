"""`Math.cos` as HotSpot computes it on x86-64, for the angles at which a player glides.

Java lets this function be off by a last place, and the C library's is off elsewhere. So the method
is fixed here: the angle is split into a multiple of pi/32 and a rest, the first is looked up, and
short series give the second. The order of every sum matters.
"""

from typing import Final

_STEPS_PER_RADIAN: Final = 10.185916357881302
# The step, pi/32, in three parts. The first two are short, so that their multiples are exact.
_STEP_HIGH: Final = 0.09817477042088285
_STEP_MIDDLE: Final = 3.798187816439979e-12
_STEP_LOW: Final = 1.2639164054974691e-22

# At each multiple of the step: the cosine, a float of what that lacks, the power of two that is
# nearest to the slope, and the rest of the slope.
_KNOTS: Final = [
    (1.0, 0.0, 0.0, 0.0),
    (0.9951847266721969, -4.248691455392459e-17, -0.125, 0.026982859670439396),
    (0.9807852804032304, 1.8546939469906805e-17, -0.25, 0.05490967798387173),
    (0.9569403357322088, 4.055386956300452e-17, -0.25, -0.040284677254462366),
    (0.9238795325112867, 1.7645047904427988e-17, -0.5, 0.11731656763491023),
    (0.881921264348355, -1.9843248949424382e-17, -0.5, 0.02860326317400235),
    (0.8314696123025452, 1.4073856703154585e-18, -0.5, -0.055570233019602226),
    (0.773010453362737, -3.256590550158814e-17, -0.5, -0.1343932841636455),
    (0.7071067811865476, -4.833646783938113e-17, -0.5, -0.20710678118654752),
    (0.6343932841636455, 1.042090159346246e-17, -1.0, 0.22698954663726303),
    (0.5555702330196022, 4.709410873377549e-17, -1.0, 0.16853038769745476),
    (0.47139673682599764, 6.516678171793318e-18, -1.0, 0.11807873565164496),
    (0.3826834323650898, -1.0050773010930708e-17, -1.0, 0.07612046748871325),
    (0.2902846772544624, -1.8927978564718132e-17, -1.0, 0.043059664267791134),
    (0.19509032201612828, -7.991079223603255e-18, -1.0, 0.019214719596769552),
    (0.0980171403295606, -1.6345824060817233e-18, -1.0, 0.004815273327803114),
    (0.0, 0.0, -1.0, 0.0),
]


def cosine(radians: float) -> float:
    """Returns `Math.cos` of an angle within a quarter turn of zero."""
    angle = abs(radians)
    steps = int(angle * _STEPS_PER_RADIAN + 0.5)
    value, value_rest, slope_power, slope_rest = _KNOTS[steps]
    slope = slope_rest + slope_power

    rough, middle = angle - steps * _STEP_HIGH, steps * _STEP_MIDDLE
    rest = rough - middle
    excess = steps * _STEP_LOW - ((rough - rest) - middle)
    correction = excess * (value * rest - slope) + value_rest

    square = rest * rest
    fourth = square * square
    odd = (1 / 120 * square - 1 / 6) + (1 / 362880 * rough * rest - 1 / 5040) * fourth
    even = (1 / 24 * square - 1 / 2) + (1 / 40320 * rough * rest - 1 / 720) * fourth

    # The two large terms are added first, and what each sum rounds away is kept.
    large, medium = slope_power * rest, slope_rest * rest
    partial = large + value
    total = medium + partial
    small = (large + (value - partial)) + correction + ((partial - total) + medium)
    return small + odd * (slope * rest * square) + even * (value * square) + total
