"""The MAP, the odds of a range, weights beyond a float, and what siblings have in common."""

import math
import pickle

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from bayesdash.core import (
    Beta,
    Candidates,
    DegreeComparison,
    Forecast,
    Mixture,
    ModelComparison,
    PointMass,
    Rescaled,
    TruncatedBeta,
    density_curve,
    log_occam_factor,
    logit,
    mle,
    simulate_points,
    width_logit,
)

SPIKE_AND_SLAB = Mixture([PointMass(0.5), Beta(1, 1)], [1, 1])
BELIEFS = [
    Beta(0.5, 3),
    TruncatedBeta(2, 3, 0.5, 0.9),
    Beta(2, 2).update_range(10, 0, 2),
    Mixture([PointMass(0.5), Beta(3, 9), TruncatedBeta(1, 1, 0.7, 1)], [1, 2, 1]),
]


def equally(*components):
    return Mixture(components, [1] * len(components))


@pytest.mark.parametrize(
    ("belief", "expected"),
    [
        (equally(PointMass(0.3), PointMass(0.7)).update(8, 2), [0.7]),
        (equally(PointMass(0.3), PointMass(0.7)).update(500, 500), [0.3, 0.7]),
        (equally(PointMass(0.3), PointMass(0.7), PointMass(0.3)), [0.3]),
        (equally(Beta(20, 20), Beta(30, 10)).update(5, 5), [0.500995]),
        (equally(Beta(1001, 3001), Beta(3001, 1001)), [0.25, 0.75]),
        (SPIKE_AND_SLAB.update(2000, 0), [0.5]),
        (SPIKE_AND_SLAB.update(2000, 0).without_point_masses, [1]),
        (Beta(0.5, 0.5), [0, 1]),
        (Beta(0.7, 0.5), [1]),
        (Beta(1, 1), []),
        (Mixture([Beta(0.9, 2), Beta(500, 500)], [1e-9, 1]), [0]),
        (Mixture([Beta(0.5, 2), Beta(2, 0.5)], [1, 2]), [1]),
        (equally(Beta(1, 3), Beta(3, 1)), [0, 1]),
        (equally(Beta(1, 11), Beta(2, 10), Beta(3, 9)), [0]),
        (equally(Beta(1, 2), Beta(2, 1)), []),
        (equally(TruncatedBeta(1, 1, 0, 0.1), TruncatedBeta(5, 2, 0.5, 1)), []),
        (equally(TruncatedBeta(1, 1, 0, 0.5), TruncatedBeta(5, 2, 0.5, 1)), [0.8]),
        (TruncatedBeta(0.5, 0.5, 0.2, 0.9), [0.9]),
        (TruncatedBeta(0.5, 0.5, 0.25, 0.75), [0.25, 0.75]),
        (TruncatedBeta(0.9, 0.1, 0, 0.999), [0]),
    ],
)
def test_the_map_is_the_highest_of_the_modes(belief, expected):
    assert belief.map_estimates == approx(expected, abs=1e-6)
    assert set(belief.map_estimates) <= set(belief.modes)


def test_two_halves_that_meet_make_no_spike():
    halves = Mixture([TruncatedBeta(1, 1, 0, 0.5), TruncatedBeta(1, 1, 0.5, 1)], [1, 3])
    assert halves.pdf([0, 0.25, 0.5, 0.75, 1]) == approx([0.5, 0.5, 1.5, 1.5, 1.5])
    assert density_curve(halves)[1].max() == approx(1.5)
    assert equally(*halves.components).update(7, 3).modes == approx([0.7])


def test_no_point_of_a_fine_grid_is_higher_than_the_map():
    rng, grid = np.random.default_rng(1), np.linspace(0, 1, 20_001)
    for _ in range(40):
        shapes = 1 + 10 ** rng.uniform(-1, 3, (3, 2))
        mixture = Mixture([Beta(*pair) for pair in shapes], rng.random(3))
        (best,) = mixture.map_estimates
        assert mixture.pdf(best) >= mixture.pdf(grid).max() * (1 - 1e-12)


def test_a_weight_too_small_for_a_float_comes_back():
    first = SPIKE_AND_SLAB.update(2000, 0)
    carried = Mixture.from_log_weights(first.components, first.log_weights)
    assert carried.weights[0] == 0
    assert carried.update(0, 2000).weights[0] == approx(0.9806, abs=5e-5)
    odds = math.log(2001) - 2000 * math.log(2)
    assert carried.weight_log_odds == approx((odds, -odds))


def test_the_odds_of_a_range_keep_their_digits_and_hold_point_masses_on_its_ends():
    assert Beta(100, 1).range_log_odds(0.5, 1) == approx(
        (-100 * math.log(2), 100 * math.log(2), -math.inf)
    )
    assert SPIKE_AND_SLAB.range_log_odds(0.5, 0.5) == approx((-math.log(3), 0, -math.log(3)))
    two_points = equally(PointMass(0), PointMass(1))
    assert two_points.range_log_odds(0, 1) == (-math.inf, math.inf, -math.inf)
    assert two_points.log_odds_within_logits(two_points.hpd_logits(0.9)) == math.inf
    u = Beta(0.5, 0.5)
    assert u.log_odds_within_logits(u.hpd_logits(0.8)) == approx(logit(0.8))


