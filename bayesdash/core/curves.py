"""Points at which to draw a distribution so that no peak, however narrow, is missed."""

import math
from functools import reduce

import numpy as np
from scipy.special import betaln, expit, xlog1py, xlogy

from bayesdash.core.beta import Beta
from bayesdash.core.checks import Floats
from bayesdash.core.distribution import Distribution
from bayesdash.core.point_mass import PointMass

# Closer together near the ends, where a density may climb to a pole.
_EVERYWHERE = np.sin(np.linspace(0.0, np.pi / 2, 81)) ** 2
_ACROSS_PEAK = np.sin(np.linspace(0.0, np.pi / 2, 121)) ** 2
_REACH = 8.0  # standard deviations; beyond them no bounded Beta has a thousandth of its height
_MOST_GENTLE = 1e6  # up to this a + b, the textbook formula for the density keeps eight digits


def plot_grid(*distributions: Distribution, lower: float = 0.0, upper: float = 1.0) -> Floats:
    """Rising θ from `lower` to `upper`: all along, and closer wherever each one has its mass."""
    pools = [lower * (1 - _EVERYWHERE) + upper * _EVERYWHERE]
    for each in distributions:
        pools.append(expit(each.knots()))
        for edge in each.edges:
            pools.append(np.array([math.nextafter(edge, -1), edge, math.nextafter(edge, 2)]))
    grid = np.concatenate(pools)
    grid.sort()
    return grid[grid.searchsorted(lower) : grid.searchsorted(upper, "right")]


def smooth_density(distribution: Distribution, theta: Floats) -> Floats:
    """The density without its point masses, for θ in [0, 1]; infinite where it is unbounded."""
    logs = [
        weight + part.log_density(theta)
        for weight, part in distribution.parts
        if not isinstance(part, PointMass)
    ]
    with np.errstate(over="ignore"):
        return np.exp(reduce(np.logaddexp, logs)) if logs else np.zeros(len(theta))


def density_curve(
    distribution: Distribution, lower: float = 0.0, upper: float = 1.0
) -> tuple[Floats, Floats]:
    """θ and the smooth density there, for drawing."""
    is_whole = (lower, upper) == (0, 1)
    if is_whole and isinstance(distribution, Beta) and (curve := _gentle_curve(distribution)):
        return curve
    theta = plot_grid(distribution, lower=lower, upper=upper)
    return theta, smooth_density(distribution, theta)


def _gentle_curve(beta: Beta) -> tuple[Floats, Floats] | None:
    """Most Betas of a lesson are bounded and not very narrow, and need a fifth of the work."""
    a, b = beta.a, beta.b
    if min(a, b) < 1 or a + b > _MOST_GENTLE:
        return None
    reach = _REACH * math.sqrt(beta.variance)
    first, last = max(beta.mean - reach, 0.0), min(beta.mean + reach, 1.0)
    theta = np.minimum(first + (last - first) * _ACROSS_PEAK, 1.0)
    theta[0], theta[-1] = 0.0, 1.0
    return theta, np.exp(xlogy(a - 1, theta) + xlog1py(b - 1, -theta) - betaln(a, b))


def point_masses(distribution: Distribution) -> dict[float, float]:
    """The log probability held at each single value of θ."""
    masses: dict[float, float] = {}
    for weight, part in distribution.parts:
        if isinstance(part, PointMass):
            masses[part.theta] = float(np.logaddexp(masses.get(part.theta, -math.inf), weight))
    return masses
