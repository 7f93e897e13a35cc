"""Points at which to draw a distribution so that no peak, however narrow, is missed."""

import math
from functools import reduce

import numpy as np
from scipy.special import expit

from bayesdash.core.beta import Beta
from bayesdash.core.checks import Floats
from bayesdash.core.distribution import Distribution
from bayesdash.core.point_mass import PointMass

# Closer together near the ends, where a density may climb to a pole.
_EVERYWHERE = np.sin(np.linspace(0.0, np.pi / 2, 81)) ** 2
_ENOUGH = np.sin(np.linspace(0.0, np.pi / 2, 161)) ** 2
_BROAD_VARIANCE = 0.06**2


def _is_gentle(belief: Distribution) -> bool:
    """Bounded and broad, as in most lessons: a fixed grid draws it in a tenth of the time."""
    is_bounded = isinstance(belief, Beta) and belief.a >= 1 and belief.b >= 1
    return is_bounded and belief.variance > _BROAD_VARIANCE


def plot_grid(*distributions: Distribution, lower: float = 0.0, upper: float = 1.0) -> Floats:
    """Rising θ from `lower` to `upper`: all along, and closer wherever each one has its mass."""
    if (lower, upper) == (0, 1) and all(map(_is_gentle, distributions)):
        return _ENOUGH.copy()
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


def point_masses(distribution: Distribution) -> dict[float, float]:
    """The log probability held at each single value of θ."""
    masses: dict[float, float] = {}
    for weight, part in distribution.parts:
        if isinstance(part, PointMass):
            masses[part.theta] = float(np.logaddexp(masses.get(part.theta, -math.inf), weight))
    return masses