def test_a_width_too_small_for_a_float():
    assert width_logit(Beta(1e-5, 1).hpd_logits(0.95)) == approx(math.log(0.95) / 1e-5)
    assert width_logit(((-math.inf, logit(0.1)), (0, math.inf))) == approx(logit(0.6))


@pytest.mark.parametrize("belief", [*BELIEFS, PointMass(0)], ids=str)
def test_log_evidence_broadcasts(belief):
    table = belief.log_evidence([[0], [3], [700]], [0, 5])
    expected = [[belief.log_evidence(ones, zeros) for zeros in (0, 5)] for ones in (0, 3, 700)]
    np.testing.assert_allclose(table, expected, rtol=1e-10)
    with pytest.raises(ValueError, match="successes and failures must"):
        belief.log_evidence([1, 2], [1, 2, 3])


@pytest.mark.parametrize(
    "belief", [*BELIEFS, Forecast(Beta(2, 3), 20)], ids=lambda x: type(x).__name__
)
def test_draws_follow_the_distribution_and_extend_fewer_draws(belief):
    draws = belief.draws(300, seed=1)
    assert belief.draws(7, seed=1).tolist() == draws[:7].tolist()
    cuts = np.quantile(draws, [0.2, 0.5, 0.8])
    assert [np.mean(draws <= cut) for cut in cuts] == approx(belief.cdf(cuts), abs=0.08)


@pytest.mark.parametrize("belief", BELIEFS, ids=lambda x: type(x).__name__)
def test_a_belief_can_be_pickled_after_use(belief):
    region = belief.hpd_region(0.9)
    assert pickle.loads(pickle.dumps(belief)).hpd_region(0.9) == region


def test_a_forecast_and_the_odds_agree_with_scipy():
    ahead, counts = Forecast(Beta(2, 3), 10), [-1, -0.5, 0, 2.5, 3, 10, 11]
    assert ahead.pmf(counts) == approx(stats.betabinom(10, 2, 3).pmf(counts))
    assert ahead.cdf(counts) == approx(stats.betabinom(10, 2, 3).cdf(counts))
    odds, at = Rescaled(Beta(3, 9), "odds"), [-1, 0, 0.3, 50]
    assert odds.pdf(at) == approx(stats.betaprime(3, 9).pdf(at))
    assert odds.cdf(at) == approx(stats.betaprime(3, 9).cdf(at))
    assert odds.central_interval(0.9) == approx(stats.betaprime(3, 9).interval(0.9))
    assert Rescaled(Beta(1, 9), "odds").pdf(0) == approx(9)
    assert Rescaled(Beta(1, 1), "log_odds").pdf(at) == approx(stats.logistic.pdf(at))


def test_candidates_approach_the_beta():
    fine = Candidates(np.linspace(0, 1, 1001), 7, 3)
    assert 1000 * fine.posteriors == approx(Beta(8, 4).pdf(fine.values), abs=1e-6)
    assert fine.products / fine.evidence == approx(fine.posteriors)
    assert fine.map_estimates == approx([mle(7, 3)])
    assert Candidates([0.25, 0.75], 3, 3).map_estimates == (0.25, 0.75)


def test_the_mle_of_two_numbers_is_that_of_two_arrays():
    ones, zeros = [3, 0, 0, 10**9], [17, 5, 0, 1]
    np.testing.assert_equal(list(map(mle, ones, zeros)), [0.15, 0, math.nan, 1e9 / (1e9 + 1)])
    np.testing.assert_equal(list(map(mle, ones, zeros)), mle(ones, zeros))
    with pytest.raises(ValueError, match="failures"):
        mle(3, -1)


def test_the_odds_of_models():
    coin = ModelComparison([PointMass(0.5), Beta(1, 1)], 20, 40, priors=[3, 1])
    assert coin.log_prior_odds(0, 1) == approx(math.log(3))
    assert coin.log_odds == approx(np.log([3 / 4.509, 4.509 / 3]), abs=1e-4)
    best_fit = stats.binom.logpmf(20, 60, 1 / 3)
    assert log_occam_factor(Beta(1, 1), 20, 40) == approx(-math.log(61) - best_fit)
    assert log_occam_factor(PointMass(0), 20, 40) == 0


@pytest.mark.slow
def test_twenty_thousand_points():
    x, y = simulate_points("cubic", 20_000, noise=2, seed=1, evenly_spaced=False)
    fit = DegreeComparison(x, y, max_degree=20)
    assert fit.best_by_evidence == fit.best_by_bic == 3
    assert fit.least_squares(3, [5.0]) == approx(np.polynomial.Polynomial.fit(x, y, 3)(5.0))
    assert fit.leave_one_out_error[3] == approx(2, rel=0.02)
    assert fit.log_odds[3] == approx(logit(fit.probabilities[3]))
