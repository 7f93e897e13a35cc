"""The ratio and the odds ratio, against mpmath, closed forms and one another."""

import math

import mpmath as mp
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bayesdash.core import Beta, Difference, OddsRatio, Ratio
from bayesdash.core._numerics import logit_arrays
from tests.runs import IS_FULL

EXAMPLES = 1500 if IS_FULL else 60
SEEDED = settings(derandomize=True, deadline=None, max_examples=EXAMPLES, database=None)
shapes = st.floats(-3, 9).map(lambda power: 10**power) | st.floats(0.3, 30)
betas = st.builds(Beta, shapes, shapes)
kinds = st.sampled_from([Ratio, OddsRatio])
chances = st.floats(0.00005, 0.99995)
UNIFORM = Beta(1, 1)


def log_beta(a, b):
    return mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(mp.mpf(a) + b)


def exact_cdf(kind, first, second, log_r):
    """P(r ≤ e^log_r) by mpmath, in the log-odds z of the second. The first has a whole b."""
    a, b, log_r = mp.mpf(second.a), mp.mpf(second.b), mp.mpf(log_r)

    def softplus(z):
        return max(z, 0) + mp.log1p(mp.exp(-abs(z)))

    def integrand(z):
        log_x = log_r - softplus(-z) if kind is Ratio else -softplus(-z - log_r)
        log_x, rest = min(log_x, 0), -mp.expm1(min(log_x, 0))
        terms = (coefficient * rest**k for k, coefficient in enumerate(coefficients))
        log_density = -a * softplus(-z) - b * softplus(z) - normaliser
        return mp.exp(first.a * log_x + log_density) * mp.fsum(terms)

    coefficients = [mp.rf(first.a, k) / mp.factorial(k) for k in range(int(first.b))]
    normaliser, cuts = log_beta(a, b), {-mp.inf, mp.inf}
    steps = [sign * 3**k for sign in (-1, 1) for k in range(-1, 5)]
    cuts |= {mp.log(a / b) + step * mp.sqrt(1 / a + 1 / b) for step in steps}
    cuts |= {mp.log(max(a, 1) / max(b, 1)) + step for step in steps}
    for z in (mp.log(max(first.a, 1)) + step for step in [*steps, 1e9]):
        if kind is OddsRatio:
            cuts.add(z - log_r)
        elif (log_y := -softplus(-z) - log_r) < 0:
            cuts.add(log_y - mp.log(-mp.expm1(log_y)))
    return float(mp.quad(integrand, sorted(cuts), maxdegree=5))


