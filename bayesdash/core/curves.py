"""Points at which to draw a distribution so that no peak, however narrow, is missed."""

import math

import numpy as np
from scipy.special import expit

from bayesdash.core.checks import Floats
from bayesdash.core.distribution import Distribution
from bayesdash.core.point_mass import PointMass

_UNIFORM = np.linspace(0.0, 1.0, 81)


def plot_grid(*distributions: Distribution, lower: float = 0.0, upper: float = 1.0) -> Floats:
    """Rising θ from `lower` to `upper`: even steps, and more wherever each one has its mass."""
    pools = [lower + (upper - lower) * _UNIFORM]
    for each in distributions:
        pools.append(expit(each.knots()))
        for edge in each.edges:
            pools.append(np.array([math.nextafter(edge, -1), edge, math.nextafter(edge, 2)]))
    grid = np.concatenate(pools)
    grid.sort()
    return grid[grid.searchsorted(lower) : grid.searchsorted(upper, "right")]


def smooth_density(distribution: Distribution, theta: Floats) -> Floats:
    """The density without its point masses, for θ in [0, 1]; infinite where it is unbounded."""
    total = np.zeros(len(theta))
    with np.errstate(over="ignore"):
        for weight, part in distribution.parts:
            if not isinstance(part, PointMass):
                total += np.exp(weight + part.log_density(theta))
    return total


def point_masses(distribution: Distribution) -> dict[float, float]:
    """The log probability held at each single value of θ."""
    masses: dict[float, float] = {}
    for weight, part in distribution.parts:
        if isinstance(part, PointMass):
            masses[part.theta] = float(np.logaddexp(masses.get(part.theta, -math.inf), weight))
    return masses
