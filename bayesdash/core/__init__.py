"""The mathematics: immutable values and pure functions on NumPy and SciPy."""

from bayesdash.core.beta import Beta
from bayesdash.core.distribution import Distribution
from bayesdash.core.point_mass import PointMass
from bayesdash.core.polynomials import polynomial_log_evidence
from bayesdash.core.regression import DegreeComparison, simulate_points

__all__ = [
    "Beta",
    "DegreeComparison",
    "Distribution",
    "PointMass",
    "polynomial_log_evidence",
    "simulate_points",
]