@pytest.mark.slow
@settings(SEEDED, max_examples=EXAMPLES // 6)
@given(kinds, st.builds(Beta, shapes, st.integers(1, 3)), betas, chances)
def test_quantiles_equal_mpmath_over_the_whole_range(kind, first, second, p):
    contrast = kind(first, second)
    log_r = contrast.log_from_logits(*contrast.quantile_logits(p))
    with mp.workdps(25):
        assert exact_cdf(kind, first, second, log_r) == pytest.approx(p, abs=1e-9)


@SEEDED
@given(kinds, *[st.floats(1.5, 9).map(lambda power: 10**power)] * 4, chances)
def test_two_bells_equal_an_average_over_the_narrower(kind, a1, b1, a2, b2, p):
    def spread(a, b):
        return (b / a / (a + b) if kind is Ratio else 1 / a + 1 / b) ** 0.5

    (a1, b1), (a2, b2) = sorted([(a1, b1), (a2, b2)], key=lambda shapes: -spread(*shapes))
    contrast = kind(Beta(a1, b1), Beta(a2, b2))
    log_r = contrast.log_from_logits(*contrast.quantile_logits(p))
    z = math.log(a2 / b2) + np.linspace(-12, 12, 400) * math.sqrt(1 / a2 + 1 / b2)
    limits = z + log_r
    if kind is Ratio:
        log_theta = np.minimum(log_r - np.logaddexp(0, -z), -1e-300)
        limits = log_theta - np.log(-np.expm1(log_theta))
    below = np.exp(logit_arrays.log_tails(a1, b1, limits)[0])
    weights = np.exp(-logit_arrays.drop(a2, b2, z))
    assert np.average(below, weights=weights) == pytest.approx(p, abs=1e-9)


@SEEDED
@given(kinds, betas, betas, chances)
def test_swapping_the_groups_inverts_a_ratio(kind, first, second, p):
    ratio, inverse = kind(first, second), kind(second, first)
    log_r = ratio.log_from_logits(*ratio.quantile_logits(p))
    mirrored = inverse.log_from_logits(*inverse.quantile_logits(1 - p))
    assert mirrored == pytest.approx(-log_r, rel=1e-7, abs=1e-11)
    if 1e-6 < abs(log_r) < 700:
        r = math.exp(log_r)
        assert ratio.cdf(r) == pytest.approx(p, abs=1e-9)
        assert inverse.sf(1 / r) == pytest.approx(p, abs=1e-9)
        assert inverse.pdf(1 / r) / r == pytest.approx(ratio.pdf(r) * r, rel=1e-7)


@SEEDED
@given(kinds, betas, betas)
def test_passing_one_is_a_positive_difference(kind, first, second):
    ratio, chance = kind(first, second), Difference(first, second).prob_positive
    assert ratio.sf(1) == chance
    # Beside 1 the answer comes from the other integral, and the density bounds the step.
    if (min(first.b, second.b) >= 1 and first.a + second.a < 1e4) or kind is OddsRatio:
        assert ratio.sf([1 - 1e-15, 1 + 1e-15]) == pytest.approx(chance, abs=1e-9)
        assert ratio.pdf(1 + 1e-15) == pytest.approx(ratio.pdf(1), rel=1e-6, abs=1e-9)


@SEEDED
@given(shapes, shapes, shapes, chances)
def test_a_ratio_to_a_power_of_a_uniform_has_a_closed_form(a, b, c, p):
    """If θ₂ is Beta(c, 1), then P(θ₁ ≤ rθ₂) = F₁(r) − E[θ₁ᶜ; θ₁ ≤ r] / rᶜ for r below 1."""
    ratio = Ratio(Beta(a, b), Beta(c, 1))
    r = ratio.ppf(p * ratio.cdf(1))
    if 1e-300 < r < 1 - 1e-6:
        with mp.workdps(40):
            scale = log_beta(mp.mpf(a) + c, b) - log_beta(a, b) - c * mp.log(r)
        if scale < 10:
            exact = Beta(a, b).cdf(r) - math.exp(scale) * Beta(a + c, b).cdf(r)
            assert ratio.cdf(r) == pytest.approx(exact, abs=1e-9)


def test_two_uniforms_have_closed_forms():
    r = np.array([-1, 0, 1e-40, 0.25, 1, 4, 1e30, np.inf])
    ratio = Ratio(UNIFORM, UNIFORM)
    assert ratio.pdf(r) == pytest.approx([0, 0.5, 0.5, 0.5, 0.5, 1 / 32, 5e-61, 0], rel=1e-9, abs=0)
    assert ratio.cdf(r) == pytest.approx([0, 0, 0, 0.125, 0.5, 0.875, 1, 1], abs=1e-12)
    assert ratio.ppf([0, 0.125, 0.5, 1]) == pytest.approx([0, 0.25, 1, np.inf])
    odds, r = OddsRatio(UNIFORM, UNIFORM), np.array([1e-30, 0.2, 7])
    assert odds.cdf(r) == pytest.approx(r * (r - 1 - np.log(r)) / (r - 1) ** 2, abs=1e-12)
    assert odds.pdf(r) == pytest.approx(((r + 1) * np.log(r) - 2 * (r - 1)) / (r - 1) ** 3)
    assert (odds.pdf(0), odds.pdf(1), odds.median) == pytest.approx((math.inf, 1 / 6, 1))


@pytest.mark.parametrize("kind", [Difference, Ratio, OddsRatio])
def test_moments_match_the_density_and_the_draws(kind):
    contrast = kind(Beta(9, 14), Beta(12, 7))
    x = np.linspace(*contrast.ppf([1e-9, 1 - 1e-9]), 1500)
    density = contrast.pdf(x)
    assert np.trapezoid(density * x, x) == pytest.approx(contrast.mean, rel=1e-4)
    spread = np.trapezoid(density * (x - contrast.mean) ** 2, x)
    assert spread == pytest.approx(contrast.variance, rel=1e-4)
    assert np.median(contrast.draws(20_000, 1)) == pytest.approx(contrast.median, abs=0.01)


def test_a_mean_that_does_not_exist_is_infinite():
    assert Ratio(Beta(5, 5), Beta(1, 9)).mean == OddsRatio(Beta(3, 1), Beta(5, 5)).mean == math.inf
    assert Ratio(Beta(5, 5), Beta(2, 9)).mean == pytest.approx(5)
    assert Ratio(Beta(5, 5), Beta(2, 9)).variance == math.inf


@pytest.mark.parametrize("kind", [Ratio, OddsRatio])
@pytest.mark.parametrize("second", [Beta(3, 1), Beta(0.01, 5), Beta(4, 0.5), Beta(9e8, 1e8)])
def test_the_curve_holds_the_mass(kind, second):
    logs, density = kind(Beta(91, 11), second).log_curve()
    assert np.trapezoid(density, logs) == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize("kind", [Difference, Ratio, OddsRatio])
def test_numbers_of_any_kind_are_taken_and_bad_arguments_are_named(kind):
    contrast = kind(Beta(9, 14), Beta(12, 7))
    for member in (contrast.pdf, contrast.cdf, contrast.sf, contrast.ppf):
        assert member(np.array(0.5)) == member(np.float32(0.5)) == member([[0.5]])[0, 0]
        assert type(member(np.True_)) is float and member([]).shape == (0,)
        with pytest.raises(ValueError, match="must be"):
            member(math.nan)
    with pytest.raises(ValueError, match="p must be from 0 to 1"):
        contrast.ppf(1.5)
    with pytest.raises(ValueError, match="first"):
        kind(0.5, UNIFORM)
