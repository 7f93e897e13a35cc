"""Σ wθ for a Dirichlet, against mpmath, the Beta and its own identities."""

import math

import mpmath as mp
import numpy as np
import pytest

from bayesdash.core import Beta, Difference, Dirichlet, WeightedSum, central_intervals
from tests.runs import IS_FULL

STARS = [1, 2, 3, 4, 5]
LEAD = [1, -1, 0]
CASES = range(300 if IS_FULL else 24)


def shapes(seed, size):
    """Anywhere within the limits, and often among the small shapes, which are the hard ones."""
    random = np.random.default_rng(seed)
    return 10 ** random.uniform(-3, random.choice([0, 1, 3, 9]), size)


def around(total, *spreads):
    return total.mean + total.sd * np.array(spreads)


@pytest.mark.parametrize(
    ("alpha", "weights", "t", "expected"),
    [
        ([728, 584, 138], LEAD, 0.05, 0.023812859538633633),
        ([1, 1, 1, 1, 3], STARS, 3, 4 / 27),
        ([0.5, 0.5, 0.5], LEAD, -0.9, 0.036045939148522665),
        ([0.362, 11.77, 12940, 147900, 12.42], STARS, 3.920585, 0.9478176121556519),
        ([0.5166, 5816, 8.918, 2548000, 171200], STARS, 4.058642, 0.7142933714405713),
        ([0.406, 8.679, 8.65, 134.2, 1619], [0, 1, -1, 0, 0], -0.004612108, 0.02576641042078671),
    ],
)
def test_reference_values(alpha, weights, t, expected):
    assert Dirichlet(alpha).weighted(weights).cdf(t) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize(
    "alpha", [(0.001, 0.002, 0.003), (0.3, 4.3, 0.05), (0.5, 2, 40), (30, 0.01, 2), (2, 7, 0.001)]
)
def test_a_lead_agrees_with_mpmath(alpha):
    """The lead is S(2V − 1) for the independent Betas S = θ₁ + θ₂ and V = θ₁ / S."""
    first, second, rest = map(mp.mpf, alpha)
    lead = Dirichlet(alpha).weighted(LEAD)

    def beyond(t):
        # With 1 − V = y^(1 / second), the density of V has no pole.
        def integrand(y):
            v = 1 - y ** (1 / second)
            s = min(t / (2 * v - 1), 1)
            return v ** (first - 1) * (1 - mp.betainc(first + second, rest, 0, s, regularized=True))

        cuts = [((1 - t) / 2 * share) ** second for share in (0, 1e-20, 1e-8, 1e-3, 0.2, 0.8, 1)]
        return mp.quad(integrand, cuts) / second / mp.beta(first, second)

    t = 0.5 * lead.sd
    with mp.workdps(20):
        assert lead.sf(t) == pytest.approx(float(beyond(mp.mpf(t))), abs=1e-9)


@pytest.mark.parametrize("seed", CASES)
def test_two_categories_give_the_beta(seed):
    a, b = shapes(seed, 2)
    beta, share = Beta(a, b), Dirichlet([a, b]).weighted([1, 0])
    p = np.array([1e-30, 5e-5, 0.025, 0.5, 0.975])
    theta = np.append(beta.ppf(p), beta.mean)
    theta = theta[(theta > 1e-270) & (theta < 1)]
    assert share.cdf(theta) == pytest.approx(beta.cdf(theta), rel=1e-8, abs=0)
    assert share.sf(theta) == pytest.approx(beta.sf(theta), rel=1e-8, abs=0)
    assert share.pdf(theta) == pytest.approx(beta.pdf(theta), rel=1e-6, abs=0)
    assert share.ppf(p) == pytest.approx(beta.ppf(p), rel=1e-7, abs=1e-270)
    assert (share.mean, share.variance) == pytest.approx((beta.mean, beta.variance))


@pytest.mark.parametrize("seed", CASES)
def test_the_sign_of_a_lead_ignores_the_other_categories(seed):
    alpha = shapes(seed, 3)
    expected = Beta(*alpha[:2]).sf(0.5)
    assert Dirichlet(alpha).weighted(LEAD).sf(0) == pytest.approx(expected, rel=1e-7, abs=1e-290)


