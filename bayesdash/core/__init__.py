"""The mathematics: immutable values and pure functions on NumPy and SciPy."""

from bayesdash.core.beta import Beta
from bayesdash.core.comparison import ModelComparison, log_evidences
from bayesdash.core.criteria import (
    bic,
    bic_gap_limit,
    evidence_map,
    log_p_value,
    max_log_likelihood,
)
from bayesdash.core.curves import plot_grid, point_masses, smooth_density
from bayesdash.core.distribution import Distribution
from bayesdash.core.mixture import Mixture
from bayesdash.core.point_mass import PointMass
from bayesdash.core.polynomials import polynomial_log_evidence
from bayesdash.core.regression import DegreeComparison, simulate_points
from bayesdash.core.truncated import TruncatedBeta

__all__ = [
    "Beta",
    "DegreeComparison",
    "Distribution",
    "Mixture",
    "ModelComparison",
    "PointMass",
    "TruncatedBeta",
    "bic",
    "bic_gap_limit",
    "evidence_map",
    "log_evidences",
    "log_p_value",
    "max_log_likelihood",
    "plot_grid",
    "point_masses",
    "polynomial_log_evidence",
    "simulate_points",
    "smooth_density",
]
