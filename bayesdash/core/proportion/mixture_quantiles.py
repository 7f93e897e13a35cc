"""The quantiles of a mixture, whose distribution function may jump, and may stall for long."""

import math
from collections.abc import Sequence

from scipy.optimize import brentq

from bayesdash.core._numerics.logit_beta import logit
from bayesdash.core._numerics.logs import log_sum
from bayesdash.core.proportion.distribution import Distribution

# Unmixed distributions, each after its log weight.
Parts = Sequence[tuple[float, Distribution]]

# This stands in for the infinite z of a point mass at 0 or 1.
_OUTERMOST = 1e7


def mixture_quantile(parts: Parts, tail: float, upper: bool) -> float:
    """The z with probability `tail` below it or, if `upper`, above it."""
    each = [part._quantile(tail, upper) for _, part in parts]
    low, high = min(each), max(each)
    if low == high or tail in (0, 1):
        return high if upper != (tail == 1) else low
    left, right = max(low, -_OUTERMOST), min(high, _OUTERMOST)
    if _excess(left, parts, tail, upper) >= 0:
        return low
    # The CDF jumps at a point mass and stalls after a bound: look there before searching.
    edges = [logit(edge) for _, part in parts for edge in part.edges]
    for z in sorted(z for z in edges if left < z <= right):
        if _excess(z, parts, tail, upper) < 0:
            left = z
            continue
        right = math.nextafter(z, -math.inf)
        if _excess(right, parts, tail, upper) < 0:
            return z
        break
    else:
        if _excess(right, parts, tail, upper) <= 0:
            return high
    return float(brentq(_excess, left, right, (parts, tail, upper), 1e-14, 1e-15, 2000))


def _excess(z: float, parts: Parts, tail: float, upper: bool) -> float:
    """A number that turns from negative to positive where z passes the quantile.

    Parts that are mostly inside the tail count as their weight less what they leave out, so
    the answer is right even in the empty valley between two distant peaks.
    """
    whole, more, less = [-tail], [], []
    for weight, part in parts:
        tails = part._log_tails(z)
        if tails[upper] > tails[not upper]:
            whole.append(math.exp(weight))
            less.append(weight + tails[not upper])
        else:
            more.append(weight + tails[upper])
    if abs(surplus := math.fsum(whole)) > 1e-15 * tail:
        (more if surplus > 0 else less).append(math.log(abs(surplus)))
    gain, loss = log_sum(more), log_sum(less)
    if gain == loss == -math.inf:
        return 1.0
    return math.asinh(min(max(loss - gain if upper else gain - loss, -1e12), 1e12))
