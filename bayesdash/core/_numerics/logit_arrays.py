"""A Beta in z = logit θ, for arrays. `LogitBeta` solves for single points.

In z every Beta, J and U shapes included, is smooth, bounded and log-concave, with density
g(z) = θᵃ(1 − θ)ᵇ / B(a, b) and its peak at z = log(a / b). All functions broadcast over a, b, z.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betainc, betaincc, expit

from bayesdash.core._numerics.checks import Floats
from bayesdash.core._numerics.saddle import log_peak

# Beyond this |z|, θ or 1 − θ is about to underflow and the log density is a straight line.
FAR = 600.0
# Smaller tails are integrated here in logs; larger ones come from SciPy.
TINY_TAIL = 1e-100
# Up to this value a tail's complement keeps 13 digits, and costs nothing.
SAFE_COMPLEMENT = 0.999
# The mirrored Beta's lower tail at 1 − θ is ten times quicker than SciPy's upper tail at θ. It
# magnifies the rounding of 1 − θ by about b + 1 / θ, and so keeps 13 digits up to this value.
SAFE_MIRROR = 1000.0
# SciPy sums a binomial when both shapes are whole, and loses digits if one is large.
OFF_WHOLE = 1 + 2.0**-52
_NODES, _WEIGHTS = np.polynomial.laguerre.laggauss(8)


def drop(a: Any, b: Any, z: ArrayLike) -> Floats:
    """How far log g(z) lies below its peak."""
    small, large = np.minimum(a, b), np.maximum(a, b)
    t = (z - np.log(a / b)) * np.where(a <= b, 1.0, -1.0)
    is_far = np.greater(t, FAR).any()
    near = np.minimum(t, FAR) if is_far else t
    result: Floats = (a + b) * np.log1p(small / (a + b) * np.expm1(near)) - small * near
    return result + large * np.maximum(t - FAR, 0.0) if is_far else result


def log_density(a: Any, b: Any, z: ArrayLike) -> Floats:
    """log g(z). The density of θ is g(z) / (θ(1 − θ))."""
    result: Floats = log_peak(a, b) - drop(a, b, z)
    return result


def far_log_cdf(a: Any, b: Any, z: Any) -> Floats:
    """log F(z) far below the peak, where g is nearly exponential and Gauss–Laguerre is exact."""
    theta = expit(z)
    slope = a * expit(-z) - b * theta
    back = np.multiply.outer(_NODES, 1 / slope)
    bend = (a + b) * (np.log1p(theta * np.expm1(-back)) + theta * back)
    result: Floats = log_density(a, b, z) + np.log(_WEIGHTS @ np.exp(-bend) / slope)
    return result


def log_tails(a: ArrayLike, b: ArrayLike, z: ArrayLike) -> tuple[Floats, Floats]:
    """log P(Z ≤ z) and log P(Z > z), each to full relative accuracy however small."""
    # The Beta is mirrored where needed so that θ ≤ ½, which a float carries without loss.
    flip = np.greater(z, 0)
    first, second = np.where(flip, b, a), np.where(flip, a, b)
    left = np.full(first.shape, -np.abs(z))
    logs = _left_log_tails(first.ravel(), second.ravel(), left.ravel())
    below, above = (each.reshape(first.shape) for each in logs)
    return np.where(flip, above, below), np.where(flip, below, above)


def _left_log_tails(a: Floats, b: Floats, z: Floats) -> tuple[Floats, Floats]:
    """`log_tails` for three equally long lists, where z ≤ 0."""
    theta = expit(z)
    below = betainc(a * OFF_WHOLE, b, theta)
    with np.errstate(divide="ignore"):
        log_below, log_above = np.log(below), np.log1p(-below)
        if (high := below > SAFE_COMPLEMENT).any():
            above = _small_upper_tail(a[high] * OFF_WHOLE, b[high], theta[high])
            log_below[high], log_above[high] = np.log1p(-above), np.log(above)
    if (far := (below < TINY_TAIL) | (z < -FAR)).any():
        log_below[far] = far_log_cdf(a[far], b[far], z[far])
        log_above[far] = np.log1p(-np.exp(log_below[far]))
    if (far := log_above < math.log(TINY_TAIL)).any():
        log_above[far] = far_log_cdf(b[far], a[far], -z[far])
    return log_below, log_above


def _small_upper_tail(a: Floats, b: Floats, theta: Floats) -> Floats:
    can_mirror = b * theta + 1 < SAFE_MIRROR * theta
    tail: Floats = np.empty_like(theta)
    tail[can_mirror] = betainc(b[can_mirror], a[can_mirror], 1 - theta[can_mirror])
    tail[~can_mirror] = betaincc(a[~can_mirror], b[~can_mirror], theta[~can_mirror])
    return tail


def log_tails_by_count(a: float, b: float, trials: int, z: float) -> tuple[Floats, Floats]:
    """`log_tails` of Beta(a + k, b + trials − k) for k = 0 … trials.

    Neighbouring tails differ by one density, so two of them and running sums give the rest.
    """
    k = np.arange(trials + 1.0)
    if math.isinf(z):
        return np.full_like(k, min(z, 0)), np.full_like(k, min(-z, 0))
    first, second = a + k, b + k[::-1]
    steps = (log_density(first, second, z) - np.log(first) + np.logaddexp(0, z))[:-1]
    below, above = log_tails(first[[-1, 0]], second[[-1, 0]], z)
    falling = np.logaddexp.accumulate(np.append(below[0], steps[::-1]))[::-1]
    return falling, np.logaddexp.accumulate(np.append(above[1], steps))


def log_difference(at_lower: tuple[Any, Any], at_upper: tuple[Any, Any]) -> Floats:
    """The log probability between two points, from whichever of their tails are the smaller."""
    from_below = at_upper[0] < at_lower[1]
    whole = np.where(from_below, at_upper[0], at_lower[1])
    excess = np.where(from_below, at_lower[0], at_upper[1])
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(excess < whole, whole + np.log(-np.expm1(excess - whole)), -np.inf)


def log_mass(a: ArrayLike, b: ArrayLike, lower: ArrayLike, upper: ArrayLike) -> Floats:
    """log P(lower < Z ≤ upper)."""
    return log_difference(log_tails(a, b, lower), log_tails(a, b, upper))
