"""`Math.asin` and `Math.atan2`.

Java specifies fdlibm's results, and the C library's often differ in the last place. The
coefficients, the range limits and the order of every sum are therefore fixed.
"""

import math
from typing import Final

from horizon.java.floats import INF, NAN, from_bits, to_bits

_PI: Final = 3.141592653589793
_PI_REST: Final = 1.2246467991473532e-16
_HALF_PI: Final = 1.5707963267948966
_HALF_PI_REST: Final = 6.123233995736766e-17
_QUARTER_PI: Final = 0.7853981633974483
_NEARLY_ONE: Final = 0.9749999046325684  # 0.975 with its low 32 bits clear


def asin(x: float) -> float:
    """`Math.asin`, which is NaN outside [-1, 1]."""
    x = float(x)
    size = abs(x)
    if not size < 1.0:
        return x * _HALF_PI if size == 1.0 else NAN
    if size < 0.5:
        return x + x * _asin_excess(x * x)

    # asin(x) = pi/2 - 2 asin(sqrt((1 - x) / 2))
    square = (1.0 - size) * 0.5
    root = math.sqrt(square)
    excess = _asin_excess(square)
    if size >= _NEARLY_ONE:
        return math.copysign(_HALF_PI - (2.0 * (root + root * excess) - _HALF_PI_REST), x)
    head = from_bits(to_bits(root) >> 32 << 32)
    tail = (square - head * head) / (root + head)
    small = 2.0 * root * excess - (_HALF_PI_REST - 2.0 * tail)
    return math.copysign(_QUARTER_PI - (small - (_QUARTER_PI - 2.0 * head)), x)


def _asin_excess(t: float) -> float:
    """(asin(x) - x) / x, where t is x squared."""
    top = 7.91534994289814532176e-04 + t * 3.47933107596021167570e-05
    top = -4.00555345006794114027e-02 + t * top
    top = 2.01212532134862925881e-01 + t * top
    top = -3.25565818622400915405e-01 + t * top
    top = 1.66666666666666657415e-01 + t * top
    bottom = -6.88283971605453293030e-01 + t * 7.70381505559019352791e-02
    bottom = 2.02094576023350569471e00 + t * bottom
    bottom = -2.40339491173441421878e00 + t * bottom
    return t * top / (1.0 + t * bottom)


def atan2(y: float, x: float) -> float:
    """`Math.atan2`: the angle of the point (x, y), from minus pi to pi."""
    y, x = float(y), float(x)
    if math.isnan(x) or math.isnan(y):
        return NAN
    leftward = to_bits(x) < 0
    return math.copysign(_upper_angle(abs(y), abs(x), leftward), y)


def _upper_angle(rise: float, run: float, leftward: bool) -> float:
    if rise == INF and run == INF:
        return 3.0 * _QUARTER_PI if leftward else _QUARTER_PI
    if rise == 0.0 or run == INF:
        return _PI if leftward else 0.0
    if run == 0.0 or rise == INF:
        return _HALF_PI
    angle = _atan(rise / run)
    return _PI - (angle - _PI_REST) if leftward else angle


def _atan(x: float) -> float:
    """The arc tangent of x >= 0, measured from the nearest of 0, 1/2, 1, 3/2 and infinity."""
    if x < 0.4375:
        return x - _atan_shortfall(x)
    if x < 0.6875:
        return _atan_from(0.4636476090008061, 2.2698777452961687e-17, (2.0 * x - 1.0) / (2.0 + x))
    if x < 1.1875:
        return _atan_from(_QUARTER_PI, 3.061616997868383e-17, (x - 1.0) / (x + 1.0))
    if x < 2.4375:
        return _atan_from(0.982793723247329, 1.3903311031230998e-17, (x - 1.5) / (1.0 + 1.5 * x))
    return _atan_from(_HALF_PI, _HALF_PI_REST, -1.0 / x)


def _atan_from(angle: float, angle_rest: float, x: float) -> float:
    return angle - ((_atan_shortfall(x) - angle_rest) - x)


def _atan_shortfall(x: float) -> float:
    """x - atan(x) for small x, with the series' even and odd terms summed apart."""
    square = x * x
    fourth = square * square
    even = 4.97687799461593236017e-02 + fourth * 1.62858201153657823623e-02
    even = 6.66107313738753120669e-02 + fourth * even
    even = 9.09088713343650656196e-02 + fourth * even
    even = 1.42857142725034663711e-01 + fourth * even
    even = 3.33333333333329318027e-01 + fourth * even
    odd = -5.83357013379057348645e-02 + fourth * -3.65315727442169155270e-02
    odd = -7.69187620504482999495e-02 + fourth * odd
    odd = -1.11111104054623557880e-01 + fourth * odd
    odd = -1.99999999998764832476e-01 + fourth * odd
    return x * (square * even + fourth * odd)
