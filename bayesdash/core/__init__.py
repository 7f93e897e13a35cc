"""The mathematics: immutable values and pure functions on NumPy and SciPy."""

from bayesdash.core.beta import Beta
from bayesdash.core.distribution import Distribution
from bayesdash.core.point_mass import PointMass

__all__ = [
    "Beta",
    "Distribution",
    "PointMass",
]
