"""The mathematics: immutable values and pure functions on NumPy and SciPy."""

from bayesdash.core.beta import Beta
from bayesdash.core.coin import draw_binomials, flip_coin
from bayesdash.core.comparison import ModelComparison, log_evidences
from bayesdash.core.confidence import wald_interval, wilson_interval
from bayesdash.core.criteria import (
    bic,
    bic_gap_limit,
    evidence_map,
    log_p_value,
    max_log_likelihood,
)
from bayesdash.core.curves import density_curve, plot_grid, point_masses, smooth_density
from bayesdash.core.difference import Difference
from bayesdash.core.dirichlet import Dirichlet, log_multinomial
from bayesdash.core.distribution import Distribution
from bayesdash.core.forecast import Forecast
from bayesdash.core.mixture import Mixture
from bayesdash.core.pair import log_bayes_factor_same, strength_sensitivity, successes_to_lead
from bayesdash.core.panels import RESOLUTION
from bayesdash.core.point_mass import PointMass
from bayesdash.core.polynomials import polynomial_log_evidence
from bayesdash.core.pooling import PriorFit, fit_prior
from bayesdash.core.ranking import contest, expected_loss, prob_best
from bayesdash.core.regression import DegreeComparison, simulate_points
from bayesdash.core.scales import Rescaled
from bayesdash.core.truncated import TruncatedBeta

__all__ = [
    "RESOLUTION",
    "Beta",
    "DegreeComparison",
    "Difference",
    "Dirichlet",
    "Distribution",
    "Forecast",
    "Mixture",
    "ModelComparison",
    "PointMass",
    "PriorFit",
    "Rescaled",
    "TruncatedBeta",
    "bic",
    "bic_gap_limit",
    "contest",
    "density_curve",
    "draw_binomials",
    "evidence_map",
    "expected_loss",
    "fit_prior",
    "flip_coin",
    "log_bayes_factor_same",
    "log_evidences",
    "log_multinomial",
    "log_p_value",
    "max_log_likelihood",
    "plot_grid",
    "point_masses",
    "polynomial_log_evidence",
    "prob_best",
    "simulate_points",
    "smooth_density",
    "strength_sensitivity",
    "successes_to_lead",
    "wald_interval",
    "wilson_interval",
]