@pytest.mark.parametrize("seed", CASES)
def test_one_more_observation_leaves_the_distribution_as_it_was_on_average(seed):
    alpha = shapes(seed, 5)
    before = Dirichlet(alpha).weighted(STARS)
    t = np.append(around(before, -3, -0.5, 0, 1, 4), [2, 3 + 1e-9])
    after = [WeightedSum(alpha + seen, STARS).cdf(t) for seen in np.eye(5)]
    assert alpha / alpha.sum() @ after == pytest.approx(before.cdf(t), abs=2e-10)


@pytest.mark.parametrize("seed", CASES)
def test_quantiles_invert_the_cdf(seed):
    total = Dirichlet(shapes(seed, 5)).weighted([STARS, [1, -1, 0, 0, 0]][seed % 2])
    p = np.array([5e-5, 0.025, 0.495, 0.5, 0.975, 1 - 5e-5])
    t = total.ppf(p)
    rounding = 1e-15 * abs(t) + 1e-270
    assert (total.cdf(t - rounding) < p + 1e-9).all()
    assert (total.cdf(t + rounding) > p - 1e-9).all()


def test_the_density_is_the_slope_of_the_cdf_and_the_curve_follows_it():
    for alpha in ([728, 584, 138], [3, 4, 6], [0.5, 0.7, 0.1], [0.2, 0.3, 0.5], [2, 1, 1e9]):
        lead = Dirichlet(alpha).weighted(LEAD)
        t, step = around(lead, -1.1, 0.3), 1e-4 * lead.sd
        slope = (lead.cdf(t + step) - lead.cdf(t - step)) / (2 * step)
        assert lead.pdf(t) == pytest.approx(slope, rel=1e-5)
        t, density = lead.curve()
        assert density == pytest.approx(lead.pdf(t), rel=5e-3)


def test_the_density_at_a_weight():
    assert Dirichlet([1, 1, 1]).weighted(LEAD).pdf([-2, -1, 0, 1]) == pytest.approx([0, 0, 1, 0])
    assert Dirichlet([0.5, 0.5, 3]).weighted(LEAD).pdf(0) == math.inf
    assert Dirichlet([3, 1]).weighted([2, 0]).pdf(2) == pytest.approx(1.5)


# Seeds 118 and 287 set 0.001 beside a huge shape.
@pytest.mark.parametrize("seed", sorted({*CASES, 118, 287}))
def test_exceeding_with_two_categories_is_the_difference_of_two_betas(seed):
    first = shapes(seed, 2)
    second = first * 1.001 + np.sqrt(first) * [1, 0] if seed % 2 else shapes(seed + 1000, 2)
    expected = Difference(Beta(*first), Beta(*second)).prob_positive
    found = WeightedSum(first, [1, 0]).prob_exceeds(WeightedSum(second, [1, 0]))
    assert found == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("seed", CASES[::4])
def test_exceeding_is_unchanged_on_average_by_one_more_observation(seed):
    alpha = shapes(seed, 3)
    rival = WeightedSum(alpha * [1.2, 1, 0.9], LEAD)
    after = [WeightedSum(alpha + seen, LEAD).prob_exceeds(rival) for seen in np.eye(3)]
    before = WeightedSum(alpha, LEAD).prob_exceeds(rival)
    assert alpha / alpha.sum() @ after == pytest.approx(before, abs=2e-9)


def test_many_intervals_at_once():
    sums = [WeightedSum(shapes(seed, 5), STARS) for seed in range(4)]
    expected = np.array([each.central_interval(0.9) for each in sums])
    assert central_intervals(sums, 0.9) == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(
    "call",
    [
        lambda d: d.weighted([1, 1, 1]),
        lambda d: d.weighted([1, 2]),
        lambda d: d.weighted([1, 2, math.inf]),
        lambda d: d.weighted("abc"),
        lambda d: d.weighted(LEAD).cdf(math.nan),
        lambda d: d.weighted(LEAD).ppf(1.5),
        lambda d: d.weighted(LEAD).central_interval(1),
        lambda d: d.weighted(LEAD).prob_exceeds(d),
        lambda d: d.weighted(LEAD).prob_exceeds(d.weighted([1, 2, 3])),
        lambda d: central_intervals([], 0.9),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(ValueError, match="must"):
        call(Dirichlet([1, 2, 3]))
